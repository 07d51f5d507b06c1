// What a name means. These are the rules of every resolver, and a test holds them to the library's.

const { separators, prefixes, slice_marker: marker, max_length: longestName } = data.names;

// A name without letter case, separators and prefixes, and apart from that its slice's template.
function keyAndTemplate(text) {
  if ([...text].length > longestName) return ["", ""];
  const lower = text.replace(/^[ \t-\r]+|[ \t-\r]+$/g, "").replace(/[A-Z]/g, (it) => it.toLowerCase());
  let key = [...lower].filter((it) => !separators.includes(it)).join("");
  for (const group of prefixes) {
    key = key.slice(group.find((prefix) => key.startsWith(prefix))?.length ?? 0);
  }
  const start = key.indexOf(marker);
  const isSlice = start >= 0 && /^[0-9][0-9a-z]*$/.test(key.slice(start + marker.length));
  return isSlice ? [key.slice(0, start), key.slice(start)] : [key, ""];
}
const keyOf = (text) => keyAndTemplate(text)[0];

const spellings = data.names.spellings.map((row) => ({
  ...row,
  record: socByName.get(row.soc) ?? families.get(row.family),
}));
const patterns = data.names.patterns.map(({ spelt, family }) => ({
  fits: new RegExp(`^${keyOf(spelt).replaceAll("#", "[0-9]").replaceAll("?", "[0-9a-z]")}$`),
  family: families.get(family),
}));

// `records` has none for an unknown name, and several for an ambiguous one. A kind settles that.
// A name that stands for several families has no record either, but they are its `group`.
function meaningOf(text, givenKind = null) {
  const [key, template] = keyAndTemplate(text);
  const kind = (template && Object.hasOwn(data.names.slice_kinds, key) && data.names.slice_kinds[key]) || givenKind;
  const rows = spellings.filter((row) => row.key === key && row.record);
  const row = rows.find((it) => it.kind === kind) ?? rows.find((it) => it.kind === null);
  const pattern = !rows.length && patterns.find((it) => it.fits.test(key));
  const records = pattern ? [pattern.family] : unique((row ? [row] : rows).map((it) => it.record));
  const members = (!template && data.groups.find((it) => it.keys.includes(key))?.families) || [];
  const group = members.map((name) => families.get(name));
  return { text: text.trim(), key, template, records, group, rows, isUnlisted: Boolean(pattern) };
}

const recordsMeant = ({ records, group }) => [...records, ...group];
const isKnown = (text) => recordsMeant(meaningOf(text)).length > 0;

// A name may have spaces in it. So they divide a text only where each word is a name and the whole is none.
function namesIn(list) {
  const plain = (list ?? "").replace(/\s/g, " "); // pasted text has no-break and full-width spaces
  const parts = plain.split(/[,;，、；]/).filter((part) => part.trim());
  return parts.flatMap((part) => {
    const words = part.trim().split(/\s+/);
    return !isKnown(part) && words.every(isKnown) ? words : [part];
  });
}

// The rows on record for a slice's name. One template can have several sizes.
function slicesOf({ template, records }) {
  const offered = (records.length === 1 && data.slices[records[0].slices]) || [];
  return offered.filter((slice) => keyAndTemplate(slice.template)[1] === template);
}

const socsOf = (record) => (isFamily(record) ? record.socs : [record]);
const familiesNamed = (name) => recordsMeant(meaningOf(name, "family")).map((record) => record.family);

// A link that was shared before a SoC was renamed still opens it. A slice is not its chip.
function socNamed(name) {
  const { records, template } = meaningOf(name);
  return template ? undefined : records.find((record) => !isFamily(record));
}

// The SoCs that the text means come first, and then those with a name that it is a part of.
function socsMatching(text) {
  const { key, records, group } = meaningOf(text);
  // A family's name means that family, and not every name that starts with it.
  if (group.length || (records.length === 1 && isFamily(records[0]))) return [...records, ...group].flatMap(socsOf);
  const having = (test) => {
    const found = new Set(spellings.filter((row) => test(row.key)).map((row) => row.record));
    return socs.filter((soc) => found.has(soc) || found.has(soc.family));
  };
  const begun = unique([...records.flatMap(socsOf), ...having((it) => it.startsWith(key))]);
  return begun.length ? begun : having((it) => it.includes(key));
}
