// The database, and how a text finds SoCs in it.

const data = JSON.parse(document.getElementById("data").textContent);
const families = new Map(data.families.map((family) => [family.name, family]));
const socs = data.socs;

// A cell is [value, text, sources]. A SoC lists only those that are not its family's.
for (const soc of socs) {
  soc.family = families.get(soc.family);
  soc.cells = { ...soc.family.cells, ...soc.cells };
}

const valueOf = (soc, field) => soc.cells[field]?.[0] ?? null;
const textOf = (soc, field) => soc.cells[field]?.[1] ?? null;

// As every resolver does: no letter case, separators, prefixes or slice suffix.
function keyOf(text) {
  const { separators, prefixes, slice_marker: marker } = data.names;
  let key = [...text.trim().toLowerCase()].filter((it) => !separators.includes(it)).join("");
  for (const group of prefixes) {
    key = key.slice(group.find((prefix) => key.startsWith(prefix))?.length ?? 0);
  }
  return key.replace(new RegExp(`(?<=.)${marker}[0-9].*`), "");
}

function socsMatching(text) {
  const key = keyOf(text);
  const having = (test) => socs.filter((soc) => [...soc.keys, ...soc.family.keys].some(test));
  // A family's nickname means that family, and not every name with those letters inside.
  const found = having((it) => it.startsWith(key));
  return found.length ? found : having((it) => it.includes(key));
}

// A link that was shared before a SoC was renamed still opens it.
function socNamed(name) {
  const key = keyOf(name);
  return socs.find((soc) => soc.keys.includes(key));
}
