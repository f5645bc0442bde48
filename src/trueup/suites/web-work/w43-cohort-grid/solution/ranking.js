import { clamp, make } from "./dom.js";
import { AGES } from "./shares.js";

const AXIS = 360;
const LABEL = 20;
const LEADER = 56;

/** The labels' tops, nearest to the `wanted` ones by least squares: neighbours that collide move as one block. */
function spread(wanted) {
  const blocks = [];
  for (const [index, top] of wanted.entries()) {
    const block = { sum: top - index * LABEL, count: 1 };
    while (blocks.length && blocks.at(-1).sum / blocks.at(-1).count > block.sum / block.count) {
      const { sum, count } = blocks.pop();
      block.sum += sum;
      block.count += count;
    }
    blocks.push(block);
  }
  return blocks
    .flatMap(({ sum, count }) => Array(count).fill(clamp(sum / count, 0, AXIS - wanted.length * LABEL)))
    .map((offset, index) => offset + index * LABEL);
}

export function drawRanking(panel, rows, column) {
  const cohorts = rows
    .map(({ name, cells }) => ({ name, ...cells[column] }))
    .filter(({ size }) => size)
    .sort((a, b) => a.size - b.size)
    .slice(-AXIS / LABEL)
    .sort((a, b) => b.share - a.share || a.name.localeCompare(b.name));
  const dots = cohorts.map(({ share }) => (1 - share) * AXIS);
  const tops = spread(dots.map((y) => y - LABEL / 2));
  const marks = dots.flatMap((y, index) => [
    make("line", { y1: y, x2: LEADER, y2: tops[index] + LABEL / 2 }),
    make("circle", { cy: y, r: 4 }),
  ]);
  const labels = cohorts.map(({ name, text }, index) =>
    make("li", { "data-testid": "label", style: `top: ${tops[index]}px` }, `${name} `, make("b", {}, text)),
  );
  panel.querySelector("h2").textContent = `Month ${AGES[column]}, by cohort`;
  panel.querySelector("svg").replaceChildren(...marks);
  panel.querySelector(".labels").replaceChildren(...labels);
}
