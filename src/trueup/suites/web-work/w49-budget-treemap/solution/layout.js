import { sumOf } from "./budget.js";

const ROUNDING = 1e-9;

/** Gives each entry with its rectangle. */
export function layOut(entries, box) {
  if (entries.length < 2) return entries.map((entry) => ({ ...entry, box }));
  const whole = sumOf(entries);
  const misses = entries
    .slice(1)
    .map((_, index) => Math.abs(2 * sumOf(entries.slice(0, index + 1)) - whole));
  const cut = misses.indexOf(Math.min(...misses)) + 1;
  const [edge, side] = box.width + ROUNDING >= box.height ? ["left", "width"] : ["top", "height"];
  const size = (box[side] * sumOf(entries.slice(0, cut))) / whole;
  return [
    ...layOut(entries.slice(0, cut), { ...box, [side]: size }),
    ...layOut(entries.slice(cut), { ...box, [edge]: box[edge] + size, [side]: box[side] - size }),
  ];
}
