// Where a value comes from, in a form that can be followed.

const outsideLink = (url, text) => html("a", { href: url, rel: "noreferrer" }, text);

// A source is a repository on GitHub, or a published package. Any other citation is free text.
function sourceLink(key) {
  if (!Object.hasOwn(data.sources, key)) return key;
  const { repository, commit, path } = data.sources[key];
  const isOnGitHub = !repository.split("/")[0].includes(".");
  if (!isOnGitHub) return outsideLink(`https://${repository}/${commit}/`, repository);
  const firstPath = path.split(", ")[0];
  const inside = /^[\w./-]+$/.test(firstPath) ? firstPath : "";
  return outsideLink(`https://github.com/${repository}/tree/${commit}/${inside}`, repository);
}
const sourceLinks = (keys) => joined(keys.map(sourceLink), ", ");

// Evidence is free text, with addresses and the dotted keys of sources in it.
const withLinks = (text) =>
  text.split(/([a-z]+\.[\w./-]*\w)/).map((part) =>
    part.startsWith("github.com/") ? outsideLink(`https://${part}`, part) : part.includes(".") ? sourceLink(part) : part,
  );

function placeInFile(record, field) {
  const [label, key] = field.vendor.split(".");
  const file = isFamily(record) ? "its SoCs' platform files" : `${record.name}.ini`;
  return [code(key), ` under [${label}] in ${file}`];
}

function originOf(record, field) {
  if (Object.hasOwn(record.corrections, field.name)) return html("mark", {}, "corrected by us");
  const keys = record.cells[field.name]?.[2];
  if (!keys) return "";
  if (!keys.length && field.formula) return ["computed by us", html("small", {}, field.formula)];
  const isFromFile = field.vendor && keys.some((key) => data.sources[key]?.path.includes("platform_config"));
  return [sourceLinks(keys), Boolean(isFromFile) && html("small", {}, placeInFile(record, field))];
}

function correctionsSection(record) {
  const items = Object.entries(record.corrections).map(([name, correction]) => {
    const field = data.fields.find((it) => it.name === name);
    const place = field.vendor ? [": ", placeInFile(record, field), ", from ", sourceLinks(record.cells.soc[2])] : "";
    return html(
      "p",
      { class: "correction" },
      html("strong", {}, code(name), " is ", shown(textOf(record, name)), ". "),
      correction.vendor ? `The vendor's file says ${correction.vendor}` : "The vendor's file leaves it blank",
      [place, ". ", correction.reason],
      html("small", {}, "Evidence: ", withLinks(correction.evidence)),
    );
  });
  return items.length > 0 && section("Our corrections", items);
}

function sourcesSection(record) {
  const cited = new Set([
    ...Object.values(record.cells).flatMap((cell) => cell?.[2] ?? []),
    ...(data.slices[record.slices] ?? []).flatMap((slice) => slice.sources),
    ...(data.instructions[record.instructions]?.sources ?? []),
  ]);
  const items = Object.entries(data.sources)
    .filter(([key]) => cited.has(key))
    .map(([key, { commit, path, note = "" }]) => [sourceLink(key), [`At ${commit}. ${note}`, html("small", {}, path)]]);
  return section("Sources", terms(items));
}
