// The part of the address after # chooses the view.

function view(state) {
  const names = (state.get("soc") ?? state.get("compare"))?.split(",");
  if (!names) return listView(state);
  const missing = names.find((name) => !socNamed(name));
  if (missing !== undefined) {
    const advice = link({ q: missing }, "Search the table");
    return [title("Not on record"), html("p", {}, `No SoC is named "${missing}". `, advice)];
  }
  const chosen = names.map(socNamed);
  return chosen.length > 1 ? comparisonView(chosen) : socView(chosen[0]);
}

function show() {
  const main = document.querySelector("main");
  main.replaceChildren();
  filled(main, {}, view(new URLSearchParams(location.hash.slice(1))));
  document.title = main.querySelector("h1").textContent;
}

addEventListener("hashchange", () => {
  show();
  scrollTo(0, 0);
  document.querySelector("h1").focus({ preventScroll: true });
});
show();
