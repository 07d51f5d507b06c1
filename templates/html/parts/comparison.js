// Some SoCs side by side.

function comparisonView(chosen) {
  const rows = data.fields
    .filter((field) => field.name !== "soc")
    .map((field) => {
      const line = row(fieldHead(field), ...chosen.map((it) => shown(textOf(it, field.name))));
      if (new Set(chosen.map((soc) => valueOf(soc, field.name))).size > 1) {
        line.className = "differs";
        line.cells[0].prepend(html("mark", { role: "img", "aria-label": "differs" }, "≠"));
      }
      return line;
    });
  const same = rows.filter((line) => !line.className);
  const box = html("input", {
    type: "checkbox",
    change: () => same.forEach((line) => (line.hidden = box.checked)),
  });
  const names = chosen.map((soc) => soc.name);
  const heads = ["Field", ...chosen.map((soc) => columnHead(socLink(soc)))];
  const grid = table("Comparison", heads, rows);
  grid.classList.add("comparison");
  return [
    html("nav", {}, link({ chosen: names.join(",") }, "← Change the choice")),
    title(names.join(" vs ")),
    aside(`${rows.length - same.length} of ${rows.length} fields differ. They are marked ≠.`),
    html("label", { class: "option" }, box, "Show only the differences"),
    grid,
  ];
}
