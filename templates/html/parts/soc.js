// All that is on record about one SoC.

function namesSection(soc) {
  const [python, cpp, go] = soc.members;
  const kind = (words) => (soc.needs_kind ? words : "");
  const ways = {
    Python: `ascend_soc.${python}`,
    "C++": `ascend_soc::${cpp}`,
    Go: `ascendsoc.${go}`,
    CMake: `ascend_soc_resolve(NPU ${soc.name}${kind(" KIND soc")})`,
    Shell: `ascend_soc_resolve NPU ${soc.name}${kind(" soc")}`,
    "Command line": `ascend-soc show ${soc.name}${kind(" --kind soc")}`,
    Environment: `SOC_VERSION=${soc.name}`,
  };
  const terms = [
    ...Object.entries(ways).map(([term, text]) => [term, code(text)]),
    ["Other names", soc.other_names.join(", ")],
    ["Its family's names", soc.family.other_names.join(", ")],
  ].filter(([, text]) => text);
  const items = terms.map(([term, text]) => [html("dt", {}, term), html("dd", {}, text)]);
  return section("How to name it", html("dl", {}, items));
}

function correctionsSection(soc) {
  const items = Object.entries(soc.corrections).map(([field, it]) =>
    html(
      "p",
      { class: "correction" },
      html("strong", {}, code(field), " is ", shown(textOf(soc, field)), ". "),
      it.vendor ? `The vendor's file says ${it.vendor}. ` : "The vendor's file leaves it blank. ",
      it.reason,
      html("small", {}, `Evidence: ${it.evidence}`),
    ),
  );
  return items.length > 0 && section("Our corrections", items);
}

function slicesSection(soc) {
  const slices = data.slices[soc.slices];
  if (!slices) return section("Slices", aside("No slice is on record for this SoC."));
  const heads = ["Template", "AI cores", "AI CPUs", "Memory", "Chip's memory", "Source"];
  const rows = slices.map((it) =>
    row(
      rowHead(code(it.template)),
      it.ai_cores,
      it.ai_cpus,
      it.memory_bytes,
      it.chip_memory_bytes,
      [it.sources.join(", "), it.inferred && html("small", {}, "We matched it to this SoC.")],
    ),
  );
  const grid = table("Slices", heads, rows);
  grid.classList.add("slices");
  return section(
    "Slices",
    aside("A slice is a share of the chip that the driver offers as a virtual device."),
    grid,
  );
}

function valuesSection(soc) {
  const named = (key) => (data.sources[key] ? `${data.sources[key].repository} (${key})` : key);
  const rows = data.fields.map((field) => {
    const sources = soc.cells[field.name]?.[2];
    const origin = Object.hasOwn(soc.corrections, field.name)
      ? html("mark", {}, "corrected by us")
      : sources && [sources.map(named).join(", "), field.origin && html("small", {}, field.origin)];
    return row(fieldHead(field), shown(textOf(soc, field.name)), origin ?? "");
  });
  return section("Values", table("Values", ["Field", "Value", "Source"], rows));
}

function instructionsSection(soc) {
  const { types = {}, sources } = data.instructions[soc.instructions] ?? {};
  const rows = Object.entries(types).map(([name, text]) => row(rowHead(code(name)), text));
  if (!rows.length) return section("Instructions", aside("Its instructions are unknown."));
  return section(
    "Instructions",
    html(
      "details",
      { class: "instructions" },
      html("summary", {}, `${rows.length} instructions and their data types`),
      aside(`Source: ${sources.join(", ")}`),
      table("Instructions", ["Instruction", "Data types"], rows),
    ),
  );
}

function sourcesSection(soc) {
  const cited = new Set([
    ...Object.values(soc.cells).flatMap((cell) => cell?.[2] ?? []),
    ...(data.slices[soc.slices] ?? []).flatMap((slice) => slice.sources),
    ...(data.instructions[soc.instructions]?.sources ?? []),
  ]);
  const items = Object.entries(data.sources)
    .filter(([key]) => cited.has(key))
    .map(([key, { repository, commit, path, note = "" }]) => [
      html("dt", {}, key),
      html("dd", {}, `${repository} at ${commit}. ${note}`, html("small", {}, path)),
    ]);
  return section("Sources", html("dl", {}, items));
}

function socView(soc) {
  return [
    html("nav", {}, link({}, "← All SoCs"), link({ chosen: soc.name }, "Compare it with…")),
    title(soc.name),
    html(
      "p",
      { class: "facts" },
      html("span", {}, "Family ", link({ family: soc.family.name }, soc.family.name)),
      html("span", {}, "Generation ", shown(textOf(soc, "generation"))),
      html("span", {}, "Arch ", shown(textOf(soc, "arch"))),
    ),
    [soc.note, soc.family.note].filter(Boolean).map((note) => aside(note)),
    html("div", { class: "pair" }, section("Memory", memoryPicture(soc)), namesSection(soc)),
    correctionsSection(soc),
    slicesSection(soc),
    instructionsSection(soc),
    valuesSection(soc),
    sourcesSection(soc),
  ];
}
