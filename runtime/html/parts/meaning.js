// One sentence that says what a name means, as `ascend-soc show` would.

const WRITERS = { soc: "CANN", family: "an operator build", chip: "npu-smi" };

function generationOf(record) {
  const generation = textOf(record, "generation");
  return generation ? ` (${generation})` : "";
}

function recordPhrase(record) {
  const family = ["the family ", recordLink(record.family), generationOf(record)];
  return isFamily(record) ? family : ["the SoC ", recordLink(record), ", of ", family];
}

function unknownSentence(text, stateWith) {
  const nearest = nearestNames(text).map((name) => link(stateWith(name), name));
  return ["is an unknown name", nearest.length > 0 && ["; the nearest are ", joined(nearest, ", ")]];
}

function ambiguousSentence({ records, rows }) {
  const readings = records.map((record) => {
    const writers = rows.filter((row) => row.record === record).map((row) => WRITERS[row.kind]);
    return ["in ", writers.join(" or "), " it is ", recordPhrase(record)];
  });
  return ["is ambiguous, with two meanings: ", joined(readings, "; ")];
}

function sliceSentence(meaning) {
  const sizes = slicesOf(meaning);
  const either = (field) => unique(sizes.map((slice) => slice[field])).join(" or ");
  const cores = either("ai_cores") === "1" ? "1 AI core" : `${either("ai_cores")} AI cores`;
  const size = sizes.length ? `with ${cores} and ${either("memory_bytes")} of memory` : "of unknown size";
  return [`is a virtual slice, ${size}, of `, recordPhrase(meaning.records[0])];
}

function sentenceOf(meaning, stateWith) {
  const { text, key, template, records, group, isUnlisted } = meaning;
  const [record] = records;
  if (group.length) return ["stands for several families, ", joined(group.map(recordLink), " and ")];
  if (!record) return unknownSentence(text, stateWith);
  if (records.length > 1) return ambiguousSentence(meaning);
  if (template) return sliceSentence(meaning);
  if (isUnlisted) return ["is not on record, but its name is that of a SoC of ", recordPhrase(record)];
  if (isFamily(record)) return ["tells only ", recordPhrase(record), ", and not which SoC it is"];
  const isFormer = key !== keyOf(record.name) && record.former_names.some((name) => keyOf(name) === key);
  return [isFormer ? "was renamed, and is now " : "is ", recordPhrase(record)];
}

// The state in which the list under `key` has this name in place of an unknown one. One that was typed alone opens.
function mendedState(state, key, unknown, name) {
  const names = namesIn(state.get(key));
  if (key === "q" && names.length === 1) return { soc: name };
  const mended = new URLSearchParams(state);
  mended.set(key, names.map((it) => (it.trim() === unknown ? name : it)).join(","));
  return mended;
}

// One for each name. They are from the state's list under `key`.
function sentences(meanings, state, key) {
  return meanings.map((meaning) => {
    const stateWith = (name) => mendedState(state, key, meaning.text, name);
    return html("p", { class: "meaning" }, `"${meaning.text.slice(0, 80)}" `, sentenceOf(meaning, stateWith), ".");
  });
}
