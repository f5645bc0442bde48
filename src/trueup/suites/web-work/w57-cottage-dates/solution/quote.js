import { written } from "./dates.js";
import { $, element } from "./dom.js";
import { canStay, nearestStay, quoteOf } from "./rules.js";

const POUNDS = new Intl.NumberFormat("en-GB", { style: "currency", currency: "GBP" });

export const pounds = (pence) => POUNDS.format(pence / 100);
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

const charge = (words, amount) =>
  element("p", { class: "charge", testid: "charge" }, element("span", {}, words), element("span", {}, amount));

function bill({ nights, runs, free, pence }) {
  return element(
    "div",
    {},
    element("p", { class: "nights", testid: "nights" }, counted(nights, "night")),
    runs.map((run) => charge(`${run.nights} × ${pounds(run.pence)}`, pounds(run.nights * run.pence))),
    free.nights > 0 && charge(counted(free.nights, "free night"), `-${pounds(free.pence)}`),
    element("p", { class: "total" }, "Total", element("b", { testid: "price" }, pounds(pence))),
  );
}

export function drawQuote(house, stay) {
  const isPossible = canStay(house, stay);
  const isRefused = stay.arrive && stay.depart && !isPossible;
  const offer = isRefused && nearestStay(house, stay);
  const remark = isRefused
    ? element("p", { class: "problem" }, "That stay is not possible")
    : element("p", {}, "Choose your dates");
  $("#quote").replaceChildren(isPossible ? bill(quoteOf(house, stay)) : remark);
  $("#book").ariaDisabled = !isPossible;
  $("#offer").hidden = !offer;
  if (offer) $("#offer").textContent = `Take ${written(offer.arrive)} to ${written(offer.depart)}`;
}
