// The table of all SoCs.

const COLUMNS = {
  soc: "SoC",
  family: "Family",
  generation: "Generation",
  arch: "Arch",
  ai_cores: "AI cores",
  vector_cores: "Vector cores",
  cube_mhz: "Clock",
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

function listView(state) {
  const get = (key) => state.get(key) ?? "";
  const chosen = new Set(get("chosen").split(",").map(socNamed).filter(Boolean));
  const chosenNames = () => [...chosen].map((soc) => soc.name).join(",");

  // The address holds the state, so a filtered table can be shared too.
  function set(key, value) {
    if (value) state.set(key, value);
    else state.delete(key);
    history.replaceState(null, "", address(state));
    update();
  }

  function choose(soc, isChosen) {
    if (isChosen) chosen.add(soc);
    else chosen.delete(soc);
    set("chosen", chosenNames());
  }

  function clear() {
    chosen.clear();
    set("chosen", "");
    search.focus();
  }

  function rowOf(soc) {
    const box = html("input", {
      type: "checkbox",
      "aria-label": `Choose ${soc.name}`,
      change: () => choose(soc, box.checked),
    });
    const cells = Object.keys(COLUMNS).slice(1).map((field) => shown(textOf(soc, field)));
    return { box, row: row(rowHead(html("label", {}, box), socLink(soc)), ...cells) };
  }

  function update() {
    const matching = socsMatching(get("q")).filter(
      (soc) => !get("family") || soc.family.name === get("family"),
    );
    const wanted = sorted(matching, get("sort")).map((soc) => rows.get(soc).row);
    const body = grid.querySelector("tbody");
    // Replacing the rows would take the focus from the box that was just ticked.
    if (wanted.length !== body.rows.length || wanted.some((it, n) => it !== body.rows[n])) {
      body.replaceChildren(...wanted);
    }
    for (const [soc, { box }] of rows) box.checked = chosen.has(soc);
    for (const [field, head] of heads) {
      const order = { [field]: "ascending", [`-${field}`]: "descending" };
      head.ariaSort = order[get("sort")] ?? null;
    }
    count.textContent = matching.length
      ? `${matching.length} of ${socs.length} SoCs. Tick two or more to compare them.`
      : "No SoC on record fits this filter.";
    bar.hidden = !chosen.size;
    bar.replaceChildren(
      html("span", {}, chosenNames().replaceAll(",", ", ")),
      chosen.size > 1 ? link({ compare: chosenNames() }, "Compare") : "Tick one more.",
      html("button", { click: clear }, "Clear"),
    );
  }

  const search = html("input", {
    type: "search",
    value: get("q"),
    placeholder: "A SoC, family or product",
    input: () => set("q", search.value),
  });
  const options = [...new Set(socs.map((soc) => soc.family.name))].map((name) =>
    html("option", { selected: name === get("family") }, name),
  );
  const family = html(
    "select",
    { change: () => set("family", family.value) },
    html("option", { value: "" }, "All families"),
    options,
  );
  const heads = new Map(
    Object.entries(COLUMNS).map(([field, label]) => {
      const click = () => set("sort", get("sort") === field ? `-${field}` : field);
      return [field, columnHead(html("button", { click }, label))];
    }),
  );
  const rows = new Map(socs.map((soc) => [soc, rowOf(soc)]));
  const grid = table("SoCs", [...heads.values()], []);
  const count = html("p", { class: "aside", role: "status" });
  const bar = html("div", { class: "chosen" });
  grid.classList.add("list");
  update();
  return [
    title("Ascend SoCs"),
    html(
      "div",
      { class: "controls" },
      html("label", {}, "Name", search),
      html("label", {}, "Family", family),
    ),
    count,
    bar,
    grid,
  ];
}
