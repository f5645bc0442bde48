import { linesOf, money } from "./figures.js";
import { sheetsOf } from "./sheets.js";

const SHEET_WIDTH = (210 / 25.4) * 96;
const GUTTER = 16;
const FIGURE_COLUMNS = [74, 96, 120];
const FIGURE_GAP = 6;

function h(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

function marked(testid, node) {
  node.dataset.testid = testid;
  return node;
}

function row({ kind, text = "", note = [], quantity = "", price, amount }) {
  const words = h("div", "words", text, note.length ? marked("note", h("p", "note", note.join("").trim())) : "");
  const figures = [quantity, price ? `£${price}` : "", amount === undefined ? "" : money(amount)];
  return marked(kind, h("div", `row ${kind}`, words, ...figures.map((figure) => h("span", "", figure))));
}

function heading(isFirst) {
  const number = h("p", "number", `Invoice ${invoice.number}`);
  if (!isFirst) return [h("div", "masthead", h("h2", "", "Saltings Boatyard"), number)];
  const yard = h("div", "", h("h1", "", "Saltings Boatyard"), h("p", "", "Ferry Hard, Tollfleet, Essex"));
  const customer = h("div", "", h("p", "caption", "Invoice to"), h("p", "address", addressee));
  const due = h("div", "due", h("p", "caption", "Amount due"), h("b", "", money(sheets.at(-1).at(-1).amount)));
  return [h("div", "masthead masthead--first", yard, number), h("div", "parties", customer, due)];
}

function sheet(rows, index) {
  const titles = ["Quantity", "Price", "Amount"].map((title) => h("span", "", title));
  const heads = h("div", "row heads", h("div", "", "Item"), ...titles);
  const terms = h("div", "", h("b", "", "Payment within 30 days"), h("p", "", "Boats are launched once the account is settled."));
  const footer = h("footer", "", terms, h("p", "", `Sheet ${index + 1} of ${sheets.length}`));
  return h("div", "frame", marked("sheet", h("section", "sheet", ...heading(index === 0), heads, ...rows.map(row), footer)));
}

/** Sets a figure smaller if it is too long for its column. */
function fitFigures() {
  const figures = [...document.querySelectorAll(".row:not(.heads) > span")];
  const shares = figures.map((figure, index) => (FIGURE_COLUMNS[index % FIGURE_COLUMNS.length] - FIGURE_GAP) / figure.offsetWidth);
  figures.forEach((figure, index) => {
    if (shares[index] < 1) figure.style.fontSize = `${shares[index]}em`;
  });
}

function fitToWindow() {
  const scale = Math.min(1, (document.documentElement.clientWidth - 2 * GUTTER) / SHEET_WIDTH);
  document.body.style.setProperty("--scale", scale);
}

const invoice = await (await fetch("invoice.json")).json();
const addressee = [invoice.customer, ...invoice.address].join("\n");
const sheets = sheetsOf(linesOf(invoice.entries), addressee);
document.querySelector("main").append(...sheets.map(sheet));
fitFigures();
new ResizeObserver(fitToWindow).observe(document.querySelector(".toolbar"));
fitToWindow();
