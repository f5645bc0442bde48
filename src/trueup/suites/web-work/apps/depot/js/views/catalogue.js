import { levels } from "../domain/allocation.js";
import { categories } from "../domain/catalogue.js";
import { writeCsv } from "../domain/csv.js";
import { formatMoney } from "../domain/money.js";
import { paginate, readQuery, runQuery, withView, writeQuery } from "../domain/query.js";
import { replaceParams } from "../router.js";
import { loadViews, saveViews } from "../storage.js";
import { badge, card, heading, productLink, table } from "../ui/blocks.js";
import { download, h } from "../ui/dom.js";
import { button, form, selectField, textField } from "../ui/forms.js";
import { notify, refuse } from "../ui/notice.js";

function exportRows(rows) {
  const records = rows.map((row) => [
    row.sku,
    row.name,
    row.price / 100,
    row.onHand,
    row.available,
  ]);
  download(
    "catalogue.csv",
    writeCsv([["sku", "name", "price", "on_hand", "available"], ...records]),
  );
}

function filters(state, query, change) {
  const options = [["", "All"], ...categories(state).map((name) => [name, name])];
  return h(
    "div",
    { class: "row" },
    textField("Search", "search", {
      type: "search",
      value: query.search,
      oninput: (event) => change({ search: event.target.value }),
    }),
    selectField("Category", "category", options, {
      value: query.category,
      onchange: (event) => change({ category: event.target.value }),
    }),
    h(
      "label",
      { class: "tick" },
      h("input", {
        type: "checkbox",
        id: "low",
        checked: Boolean(query.low),
        onchange: (event) => change({ low: event.target.checked ? "1" : "" }),
      }),
      "Low stock only",
    ),
  );
}

function columns(query, change) {
  function sortable(title, sort) {
    const sorted = query.sort === sort && query.direction;
    const direction = sorted === "ascending" ? "descending" : "ascending";
    return { title: button(title, () => change({ sort, direction })), sorted };
  }
  return [
    { ...sortable("SKU", "sku"), cell: (row) => productLink(row.sku) },
    { ...sortable("Name", "name"), cell: (row) => row.name },
    { ...sortable("Price", "price"), number: true, cell: (row) => formatMoney(row.price) },
    { ...sortable("On hand", "onHand"), number: true, cell: (row) => row.onHand },
    { ...sortable("Available", "available"), number: true, cell: (row) => row.available },
    { title: "Level", cell: (row) => row.low && badge("low") },
  ];
}

function savedViews(query, show, render) {
  function save(values) {
    const name = values["view-name"].trim();
    if (!name) return refuse("Give the view a name");
    saveViews(withView(loadViews(), name, query));
    notify(`Saved ${name}`);
    render();
  }
  const saved = loadViews().map((view, index) =>
    button(view.name, () => show(view.query), { id: `view-${index}`, "data-testid": "view" }),
  );
  return card(
    "Saved views",
    saved.length > 0 && h("div", { class: "row" }, saved),
    form("Save view", [textField("View name", "view-name")], save),
  );
}

export function catalogueView({ state, store, route, render }) {
  const query = readQuery(route.params);
  const found = runQuery(store.select(levels), query);
  const { page, pages, rows } = paginate(found, query.page);

  function show(next) {
    replaceParams(writeQuery(next));
    render();
  }
  const change = (changes) => show({ ...query, ...changes, page: 1 });
  const turn = (by) => show({ ...query, page: page + by });

  return [
    heading(
      "Catalogue",
      button("Export CSV", () => exportRows(found)),
    ),
    card(
      null,
      filters(state, query, change),
      table("product", columns(query, change), rows, "No product matches"),
      h(
        "div",
        { class: "row row--spread" },
        button("Previous", () => turn(-1), { disabled: page === 1 }),
        h("p", { "data-testid": "page" }, `Page ${page} of ${pages}`),
        button("Next", () => turn(1), { disabled: page === pages }),
      ),
    ),
    savedViews(query, show, render),
  ];
}
