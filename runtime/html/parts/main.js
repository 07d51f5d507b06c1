// The part of the address after # chooses the view.

// What a link's name opens. Of two meanings it is the SoC, since that is the link of its own page.
function recordOpenedBy({ text, template, records }) {
  return !template && records.length === 1 ? records[0] : socNamed(text);
}

function meaningTaken(meaning) {
  const record = recordOpenedBy(meaning);
  return aside(`"${meaning.text}" is `, record ? ["taken here as ", recordPhrase(record)] : "left out here", ".");
}

function view(state) {
  const key = ["about", "soc", "compare"].find((it) => state.has(it));
  const names = namesIn(state.get(key));
  if (!names.length) return listView(state);
  const meanings = names.map((name) => meaningOf(name, key === "about" ? "family" : null));
  const records = unique(meanings.map(recordOpenedBy).filter(Boolean));
  if (!records.length) return nameView(meanings, sentences(meanings, state, key));
  // A record's own name, in any spelling, needs no explanation.
  const isPlain = (it) => it.records.length === 1 && !it.template && it.key === keyOf(it.records[0].name);
  const remarks = [
    sentences(meanings.filter((it) => !isPlain(it)), state, key),
    meanings.filter((it) => it.records.length > 1).map(meaningTaken),
  ];
  return records.length > 1 ? comparisonView(records, state, remarks) : recordView(records[0], state, remarks);
}

const list = () => document.querySelector(".list");

function placeOfReader() {
  const followed = document.activeElement.getAttribute("href");
  return { page: scrollY, top: list()?.scrollTop, left: list()?.scrollLeft, followed };
}

// Shows the view of the address, and returns what should have the focus in it.
function show(place) {
  const { page = 0, top = 0, left = 0, followed } = place ?? {};
  const state = new URLSearchParams(location.hash.slice(1));
  refill(document.querySelector("main"), view(state));
  document.title = document.querySelector("h1").textContent;
  list()?.scrollTo(left, top);
  scrollTo(0, page);
  const correction = document.getElementById(`correction-${state.get("correction")}`);
  if (!place) correction?.scrollIntoView();
  const back = [...document.querySelectorAll(".list a")].find((it) => it.getAttribute("href") === followed);
  return back ?? correction ?? document.querySelector("h1");
}

// Only Back, Forward and a reload keep the place, so it belongs to an entry of the history.
const places = new Map();
let entry;

// A link makes a new entry, which has no state yet.
function showEntry() {
  if (!history.state) history.replaceState({ entry: Math.random() }, "");
  entry = history.state.entry;
  return show(places.get(entry) ?? history.state.place);
}

addEventListener("hashchange", () => {
  places.set(entry, placeOfReader());
  showEntry().focus({ preventScroll: true });
});
// A link to the address that is shown makes no entry.
addEventListener("click", (event) => {
  if (event.target.closest("a")?.href !== location.href || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show().focus({ preventScroll: true });
});
addEventListener("beforeunload", () => history.replaceState({ entry, place: placeOfReader() }, ""));
history.scrollRestoration = "manual";
showEntry();
