import { findLocation, findProduct } from "./catalogue.js";
import { parseCsv } from "./csv.js";
import { parseWhole, Refusal } from "./refusal.js";
import { setCount } from "./stock.js";

const COLUMNS = ["sku", "location", "count"];

function problemWith(state, sku, location, count) {
  if (!findProduct(state, sku)) return "unknown product";
  if (!findLocation(state, location)) return "unknown location";
  return Number.isNaN(count) ? "the count is not a whole number" : null;
}

/** Reads a count file into `{ counts, problems }`. */
export function readCounts(state, text) {
  const [header, ...rows] = parseCsv(text);
  const names = (header?.fields ?? []).map((name) => name.trim().toLowerCase());
  const missing = COLUMNS.find((column) => !names.includes(column));
  if (missing) throw new Refusal(`The file has no ${missing} column`);

  const counts = new Map();
  const problems = [];
  for (const { line, fields } of rows) {
    const [sku, location, written] = COLUMNS.map((column) =>
      (fields[names.indexOf(column)] ?? "").trim().toUpperCase(),
    );
    const count = parseWhole(written);
    const problem = problemWith(state, sku, location, count);
    if (problem) {
      problems.push(`Line ${line}: ${problem}`);
      continue;
    }
    const shelf = `${sku} ${location}`;
    const earlier = counts.get(shelf)?.count ?? 0;
    counts.set(shelf, { sku, location, count: earlier + count });
  }
  return { counts: [...counts.values()], problems };
}

export function applyCounts(state, counts) {
  for (const { sku, location, count } of counts) setCount(state, sku, location, count);
}
