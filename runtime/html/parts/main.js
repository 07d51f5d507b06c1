// The part of the address after # chooses the view.

// What a link's name opens. Of two meanings it is the SoC, since that is the link of its own page.
function recordOpenedBy({ text, template, records }) {
  return !template && records.length === 1 ? records[0] : socNamed(text);
}

function view(state) {
  const kind = state.has("about") ? "family" : null;
  const names = namesIn(state.get("about") ?? state.get("soc") ?? state.get("compare"));
  if (!names.length) return listView(state);
  const meanings = names.map((name) => meaningOf(name, kind));
  const records = unique(meanings.map(recordOpenedBy).filter(Boolean));
  if (!records.length) return nameView(meanings);
  // A record's own name, in any spelling, needs no explanation.
  const isPlain = (it) => it.records.length === 1 && !it.template && it.key === keyOf(it.records[0].name);
  const remarks = meanings.filter((meaning) => !isPlain(meaning)).map(sentence);
  return records.length > 1 ? comparisonView(records, state, remarks) : recordView(records[0], remarks);
}

function show() {
  refill(document.querySelector("main"), view(new URLSearchParams(location.hash.slice(1))));
  document.title = document.querySelector("h1").textContent;
}

// Where the reader was in each view that they have left.
const places = new Map();

addEventListener("hashchange", ({ oldURL }) => {
  const list = () => document.querySelector(".list");
  const followed = document.activeElement.getAttribute("href");
  places.set(new URL(oldURL).hash, { page: scrollY, list: list()?.scrollTop, followed });
  show();
  const place = places.get(location.hash) ?? {};
  list()?.scrollTo(0, place.list ?? 0);
  scrollTo(0, place.page ?? 0);
  const back = [...document.querySelectorAll(".list a")].find((it) => it.getAttribute("href") === place.followed);
  (back ?? document.querySelector("h1")).focus({ preventScroll: true });
});
history.scrollRestoration = "manual";
show();
