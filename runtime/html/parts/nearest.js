// The names to offer for an unknown one, chosen as the library chooses them.

// How many letters two texts share: their longest common run, and those on either side of it.
function sharedLetters(one, other) {
  let best = { size: 0 };
  for (let i = 0; i < one.length; i++) {
    for (let j = 0; j < other.length; j++) {
      let size = 0;
      while (i + size < one.length && one[i + size] === other[j + size]) size++;
      if (size > best.size) best = { i, j, size };
    }
  }
  const { i, j, size } = best;
  if (!size) return 0;
  const before = sharedLetters(one.slice(0, i), other.slice(0, j));
  return before + size + sharedLetters(one.slice(i + size), other.slice(j + size));
}

// The longest name inside the text, or else up to three that are spelt much like it.
function nearestNames(text) {
  const spelt = new Map(spellings.map((row) => [row.key, row.text]));
  const words = text.slice(0, longestName).match(/[\p{L}\p{N}_-]+/gu) ?? [];
  for (let count = Math.min(words.length, 6); count > 0; count--) {
    for (let start = 0; start + count <= words.length; start++) {
      const run = words.slice(start, start + count).join(" ");
      if (meaningOf(run).records.length) return [spelt.get(keyOf(run)) ?? run];
    }
  }
  const wanted = keyOf(text);
  return [...spelt.keys()]
    .map((key) => ({ key, likeness: (2 * sharedLetters(key, wanted)) / (key.length + wanted.length) }))
    .filter((it) => it.likeness >= 0.6)
    .sort((one, other) => other.likeness - one.likeness || (one.key < other.key ? 1 : -1))
    .slice(0, 3)
    .map((it) => spelt.get(it.key));
}
