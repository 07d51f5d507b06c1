// Small builders. Children that are strings become text, so data is never markup.

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child !== null && child !== false));
  return node;
}

const html = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const address = (state) => `#${new URLSearchParams(state)}`.replaceAll("%2C", ",");
const link = (state, ...children) => html("a", { href: address(state) }, children);
const recordLink = (record) => link({ [isFamily(record) ? "about" : "soc"]: record.name }, record.name);
const titleOf = (record) => (isFamily(record) ? `Family ${record.name}` : record.name);
const joined = (items, between) => items.map((item, index) => [index > 0 && between, item]);
const code = (text) => html("code", {}, text);
const aside = (...children) => html("p", { class: "aside" }, children);
const title = (text) => html("h1", { tabindex: -1 }, text);
const section = (heading, ...children) => html("section", {}, html("h2", {}, heading), children);
const shown = (text) => text ?? html("span", { class: "unknown" }, "unknown");

const columnHead = (...children) => html("th", { scope: "col" }, children);
const rowHead = (...children) => html("th", { scope: "row" }, children);
// In a narrow column, a field's name breaks only between its words.
const breakable = (name) => name.split(/(?<=_)/).map((word) => [word, html("wbr", {})]);
const fieldHead = (field) => rowHead(code(breakable(field.name)), html("small", {}, prose(field.about)));
const row = (head, ...cells) => html("tr", {}, head, cells.map((it) => html("td", {}, it)));

const terms = (pairs) =>
  html("dl", {}, pairs.filter(([, text]) => text).map(([term, text]) => [html("dt", {}, term), html("dd", {}, text)]));

function refill(node, ...children) {
  node.replaceChildren();
  filled(node, {}, children);
}

// The address holds a view's choices, so that they can be shared and survive a reload.
function remember(state, key, value) {
  if (value) state.set(key, value);
  else state.delete(key);
  history.replaceState(history.state, "", address(state));
}

// A number that is cut looks like another number, so the style marks each side that hides something.
function markCutSides(box) {
  box.classList.toggle("cut-left", box.scrollLeft > 0);
  box.classList.toggle("cut-right", box.scrollLeft + box.clientWidth < box.scrollWidth - 1);
}

// A wide table scrolls inside its own box, which the keyboard can reach.
function table(label, heads, rows) {
  const head = heads.map((it) => (typeof it === "string" ? columnHead(it) : it));
  const box = html(
    "div",
    { class: "scroll", role: "region", "aria-label": label, tabindex: 0, scroll: () => markCutSides(box) },
    html("table", {}, html("thead", {}, html("tr", {}, head)), html("tbody", {}, rows)),
  );
  const observer = new ResizeObserver(() => markCutSides(box));
  for (const part of [box, box.firstChild]) observer.observe(part);
  return box;
}
