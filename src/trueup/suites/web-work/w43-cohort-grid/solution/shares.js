import { isRetained } from "./customers.js";

export const AGES = Array.from({ length: 18 }, (_, index) => index + 1);
const SMALLEST_SHOWN = 3;
const UNKNOWN = { text: "n/a" };
const WITHHELD = { text: "*", note: "Withheld" };

const sum = (items, field) => items.reduce((total, item) => total + item[field], 0);

function shareOf(kept, size) {
  const text = `${Math.round((100 * kept) / size)}%`;
  return { kept, size, share: kept / size, text, note: `${kept} of ${size} customers` };
}

/** A row for each month from the first cohort to the last. Only a cell that shows a share has a `size`. */
export function cohortRows({ cohorts, cutMonth }) {
  const rows = [];
  for (let month = Math.min(...cohorts.keys()); month <= Math.max(...cohorts.keys()); month++) {
    const name = `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, "0")}`;
    const customers = cohorts.get(month) ?? [];
    const size = customers.length;
    const cells = AGES.map((age) => {
      if (!size || month + age >= cutMonth) return UNKNOWN;
      if (size < SMALLEST_SHOWN) return WITHHELD;
      return shareOf(customers.filter((runs) => isRetained(runs, month + age)).length, size);
    });
    rows.push({ name, size, cells });
  }
  return rows;
}

export function totalRow(rows) {
  const cells = AGES.map((_, column) => {
    const shown = rows.map((row) => row.cells[column]).filter((cell) => cell.size);
    return shown.length ? shareOf(sum(shown, "kept"), sum(shown, "size")) : UNKNOWN;
  });
  return { name: "All", size: sum(rows, "size"), cells };
}
