// All that is on record about one SoC, family or slice.

function namesSection(record) {
  const [python, cpp, go] = record.members;
  const kind = (before) => (record.needs_kind ? `${before}${isFamily(record) ? "family" : "soc"}` : "");
  const ways = {
    Python: `ascend_soc.${python}`,
    "C++": `ascend_soc::${cpp}`,
    Go: `ascendsoc.${go}`,
    CMake: `ascend_soc_resolve(NPU ${record.name}${kind(" KIND ")})`,
    Shell: `ascend_soc_resolve NPU ${record.name}${kind(" ")}`,
    "Command line": `ascend-soc show ${record.name}${kind(" --kind ")}`,
  };
  return section(
    "How to name it",
    terms([
      ...Object.entries(ways).map(([term, text]) => [term, code(text)]),
      ["Environment", !isFamily(record) && code(`SOC_VERSION=${record.name}`)],
      ["Other names", record.other_names.join(", ")],
      ["Its family's names", !isFamily(record) && record.family.other_names.join(", ")],
    ]),
  );
}

function slicesTable(slices) {
  const heads = ["Template", "AI cores", "AI CPUs", "Memory", "Chip's memory", "For containers", "Source"];
  const rows = slices.map((slice) =>
    row(
      rowHead(code(slice.template)),
      slice.ai_cores,
      slice.ai_cpus,
      slice.memory_bytes,
      slice.chip_memory_bytes,
      shown({ true: "yes", false: "no" }[slice.for_containers]),
      [sourceLinks(slice.sources), slice.inferred && html("small", {}, "We matched it to this SoC.")],
    ),
  );
  const grid = table("Slices", heads, rows);
  grid.classList.add("slices");
  return grid;
}

function slicesSection(record) {
  const slices = data.slices[record.slices];
  if (!slices) return section("Slices", aside("No slice is on record."));
  const what = aside("A slice is a share of the chip that the driver offers as a virtual device.");
  return section("Slices", what, slicesTable(slices));
}

function valuesSection(record) {
  const rows = data.fields.map((it) => row(fieldHead(it), shown(textOf(record, it.name)), originOf(record, it)));
  const limit = isFamily(record) && aside("These are the values that all its SoCs share.");
  return section("Values", limit, table("Values", ["Field", "Value", "Source"], rows));
}

function instructionsSection(record) {
  const { types = {}, sources } = data.instructions[record.instructions] ?? {};
  const rows = Object.entries(types).map(([name, text]) => row(rowHead(code(name)), text));
  if (!rows.length) return section("Instructions", aside("Its instructions are unknown."));
  function narrow() {
    const words = filter.value.toLowerCase().split(" ");
    for (const line of rows) line.hidden = !words.every((word) => line.textContent.toLowerCase().includes(word));
  }
  const filter = html("input", { type: "search", placeholder: "An instruction or a data type", input: narrow });
  return section(
    "Instructions",
    aside("These are the platform file's lists, which are not complete. A type that is missing may still work."),
    html(
      "details",
      { class: "instructions" },
      html("summary", {}, `${rows.length} instructions and their data types`),
      html("div", { class: "controls" }, html("label", {}, "Filter", filter)),
      aside("Source: ", sourceLinks(sources)),
      table("Instructions", ["Instruction", "Data types"], rows),
    ),
  );
}

function recordView(record, remarks) {
  const next = isFamily(record)
    ? link({ family: record.name }, "Compare its SoCs")
    : linkToList([record], "Compare it with…");
  const software = section("Software for it", softwareTerms(record));
  return [
    html("nav", {}, linkToList([], "← All SoCs"), next),
    title(isFamily(record) ? `Family ${record.name}` : record.name),
    remarks,
    html(
      "p",
      { class: "facts" },
      !isFamily(record) && html("span", {}, "Family ", recordLink(record.family)),
      html("span", {}, "Generation ", shown(textOf(record, "generation"))),
      html("span", {}, "Arch ", shown(textOf(record, "arch"))),
    ),
    unique([record.note, record.family.note]).filter(Boolean).map((note) => aside(note)),
    html(
      "div",
      { class: "pair" },
      isFamily(record)
        ? [software, namesSection(record)]
        : [section("Memory", memoryPicture(record)), html("div", {}, namesSection(record), software)],
    ),
    isFamily(record) && membersSection(record),
    correctionsSection(record),
    slicesSection(record),
    instructionsSection(record),
    valuesSection(record),
    sourcesSection(record),
  ];
}

// For a name that is not one record's: a slice, an ambiguous name or an unknown one.
function nameView(meanings) {
  const [{ text, records }] = meanings;
  return [
    html("nav", {}, linkToList([], "← All SoCs"), link({ q: text }, "Search the table")),
    title(records.length ? text : "Not on record"),
    meanings.map(sentence),
    meanings.map(slicesOf).map((sizes) => sizes.length > 0 && slicesTable(sizes)),
  ];
}
