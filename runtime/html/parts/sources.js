// Where a value comes from, in a form that can be followed.

const outsideLink = (url, text) => html("a", { href: url, rel: "noreferrer" }, text);

const pathsOf = (key) => data.sources[key].path.split(", ");

// A source is a repository on GitHub, or a published package. A path that is a pattern leads to its folder.
function urlOf(key, path) {
  const { repository, commit } = data.sources[key];
  const isOnGitHub = !repository.split("/")[0].includes(".");
  if (!isOnGitHub) return `https://${repository}/${commit}/`;
  return `https://github.com/${repository}/tree/${commit}/${path.includes(" ") ? "" : path.split("*")[0]}`;
}

const hasPlatformFiles = (key) => Object.hasOwn(data.sources, key) && pathsOf(key)[0].includes("platform_config");
// Only the source of a SoC's own entry is known to have its file.
const hasFileOf = (record, key) => !isFamily(record) && record.cells.soc[2].includes(key) && hasPlatformFiles(key);

// The SoC's platform file if this source has it, and otherwise what was read first.
function pathFor(key, record) {
  const [first] = pathsOf(key);
  if (!record || !hasFileOf(record, key) || first.endsWith(".ini")) return first;
  const folders = data.platform_folders[key] ?? { "": [record.family.name] };
  const folder = Object.keys(folders).find((it) => folders[it].includes(record.family.name));
  return folder === undefined ? first : [first, folder, `${record.name}.ini`].filter(Boolean).join("/");
}

// A citation that is no source's key is free text.
const sourceLink = (key, record) =>
  Object.hasOwn(data.sources, key) ? outsideLink(urlOf(key, pathFor(key, record)), data.sources[key].repository) : key;
const sourceLinks = (keys, record) => joined(keys.map((key) => sourceLink(key, record)), ", ");

// Free text has addresses and the dotted keys of sources in it. Any other key, and code, stands in backticks.
function prose(text) {
  return text.split(/(`[^`]+`|[a-z]+\.[\w./-]*\w)/).map((part, index) => {
    const bare = part.replaceAll("`", "");
    if (index % 2 === 0) return part;
    if (Object.hasOwn(data.sources, bare)) return sourceLink(bare);
    if (part.startsWith("github.com/")) return outsideLink(`https://${part}`, part);
    return part === bare ? part : code(bare);
  });
}

function placeInFile(record, field, keys) {
  const [label, key] = field.vendor.split(".");
  const others = isFamily(record) ? "its SoCs' platform files" : "the family's platform files";
  return [code(key), ` under [${label}] in ${keys.some((it) => hasFileOf(record, it)) ? `${record.name}.ini` : others}`];
}

function originOf(record, field) {
  if (Object.hasOwn(record.corrections, field.name)) {
    return link({ soc: record.name, correction: field.name }, html("mark", {}, "corrected by us"));
  }
  const cell = record.cells[field.name];
  if (!cell) return "";
  const keys = cell[2];
  if (!keys.length && field.formula) return ["computed by us", html("small", {}, field.formula)];
  if (!field.vendor) return sourceLinks(keys);
  // The vendor's files never write a flag that is off.
  if (cell[0] === false) {
    const [label, key] = field.vendor.split(".");
    const hasFile = !isFamily(record) && record.cells.soc[2].some(hasPlatformFiles);
    const lack = [hasFile ? "The platform file lacks " : "The family's platform files lack ", code(key), ` under [${label}]. The vendor's code reads that as no.`];
    return [sourceLinks(keys), html("small", {}, lack)];
  }
  const isInherited = !isFamily(record) && cell === record.family.cells[field.name];
  return [
    isInherited && !keys.some((key) => hasFileOf(record, key)) && "From its family: ",
    sourceLinks(keys, record),
    keys.some(hasPlatformFiles) && html("small", {}, placeInFile(record, field, keys)),
  ];
}

function correctionOf(record, field) {
  const { vendor, reason, evidence } = record.corrections[field.name];
  const own = record.cells.soc[2];
  const keys = own.some(hasPlatformFiles) ? own : record.family.cells.family[2];
  return html(
    "p",
    { class: "correction", id: `correction-${field.name}`, tabindex: -1 },
    html("strong", {}, code(field.name), " is ", shown(textOf(record, field.name)), ". "),
    vendor ? `The vendor's ${field.vendor ? "file says" : "figures give"} ${vendor}` : "The vendor's file leaves it blank",
    field.vendor && [": ", placeInFile(record, field, keys), ", from ", sourceLinks(keys, record)],
    [". ", prose(reason)],
    html("small", {}, "Evidence: ", prose(evidence)),
  );
}

function correctionsSection(record) {
  const fields = data.fields.filter((field) => Object.hasOwn(record.corrections, field.name));
  return fields.length > 0 && section("Our corrections", fields.map((field) => correctionOf(record, field)));
}

function sourceTerm(key, record) {
  const { commit, note = "" } = data.sources[key];
  const paths = [pathFor(key, record), ...pathsOf(key).slice(1)];
  const links = paths.map((path) => outsideLink(urlOf(key, path), path));
  return [sourceLink(key, record), [`At ${commit}. `, prose(note), html("small", {}, joined(links, ", "))]];
}

function sourcesSection(record) {
  const cited = new Set([
    ...Object.values(record.cells).flatMap((cell) => cell?.[2] ?? []),
    ...(data.slices[record.slices] ?? []).flatMap((slice) => slice.sources),
    ...(data.instructions[record.instructions]?.sources ?? []),
  ]);
  const keys = Object.keys(data.sources).filter((key) => cited.has(key));
  return section("Sources", terms(keys.map((key) => sourceTerm(key, record))));
}
