// The database. A record is a SoC or a family; a family is its own `family`.

const data = JSON.parse(document.getElementById("data").textContent);
const families = new Map(data.families.map((family) => [family.name, family]));
const socs = data.socs;
const socByName = new Map(socs.map((soc) => [soc.name, soc]));

for (const family of families.values()) Object.assign(family, { family, socs: [], corrections: {} });
// A cell is [value, text, sources]. A SoC lists only those that are not its family's.
for (const soc of socs) {
  soc.family = families.get(soc.family);
  soc.family.socs.push(soc);
  soc.cells = { ...soc.family.cells, ...soc.cells };
}

const isFamily = (record) => record.family === record;
const valueOf = (record, field) => record.cells[field]?.[0] ?? null;
const textOf = (record, field) => record.cells[field]?.[1] ?? null;
const unique = (items) => [...new Set(items)];
