// The table of all SoCs.

const COLUMNS = {
  soc: "SoC",
  family: "Family",
  generation: "Generation",
  arch: "Arch",
  ai_cores: "AI cores",
  vector_cores: "Vector cores",
  cube_mhz: "Clock",
  cube_peak_gflops: "Peak compute",
  ub_bytes: "UB",
  l2_bytes: "L2",
  memory_bytes: "Memory",
  bf16: "bf16",
  fp8: "fp8",
};
const collator = new Intl.Collator("en", { numeric: true });

// `sort` is a field, with a minus before it for descending. Unknown is always last.
function sorted(rows, sort) {
  const field = sort.replace(/^-/, "");
  if (!Object.hasOwn(COLUMNS, field)) return rows;
  const direction = sort === field ? 1 : -1;
  return [...rows].sort((one, other) => {
    const [a, b] = [valueOf(one, field), valueOf(other, field)];
    if (a === null || b === null) return (a === null) - (b === null);
    return direction * (typeof a === "string" ? collator.compare(a, b) : a - b);
  });
}

const listOf = (records) => [...records].map((record) => record.name).join(",");

// The links of other views lead back to this, so that the order and the ticks stay.
let lastList = new URLSearchParams();

function linkToAll(alsoChosen, text) {
  const state = new URLSearchParams(lastList);
  state.delete("q");
  state.delete("family");
  const chosen = unique([...namesIn(state.get("chosen")).map(socNamed).filter(Boolean), ...alsoChosen]);
  if (chosen.length) state.set("chosen", listOf(chosen));
  return link(state, text);
}

