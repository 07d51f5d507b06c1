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

// A word ends where Chinese starts, since no space comes before that.
function longestNameIn(text) {
  const words = text.slice(0, longestName).match(/[0-9A-Za-z_-]+|(?:(?![0-9A-Za-z])[\p{L}\p{N}])+/gu) ?? [];
  for (let count = Math.min(words.length, 6); count > 0; count--) {
    for (let start = 0; start + count <= words.length; start++) {
      const run = words.slice(start, start + count).join(" ");
      if (meaningOf(run).records.length) return run;
    }
  }
  return null;
}

// Up to three that are spelt much like the text. If it has a name inside, only that and closer ones before it.
function nearestNames(text) {
  const spelt = new Map(spellings.map((row) => [row.key, row.text]));
  const wanted = keyOf(text);
  const likeness = (key) => (2 * sharedLetters(key, wanted)) / (key.length + wanted.length);
  const close = [...spelt.keys()]
    .filter((key) => likeness(key) >= 0.6)
    .sort((one, other) => likeness(other) - likeness(one) || (one < other ? 1 : -1))
    .slice(0, 3);
  const inside = longestNameIn(text);
  if (!inside) return close.map((key) => spelt.get(key));
  const closer = close.filter((key) => likeness(key) > Math.max(0.85, likeness(keyOf(inside)))).slice(0, 2);
  return [...closer.map((key) => spelt.get(key)), spelt.get(keyOf(inside)) ?? inside];
}
