import { crateAt, doorsOpen, isSolved, move, opening } from "./rules.js";

const KEY = "cold-store";
const STEPS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const TILES = { "#": "wall", "~": "ice", O: "pit", x: "cracked", _: "plate", D: "door", G: "goal" };
const $ = (selector) => document.querySelector(selector);

const levels = await (await fetch("levels.json")).json();
const saved = JSON.parse(localStorage.getItem(KEY)) ?? { games: {} };
const level = () => levels.find(({ name }) => name === saved.level) ?? levels[0];

function game() {
  const current = level();
  const stamp = JSON.stringify([current.map, current.player, current.crates]);
  if (saved.games[current.name]?.stamp !== stamp)
    saved.games[current.name] = { stamp, trail: [opening(current)] };
  return saved.games[current.name];
}

function drawBoard(position) {
  const tiles = position.map.flatMap((row, y) =>
    row.map((tile, x) => {
      const element = document.createElement("div");
      element.className = TILES[tile] ?? "floor";
      element.classList.toggle("open", doorsOpen(position));
      element.classList.toggle("crate", Boolean(crateAt(position, [x, y])));
      element.classList.toggle("player", String(position.player) === `${x},${y}`);
      return element;
    }),
  );
  $("#board").style.gridTemplateColumns = `repeat(${position.map[0].length}, auto)`;
  $("#board").replaceChildren(...tiles);
}

function render() {
  const { trail, best } = game();
  const position = trail.at(-1);
  const crates = position.crates.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
  const facts = {
    moves: position.moves,
    best: best ?? "none",
    player: position.player,
    crates: crates.join(" ") || "none",
  };
  for (const [name, fact] of Object.entries(facts)) $(`[data-testid=${name}]`).textContent = fact;
  drawBoard(position);
  $("#result").textContent = isSolved(position) ? "Level solved" : "";
  $("#undo").disabled = trail.length === 1;
  $("#restart").disabled = position.moves === 0;
  for (const button of $("nav").children)
    button.className = button.textContent === level().name ? "primary" : "";
  localStorage.setItem(KEY, JSON.stringify(saved));
}

for (const { name } of levels) {
  const button = Object.assign(document.createElement("button"), { textContent: name });
  button.onclick = () => {
    saved.level = name;
    render();
  };
  $("nav").append(button);
}

$("#undo").onclick = () => {
  game().trail.pop();
  render();
};

$("#restart").onclick = () => {
  game().trail.push(opening(level()));
  render();
};

window.addEventListener("keydown", (event) => {
  if (!STEPS[event.key]) return;
  event.preventDefault();
  const current = game();
  const position = current.trail.at(-1);
  const next = !isSolved(position) && move(position, STEPS[event.key]);
  if (!next) return;
  current.trail.push(next);
  if (isSolved(next)) current.best = Math.min(current.best ?? Infinity, next.moves);
  render();
});

render();