function listView(state) {
  lastList = state;
  const get = (key) => state.get(key) ?? "";
  const chosen = new Set(namesIn(get("chosen")).map(socNamed).filter(Boolean));
  const wantedFamilies = () => unique(namesIn(get("family")).flatMap(familiesNamed));
  let lastTicked = null;

  function set(key, value) {
    remember(state, key, value);
    update();
  }

  function choose(soc, isChosen) {
    if (isChosen) chosen.add(soc);
    else chosen.delete(soc);
    lastTicked = soc;
    set("chosen", listOf(chosen));
  }

  function clear() {
    chosen.clear();
    set("chosen", "");
    search.focus();
  }

  function rowOf(soc) {
    const change = () => choose(soc, box.checked);
    const box = html("input", { type: "checkbox", "aria-label": `Choose ${soc.name}`, change });
    const cells = Object.keys(COLUMNS).slice(1).map((field) => shown(textOf(soc, field)));
    return { box, row: row(rowHead(html("label", {}, box), recordLink(soc)), ...cells) };
  }

  function familyBox(family) {
    const others = () => wantedFamilies().filter((it) => it !== family);
    const change = () => set("family", listOf(box.checked ? [...others(), family] : others()));
    const box = html("input", { type: "checkbox", "aria-label": `List ${family.name}${generationOf(family)}`, change });
    return box;
  }

  function updateFamilies(wanted) {
    menu.value = wanted.length > 1 ? several.value : listOf(wanted);
    several.hidden = wanted.length < 2;
    for (const [family, box] of familyBoxes) box.checked = wanted.includes(family);
    cards.hidden = Boolean(get("q").trim());
  }

  function updateTable(matching, meant) {
    const wanted = sorted(matching, get("sort")).map((soc) => rows.get(soc).row);
    const body = grid.querySelector("tbody");
    // Replacing the rows would take the focus from the box that was just ticked.
    if (wanted.length !== body.rows.length || wanted.some((it, n) => it !== body.rows[n])) {
      body.replaceChildren(...wanted);
    }
    for (const [soc, { box, row }] of rows) {
      box.checked = chosen.has(soc);
      row.classList.toggle("meant", meant.includes(soc));
    }
    for (const [field, head] of heads) {
      const order = { [field]: "ascending", [`-${field}`]: "descending" };
      head.ariaSort = order[get("sort")] ?? null;
    }
    grid.hidden = !matching.length;
  }

  function updateBar(matching) {
    bar.hidden = !chosen.size;
    refill(
      bar,
      html("span", {}, listOf(chosen).replaceAll(",", ", ")),
      chosen.size > 1 ? link({ compare: listOf(chosen) }, "Compare") : "Tick one more.",
      html("button", { click: clear }, "Clear"),
    );
    // It is drawn at the window's foot. For the keyboard, it follows the row that was just ticked.
    if (chosen.size && matching.includes(lastTicked)) rows.get(lastTicked).row.cells[1].append(bar);
    else count.after(bar);
  }

  function hiddenRemark(hidden) {
    const click = () => {
      set("family", "");
      search.focus();
    };
    const remark = `The family filter hides ${hidden} of the SoCs that fit what you typed. `;
    return html("p", { class: "correction" }, remark, html("button", { click }, "Show all families"));
  }

  function update() {
    const wanted = wantedFamilies();
    const typed = namesIn(get("q"));
    const meanings = typed.map((name) => meaningOf(name));
    // A slice is not its chip, so the chip's row would mislead.
    const chips = typed.filter((_, index) => !(meanings[index].template && meanings[index].records.length));
    const found = typed.length ? unique(chips.flatMap(socsMatching)) : socs;
    const matching = found.filter((soc) => !wanted.length || wanted.includes(soc.family));
    const unknownFamilies = namesIn(get("family")).filter((name) => !familiesNamed(name).length);
    refill(
      answers,
      sentences(meanings, state, "q"),
      sentences(unknownFamilies.map((name) => meaningOf(name)), state, "family"),
      typed.length > 0 && matching.length < found.length && hiddenRemark(found.length - matching.length),
      meanings.map(slicesOf).map((sizes) => sizes.length > 0 && slicesTable(sizes)),
      typed.length ? adviceFor(meanings) : wanted.length === 1 && adviceSection(wanted[0]),
    );
    count.textContent = matching.length
      ? `${matching.length} of ${socs.length} SoCs. Tick two or more to compare them.`
      : "No SoC on record fits this filter.";
    count.hidden = typed.length > 0 && !chips.length;
    updateFamilies(wanted);
    updateTable(matching, meanings.filter((it) => !it.isUnlisted).flatMap(recordsMeant).flatMap(socsOf));
    updateBar(matching);
  }

  const search = html("input", {
    type: "search",
    value: get("q"),
    placeholder: "A SoC, slice, family or product",
    input: () => set("q", search.value),
  });
  const several = html("option", { value: "several", disabled: true }, "Several families");
  const menu = html(
    "select",
    { change: () => set("family", menu.value) },
    html("option", { value: "" }, "All families"),
    unique(socs.map((soc) => soc.family)).map((it) => html("option", { value: it.name }, it.name + generationOf(it))),
    several,
  );
  const familyBoxes = new Map(data.main_families.map((name) => families.get(name)).map((it) => [it, familyBox(it)]));
  const cards = html("ul", { class: "families" }, [...familyBoxes].map(([family, box]) => familyCard(family, box)));
  const heads = new Map(
    Object.entries(COLUMNS).map(([field, label]) => {
      const click = () => set("sort", get("sort") === field ? `-${field}` : field);
      // A browser leaves a button that is half under the fixed column where it is.
      const keyup = ({ target }) => target.scrollIntoView({ block: "nearest", inline: "nearest" });
      return [field, columnHead(html("button", { click, keyup }, label))];
    }),
  );
  const rows = new Map(socs.map((soc) => [soc, rowOf(soc)]));
  const grid = table("SoCs", [...heads.values()], []);
  const answers = html("div", { role: "status" });
  const count = html("p", { class: "aside", "aria-live": "polite" });
  const bar = html("div", { class: "chosen" });
  const controls = html("div", { class: "controls" }, html("label", {}, "Name", search), html("label", {}, "Family", menu));
  const view = html("div", {}, title("Ascend SoCs"), controls, cards, answers, count, grid);
  grid.classList.add("list");
  update();
  return [view];
}
