import { linesOf, money } from "./figures.js";
import { sheetsOf } from "./sheets.js";

function h(tag, kind, ...children) {
  const node = document.createElement(tag);
  if (kind) node.className = node.dataset.testid = kind;
  node.append(...children);
  return node;
}

function row({ kind, text, note, quantity = "", amount }) {
  const words = h("td", "", h("div", "", text), note ? h("div", "note", note) : "");
  return h("tr", kind, words, h("td", "", quantity), h("td", "", amount === undefined ? "" : money(amount)));
}

function sheet(rows, index, { length }) {
  const head = h("tr", "", ...["Item", "Quantity", "Amount"].map((text) => h("th", "", text)));
  return h(
    "section",
    "sheet",
    ...(index ? [] : [h("h1", "", "Saltings Boatyard"), h("p", "", invoice.customer)]),
    h("h2", "", `Invoice ${invoice.number}`),
    h("table", "", h("thead", "", head), h("tbody", "", ...rows.map(row))),
    h("footer", "", `Sheet ${index + 1} of ${length}`),
  );
}

const invoice = await (await fetch("invoice.json")).json();
document.querySelector("main").append(...sheetsOf(linesOf(invoice.entries)).map(sheet));
