// The main families at a glance, and what only a family's page has.

// The least and the most that a family's SoCs have.
function rangeOf(family, field) {
  const known = sorted(family.socs.filter((soc) => valueOf(soc, field) !== null), field);
  return known.length ? unique([known[0], known.at(-1)].map((soc) => textOf(soc, field))).join(" to ") : null;
}

function familyCard(family, box) {
  return html(
    "li",
    {},
    html("strong", {}, link({ about: family.name }, family.name + generationOf(family))),
    html("small", {}, family.products[0] ?? ""),
    html("div", {}, "AI cores: ", shown(rangeOf(family, "ai_cores"))),
    html("label", {}, box, ` List ${family.socs.length} SoCs`),
  );
}

function membersSection(family) {
  const fields = ["ai_cores", "vector_cores", "cube_mhz", "l2_bytes", "memory_bytes"];
  const rows = family.socs.map((soc) => row(rowHead(recordLink(soc)), ...fields.map((it) => shown(textOf(soc, it)))));
  const grid = table("Its SoCs", ["SoC", ...fields.map((it) => COLUMNS[it])], rows);
  grid.classList.add("members");
  return section("Its SoCs", grid);
}
