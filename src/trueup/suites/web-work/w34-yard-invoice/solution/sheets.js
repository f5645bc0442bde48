import { sum, totalsOf } from "./figures.js";
import { wrap } from "./measure.js";

const FIRST_TOP = 320;
const LATER_TOP = 160;
const BOTTOM = 1000;
const TEXT_LINE = 20;
const NOTE_LINE = 16;
const PADDING = 12;
const LEAST_NOTE_LINES = 2;

const rowHeight = ({ kind, text = "", note = [] }) =>
  PADDING + wrap(text, `words ${kind}`).length * TEXT_LINE + note.length * NOTE_LINE;
const height = (rows) => rows.reduce((total, row) => total + rowHeight(row), 0);

/** The lines in the order shown, each with its note's lines and its place in its job. */
function arranged(lines) {
  return [...Map.groupBy(lines, (line) => line.job)].flatMap(([job, own]) =>
    own.map((line) => ({
      ...line,
      note: wrap(line.note ?? "", "note"),
      opens: line === own[0],
      subtotal: line === own.at(-1) && { kind: "subtotal", text: `Subtotal, ${job}`, amount: sum(own) },
    })),
  );
}

/** The places where a sheet may start or end: before a line, or `part` lines into its note. */
function cutsOf(lines) {
  const inner = lines.flatMap(({ note, opens }, index) => {
    const parts = [...note.keys()].filter((part) => Math.min(part, note.length - part) >= LEAST_NOTE_LINES);
    return [0, ...parts].map((part) => ({ index, part, inJob: part > 0 || !opens }));
  });
  return [{ index: 0, part: 0 }, ...inner.slice(1), { index: lines.length, part: 0 }];
}

function rowsBetween(lines, from, to) {
  const rows = from.inJob ? [{ kind: "job", text: `${lines[from.index].job} (continued)` }] : [];
  for (let index = from.index; index < to.index + Math.sign(to.part); index++) {
    const line = lines[index];
    const start = index === from.index ? from.part : 0;
    const note = line.note.slice(start, index === to.index ? to.part : undefined);
    if (line.opens && !start) rows.push({ kind: "job", text: line.job });
    rows.push(start ? { kind: "rest", note } : { ...line, note });
    if (line.subtotal && index < to.index) rows.push(line.subtotal);
  }
  return rows;
}

function isWorse(cost, other) {
  const first = cost.findIndex((value, index) => value !== other[index]);
  return cost[first] > other[first];
}

/** The rows of each sheet. Working back from the end, each cut gets the best way to set all that follows it. */
export function sheetsOf(unsorted, addressee) {
  const lines = arranged(unsorted);
  const cuts = cutsOf(lines);
  const totals = totalsOf(lines);
  const firstTop = FIRST_TOP + wrap(addressee, "address").length * TEXT_LINE;
  const forward = (kind, text, cut) => ({ kind, text, amount: sum(lines.slice(0, cut.index + Math.sign(cut.part))) });
  const plans = new Map([[cuts.at(-1), { cost: [0, 0, 0], sheets: [] }]]);

  for (let at = cuts.length - 2; at >= 0; at--) {
    const from = cuts[at];
    const head = at ? [forward("brought", "Brought forward", from)] : [];
    const room = BOTTOM - (at ? LATER_TOP : firstTop);
    for (const to of cuts.slice(at + 1)) {
      const foot = to === cuts.at(-1) ? totals : [forward("carried", "Carried forward", to)];
      const rows = [...head, ...rowsBetween(lines, from, to), ...foot];
      if (height(rows) > room) break;
      const after = plans.get(to);
      if (!after) continue;
      const [sheets, inNotes, inJobs] = after.cost;
      const cost = [sheets + 1, inNotes + Math.sign(to.part), inJobs + (to.inJob ? 1 : 0)];
      if (!plans.has(from) || !isWorse(cost, plans.get(from).cost)) {
        plans.set(from, { cost, sheets: [rows, ...after.sheets] });
      }
    }
  }
  return plans.get(cuts[0]).sheets;
}
