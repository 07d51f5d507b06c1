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
const socLink = (soc) => link({ soc: soc.name }, soc.name);
const code = (text) => html("code", {}, text);
const aside = (...children) => html("p", { class: "aside" }, children);
const title = (text) => html("h1", { tabindex: -1 }, text);
const section = (heading, ...children) => html("section", {}, html("h2", {}, heading), children);
const shown = (text) => text ?? html("span", { class: "unknown" }, "unknown");

const columnHead = (...children) => html("th", { scope: "col" }, children);
const rowHead = (...children) => html("th", { scope: "row" }, children);
const fieldHead = (field) => rowHead(code(field.name), html("small", {}, field.about));
const row = (head, ...cells) => html("tr", {}, head, cells.map((it) => html("td", {}, it)));

// A wide table scrolls inside its own box, which the keyboard can reach.
function table(label, heads, rows) {
  const head = heads.map((it) => (typeof it === "string" ? columnHead(it) : it));
  return html(
    "div",
    { class: "scroll", role: "region", "aria-label": label, tabindex: 0 },
    html("table", {}, html("thead", {}, html("tr", {}, head)), html("tbody", {}, rows)),
  );
}
