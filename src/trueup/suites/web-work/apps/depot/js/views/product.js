import { levels } from "../domain/allocation.js";
import { setPrice } from "../domain/catalogue.js";
import { formatMoney, parseMoney } from "../domain/money.js";
import { parseWhole } from "../domain/refusal.js";
import { countAt, move, quarantined, receive } from "../domain/stock.js";
import { badge, card, figures, heading, table } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { form, numberField, selectField } from "../ui/forms.js";

function shelves(state, sku) {
  const columns = [
    { title: "Location", cell: (place) => place.id },
    { title: "Kind", cell: (place) => badge(place.kind) },
    { title: "Count", number: true, cell: (place) => countAt(state, sku, place.id) },
  ];
  const stocked = state.locations.filter((place) => countAt(state, sku, place.id) > 0);
  return card("Where it is", table("shelf", columns, stocked, "None in the building"));
}

function handling(state, sku, act) {
  const places = state.locations.map((place) => [place.id, place.id]);
  return card(
    "Goods in and moves",
    form(
      "Receive",
      [numberField("Units received", "received"), selectField("Put in", "into", places)],
      (values) =>
        act(`Received ${sku}`, (draft) =>
          receive(draft, sku, values.into, parseWhole(values.received)),
        ),
    ),
    form(
      "Move",
      [
        numberField("Units to move", "moved"),
        selectField("Source", "from", places),
        selectField("Destination", "to", places),
      ],
      (values) =>
        act(`Moved ${sku}`, (draft) =>
          move(draft, sku, values.from, values.to, parseWhole(values.moved)),
        ),
    ),
  );
}

function prices(product, act) {
  const steps = (product.breaks ?? []).toSorted((a, b) => a.from - b.from);
  const columns = [
    { title: "From", cell: (step) => `${step.from} units` },
    { title: "Each", number: true, cell: (step) => formatMoney(step.price) },
  ];
  return card(
    "Prices",
    form(
      "Set price",
      [numberField("List price", "price", (product.price / 100).toFixed(2))],
      (values) =>
        act(`Repriced ${product.sku}`, (draft) =>
          setPrice(draft, product.sku, parseMoney(values.price)),
        ),
    ),
    table("break", columns, steps, "No quantity breaks"),
  );
}

export function productView({ state, store, route, act }) {
  const product = store.select(levels).find((one) => one.sku === route.id);
  if (!product) return null;
  const { sku } = product;
  return [
    heading(product.name, h("p", { class: "muted" }, sku), product.low && badge("low")),
    figures(
      ["On hand", "on-hand", product.onHand],
      ["Reserved", "reserved", product.reserved],
      ["Available", "available", product.available],
      ["In quarantine", "quarantined", quarantined(state, sku)],
    ),
    h("div", { class: "columns" }, shelves(state, sku), handling(state, sku, act)),
    prices(product, act),
  ];
}
