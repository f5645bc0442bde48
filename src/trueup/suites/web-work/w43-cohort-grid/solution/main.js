import { loadCsv } from "./csv.js";
import { isRetained, readCohorts } from "./customers.js";
import { make, tableRow } from "./dom.js";

const AGES = [1, 2, 3, 4, 5, 6];
const SMALLEST_SHOWN = 3;

const { cohorts, cutMonth } = readCohorts(await loadCsv("billing.csv"));
const body = document.querySelector("tbody");
const totals = AGES.map(() => ({ kept: 0, size: 0 }));
const percent = (kept, size) => `${Math.round((100 * kept) / size)}%`;

for (let month = Math.min(...cohorts.keys()); month <= Math.max(...cohorts.keys()); month++) {
  const name = `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, "0")}`;
  const customers = cohorts.get(month) ?? [];
  const size = customers.length;
  const cells = AGES.map((age) => {
    const cell = (text, more) => make("td", { "data-testid": `${name}-${age}`, ...more }, text);
    if (!size || month + age >= cutMonth) return cell("n/a");
    if (size < SMALLEST_SHOWN) return cell("*");
    const kept = customers.filter((runs) => isRetained(runs, month + age)).length;
    totals[age - 1].kept += kept;
    totals[age - 1].size += size;
    return cell(percent(kept, size), {
      class: `shade-${Math.min(3, Math.floor((4 * kept) / size))}`,
    });
  });
  body.append(tableRow(name, size, ...cells));
}

const everyone = [...cohorts.values()].flat(1).length;
body.append(
  tableRow(
    "All",
    everyone,
    ...totals.map(({ kept, size }) => (size ? percent(kept, size) : "n/a")),
  ),
);
