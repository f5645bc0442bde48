import { formatMoney, sum } from "../domain/money.js";
import { countAt, isSellable } from "../domain/stock.js";
import { href } from "../router.js";
import { badge, card, heading, table } from "../ui/blocks.js";
import { h } from "../ui/dom.js";

function summarise(state, place) {
  const count = (product) => countAt(state, product.sku, place.id);
  const atCost = sum(state.products, (product) => count(product) * product.cost);
  return {
    ...place,
    products: state.products.filter((product) => count(product) > 0).length,
    units: sum(state.products, count),
    value: isSellable(place) ? atCost : 0,
  };
}

export function locationsView({ state }) {
  const rows = state.locations.map((place) => summarise(state, place));
  const columns = [
    { title: "Location", cell: (row) => h("a", { href: href("location", row.id) }, row.id) },
    { title: "Kind", cell: (row) => badge(row.kind) },
    { title: "Products", number: true, cell: (row) => row.products },
    { title: "Units", number: true, cell: (row) => row.units },
    { title: "At cost", number: true, cell: (row) => formatMoney(row.value) },
  ];
  rows.sort((a, b) => a.walk - b.walk);
  return [heading("Locations"), card(null, table("location", columns, rows))];
}
