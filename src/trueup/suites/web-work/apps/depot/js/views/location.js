import { findLocation } from "../domain/catalogue.js";
import { writeCsv } from "../domain/csv.js";
import { parseWhole } from "../domain/refusal.js";
import { countAt, setCount } from "../domain/stock.js";
import { badge, card, heading, productLink, table } from "../ui/blocks.js";
import { download } from "../ui/dom.js";
import { button, form, numberField, selectField } from "../ui/forms.js";

/** A count file with the counts left blank, to take round the shelves. */
function exportSheet(place, products) {
  const records = products.map((product) => [product.sku, product.name, place.id, null]);
  download(`count-${place.id}.csv`, writeCsv([["sku", "name", "location", "count"], ...records]));
}

export function locationView({ state, route, act }) {
  const place = findLocation(state, route.id);
  if (!place) return null;
  const count = (product) => countAt(state, product.sku, place.id);
  const products = state.products.toSorted((a, b) => a.sku.localeCompare(b.sku));
  const stocked = products.filter((product) => count(product) > 0);

  function recount({ sku, counted }) {
    act(`Counted ${sku}`, (draft) => setCount(draft, sku, place.id, parseWhole(counted)));
  }
  const skus = products.map(({ sku }) => [sku, sku]);
  const columns = [
    { title: "SKU", cell: (product) => productLink(product.sku) },
    { title: "Name", cell: (product) => product.name },
    { title: "Count", number: true, cell: count },
  ];
  return [
    heading(
      `Location ${place.id}`,
      badge(place.kind),
      button("Count sheet", () => exportSheet(place, stocked)),
    ),
    card(null, table("stocked", columns, stocked, "This location is empty")),
    card(
      "Spot check",
      form(
        "Set count",
        [selectField("Product", "sku", skus), numberField("Units counted", "counted")],
        recount,
      ),
    ),
  ];
}
