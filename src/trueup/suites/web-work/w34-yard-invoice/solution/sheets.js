import { sum, totalsOf } from "./figures.js";

const FIRST_ROWS = 10;
const LATER_ROWS = 14;
const height = (rows) => rows.length + rows.filter((row) => row.note).length;

/** The runs of rows that cannot be parted. Each holds one line. */
function runsOf(lines) {
  const runs = [...Map.groupBy(lines, (line) => line.job)].flatMap(([job, own]) => {
    const parts = own.map((line) => [line]);
    parts[0].unshift({ kind: "job", text: job });
    parts.at(-1).push({ kind: "subtotal", text: `Subtotal, ${job}`, amount: sum(own) });
    return parts;
  });
  return [...runs.slice(0, -1), [...(runs.at(-1) ?? []), ...totalsOf(lines)]];
}

/** The rows of each sheet. */
export function sheetsOf(lines) {
  const sheets = [[]];
  let room = FIRST_ROWS;
  for (const run of runsOf(lines)) {
    if (height(run) > room) {
      const amount = sum(sheets.flat().filter((row) => row.kind === "line"));
      sheets.at(-1).push({ kind: "carried", text: "Carried forward", amount });
      sheets.push([{ kind: "brought", text: "Brought forward", amount }]);
      if (run[0].kind === "line") run.unshift({ kind: "job", text: `${run[0].job} (continued)` });
      room = LATER_ROWS;
    }
    sheets.at(-1).push(...run);
    room -= height(run);
  }
  return sheets;
}
