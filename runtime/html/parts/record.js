// All that is on record about one SoC, family or slice.

function namesSection(record) {
  const [python, cpp, go] = record.members;
  const kind = (before) => (record.needs_kind ? `${before}${isFamily(record) ? "family" : "soc"}` : "");
  const ways = {
    Python: ["import ascend_soc", `ascend_soc.${python}`],
    "C++": ['// Compile with -I "$(ascend-soc path include)"', "#include <ascend_soc/soc.hpp>", `ascend_soc::${cpp}`],
    Go: [
      '// go mod edit -require ascendsoc@v0.0.0 -replace "ascendsoc=$(ascend-soc path go)"',
      'import "ascendsoc"',
      `ascendsoc.${go}`,
    ],
    CMake: [
      '# Configure with -DCMAKE_PREFIX_PATH="$(ascend-soc path cmake)"',
      "find_package(AscendSoc CONFIG REQUIRED)",
      `ascend_soc_resolve(NPU ${record.name}${kind(" KIND ")})`,
    ],
    Shell: ['. "$(ascend-soc path shell)"', `ascend_soc_resolve NPU ${record.name}${kind(" ")}`],
    "Command line": [`ascend-soc show ${record.name}${kind(" --kind ")}`],
  };
  return section(
    "How to name it",
    terms([
      ...Object.entries(ways).map(([term, lines]) => [term, code(lines.join("\n"))]),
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
  const grid = table("Values", ["Field", "Value", "Source"], rows);
  grid.classList.add("values");
  const limit = isFamily(record) && aside("These are the values that all its SoCs share.");
  return section("Values", limit, grid);
}

const familySections = (family) => [
  section("If you have one", nextSteps(family)),
  namesSection(family),
  membersSection(family),
];

function socSections(soc) {
  const beside = html("div", {}, namesSection(soc), section("Software for it", terms(softwareTerms(soc))));
  return html("div", { class: "pair" }, section("Memory", memoryPicture(soc)), beside);
}

function recordView(record, state, remarks) {
  const next = isFamily(record)
    ? record.socs.length > 1 && link({ compare: listOf(record.socs) }, "Compare its SoCs")
    : linkToAll([record], "Compare it with…");
  return [
    html("nav", {}, linkToAll([], "← All SoCs"), next),
    title(titleOf(record)),
    remarks,
    html(
      "p",
      { class: "facts" },
      !isFamily(record) && html("span", {}, "Family ", recordLink(record.family)),
      html("span", {}, "Generation ", shown(textOf(record, "generation"))),
      html("span", {}, "Arch ", shown(textOf(record, "arch"))),
    ),
    unique([record.note, record.family.note]).filter(Boolean).map((note) => aside(prose(note))),
    isFamily(record) ? familySections(record) : socSections(record),
    correctionsSection(record),
    slicesSection(record),
    instructionsSection(record, state),
    valuesSection(record),
    sourcesSection(record),
  ];
}

// For a name that is not one record's: a slice, a name of several families, an ambiguous name or an unknown one.
function nameView(meanings, remarks) {
  const [{ text }] = meanings;
  return [
    html("nav", {}, linkToAll([], "← All SoCs"), link({ q: text }, "Search the table")),
    title(isKnown(text) ? text : "Not on record"),
    remarks,
    adviceFor(meanings),
    meanings.map(slicesOf).map((sizes) => sizes.length > 0 && slicesTable(sizes)),
  ];
}
