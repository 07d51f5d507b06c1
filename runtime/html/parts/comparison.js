// Some SoCs or families side by side.

const MARKS = { differs: ["≠", "differs"], unsure: ["?", "unknown for some"] };

// An unknown value may be the same as a known one, so it is no difference.
function verdictOn(field, records) {
  const values = unique(records.map((record) => valueOf(record, field.name)));
  if (values.filter((value) => value !== null).length > 1) return "differs";
  return values.length > 1 ? "unsure" : "same";
}

function comparisonRow(field, records) {
  const verdict = verdictOn(field, records);
  const line = row(fieldHead(field), ...records.map((record) => shown(textOf(record, field.name))));
  line.className = verdict;
  if (verdict !== "same") {
    const [sign, label] = MARKS[verdict];
    line.cells[0].prepend(html(verdict === "differs" ? "mark" : "b", { role: "img", "aria-label": label }, sign));
  }
  return line;
}

function comparisonView(records, state, remarks) {
  const rows = data.fields.filter((field) => field.name !== "soc").map((field) => comparisonRow(field, records));
  const count = (verdict) => rows.filter((line) => line.className === verdict).length;
  const hideRows = () => rows.forEach((line) => (line.hidden = box.checked && line.className !== "differs"));
  const change = () => {
    remember(state, "only", box.checked && "differences");
    hideRows();
  };
  const box = html("input", { type: "checkbox", checked: state.has("only"), change });
  hideRows();
  const heads = records.map((it) => columnHead(html("span", { class: "record-type" }, isFamily(it) ? "Family" : "SoC"), recordLink(it)));
  const grid = table("Comparison", ["Field", ...heads], rows);
  grid.classList.add("comparison");
  const choice = new URLSearchParams(lastList);
  choice.set("chosen", listOf(records.filter((record) => !isFamily(record))));
  return [
    html("nav", {}, link(choice, "← Change the choice")),
    title(records.map(titleOf).join(" vs ")),
    remarks,
    aside(
      `${count("differs")} of ${rows.length} fields differ. They are marked ≠.`,
      count("unsure") > 0 && ` ${count("unsure")} more cannot be compared, since a value is unknown. They are marked ?.`,
    ),
    html("label", { class: "option" }, box, "Show only the differences"),
    grid,
  ];
}
