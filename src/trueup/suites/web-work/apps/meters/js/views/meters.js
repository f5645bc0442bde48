import { oneOf } from "../address.js";
import { card } from "../components/card.js";
import { field } from "../components/fields.js";
import { headline } from "../components/figures.js";
import { paged } from "../components/pager.js";
import { dataTable, energyColumn, moneyColumn, sortRows, textColumn } from "../components/table.js";
import { el } from "../dom.js";

const SORTS = ["name", "site", "wh", "cost"].flatMap((name) => [name, `-${name}`]);

export const title = () => "Meters";

function matching(rows, search = "") {
  const words = search.trim().toLowerCase();
  return words
    ? rows.filter(({ id, name }) => `${id} ${name}`.toLowerCase().includes(words))
    : rows;
}

/** With no sort chosen, the meters are in the order of the office's register. */
export function table({ pipeline, filter, params, linkTo }) {
  const rows = matching(pipeline.byMeter(filter), params.search);
  const sort = oneOf(params.sort, SORTS);
  return {
    columns: [
      textColumn("Meter", (row) => row.name, {
        sortBy: "name",
        show: (row) => el("a", { href: linkTo("meter", { id: row.id }) }, row.name),
      }),
      textColumn("Site", (row) => row.site, { sortBy: "site" }),
      energyColumn("Energy", "wh", { sortBy: "wh" }),
      moneyColumn("Cost", "cost", { sortBy: "cost" }),
    ],
    rows: sort ? sortRows(rows, sort) : rows,
  };
}

function searchField({ params, update }) {
  const input = el("input", {
    id: "search",
    type: "search",
    "data-key": "search",
    value: params.search ?? "",
  });
  function submit(event) {
    event.preventDefault();
    update({ search: input.value, page: "" });
  }
  return el(
    "form",
    { class: "toolbar", onsubmit: submit },
    field("Name or number", input),
    el("button", { "data-key": "find" }, "Find"),
  );
}

export function render(context) {
  const { columns, rows: all } = table(context);
  const { rows, pager } = paged(all, context);
  const sorting = {
    sort: context.params.sort,
    onSort: (sort) => context.update({ sort, page: "" }),
  };
  return [
    headline(context.pipeline, context.filter),
    card("The register", searchField(context), dataTable({ columns, rows }, sorting), pager),
  ];
}
