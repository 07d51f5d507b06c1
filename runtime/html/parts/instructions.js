// A record's instructions, and the filter on them.

// The files spell one data type in two ways, such as bfloat16 and bf16. Ascend C calls float16 half,
// and ends most other types in _t.
const SHORT_TYPES = { bfloat: "bf", float: "f", fp: "f", int: "s", uint: "u" };
const shortType = (text) =>
  text === "half" ? "f16" : text.replace(/^([a-z]+)(?=[0-9]+$)/, (it) => (Object.hasOwn(SHORT_TYPES, it) ? SHORT_TYPES[it] : it));

// A type may be made of several, as f322bf16 is. The f16 at its end is not float16.
function fitsType(typed, type) {
  const word = typed.replace(/(?<=[0-9])_t$/, "");
  const parts = shortType(type).split("bf16");
  const wanted = shortType(word);
  return type.startsWith(word) || (wanted === "bf16" ? parts.length > 1 : parts.some((it) => it.includes(wanted)));
}

const fitsInstruction = (word, name, types) =>
  name.toLowerCase().includes(word) || types.split(" ").some((type) => fitsType(word, type));

function instructionsSection(record, state) {
  const { types = {}, sources, note } = data.instructions[record.instructions] ?? {};
  const rows = new Map(Object.entries(types).map(([name, text]) => [name, row(rowHead(code(name)), text)]));
  if (!rows.size) return section("Instructions", aside("Its instructions are unknown."));

  function narrow() {
    const words = filter.value.toLowerCase().split(/[\s,，]+/);
    for (const [name, line] of rows) line.hidden = !words.every((word) => fitsInstruction(word, name, types[name]));
    grid.hidden = [...rows.values()].every((line) => line.hidden);
    refill(remark, grid.hidden && "No instruction in these lists fits this filter.");
  }

  function input() {
    remember(state, "filter", filter.value);
    narrow();
  }

  const toggle = () => details.isConnected && remember(state, "instructions", details.open && "open");
  const placeholder = "An instruction or a data type";
  const filter = html("input", { type: "search", value: state.get("filter") ?? "", placeholder, input });
  const remark = html("p", { role: "status" });
  const grid = table("Instructions", ["Instruction", "Data types"], [...rows.values()]);
  const details = html(
    "details",
    { class: "instructions", open: state.has("instructions"), toggle },
    html("summary", {}, `${rows.size} instructions and their data types`),
    html("div", { class: "controls" }, html("label", {}, "Filter", filter)),
    aside("Source: ", sourceLinks(sources, record)),
    note && aside(prose(note)),
    remark,
    grid,
  );
  narrow();
  const limit = aside("These are the platform file's lists, which are not complete. A type that is missing may still work.");
  return section("Instructions", limit, details);
}
