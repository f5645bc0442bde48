export const PAGE_SIZE = 5;

const DEFAULTS = {
  search: "",
  category: "",
  low: "",
  sort: "sku",
  direction: "ascending",
  page: "1",
};
const SORTS = ["sku", "name", "price", "onHand", "available"];
const NAMES = new Intl.Collator("en", { sensitivity: "base" });

export function readQuery(params) {
  const query = { ...DEFAULTS };
  for (const key of Object.keys(DEFAULTS)) query[key] = params.get(key) ?? DEFAULTS[key];
  if (!SORTS.includes(query.sort)) query.sort = DEFAULTS.sort;
  return query;
}

/** The params of a query, leaving out what is at its default. */
export function writeQuery(query) {
  const changed = Object.entries(query).filter(([key, value]) => String(value) !== DEFAULTS[key]);
  return new URLSearchParams(changed);
}

function fold(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function matches(row, query) {
  const words = fold(query.search).split(/\s+/);
  const text = fold(`${row.sku} ${row.name}`);
  if (query.category && row.category !== query.category) return false;
  if (query.low && !row.low) return false;
  return words.every((word) => text.includes(word));
}

function compare(a, b) {
  return typeof a === "number" ? a - b : NAMES.compare(a, b);
}

/** Every row that the query matches, in its order. */
export function runQuery(rows, query) {
  const sign = query.direction === "descending" ? -1 : 1;
  const found = rows.filter((row) => matches(row, query));
  return found.sort(
    (a, b) => sign * compare(a[query.sort], b[query.sort]) || compare(a.sku, b.sku),
  );
}

export function paginate(rows, wanted) {
  const pages = Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
  const page = Math.min(pages, Math.max(1, Number.parseInt(wanted, 10) || 1));
  return { page, pages, rows: rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE) };
}

/** The saved views, with this query under this name. */
export function withView(views, name, query) {
  const others = views.filter((view) => view.name.toLowerCase() !== name.toLowerCase());
  return [...others, { name, query: { ...query, page: "1" } }];
}
