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
  const remarks = sentences(meanings, "compare").filter((_, index) => !isPlain(meanings[index]));
  return records.length > 1 ? comparisonView(records, state, remarks) : recordView(records[0], state, remarks);
}

const list = () => document.querySelector(".list");

function placeOfReader() {
  const followed = document.activeElement.getAttribute("href");
  return { page: scrollY, top: list()?.scrollTop, left: list()?.scrollLeft, followed };
}

// Shows the view of the address, and returns what should have the focus in it.
function show({ page = 0, top = 0, left = 0, followed } = {}) {
  const state = new URLSearchParams(location.hash.slice(1));
  refill(document.querySelector("main"), view(state));
  document.title = document.querySelector("h1").textContent;
  list()?.scrollTo(left, top);
  scrollTo(0, page);
  const correction = document.getElementById(`correction-${state.get("correction")}`);
  if (!history.state) correction?.scrollIntoView();
  const back = [...document.querySelectorAll(".list a")].find((it) => it.getAttribute("href") === followed);
  return back ?? correction ?? document.querySelector("h1");
}

// Where the reader was in each view that they have left. For a reload, the history has the last place.
const places = new Map();

addEventListener("hashchange", ({ oldURL }) => {
  places.set(new URL(oldURL).hash, placeOfReader());
  show(places.get(location.hash) ?? history.state ?? {}).focus({ preventScroll: true });
});
addEventListener("beforeunload", () => history.replaceState(placeOfReader(), ""));
history.scrollRestoration = "manual";
show(history.state ?? {});
