import { loadCsv } from "./csv.js";
import { make, part, tableRow } from "./dom.js";
import { axisEnd, printed, readSamples, summarise } from "./statistics.js";

const [WIDTH, LANE, TICKS] = [800, 48, 5];

const samples = readSamples(await loadCsv("results.csv"));
const [season, rule, outliers] = ["season", "rule", "outliers"].map((id) =>
  document.getElementById(id),
);

const pointsOf = (site) => (!site.outliers ? site.values : outliers.checked ? site.outliers : []);

function lane(site, index, end) {
  const middle = (index + 0.5) * LANE;
  const x = (value) => (WIDTH * value.toNumber()) / end;
  const span = (testid, from, to, height) =>
    make("rect", {
      "data-testid": testid,
      class: testid === "box" ? "box" : "ink",
      x: from,
      y: middle - height / 2,
      width: to - from,
      height,
    });
  const group = make(
    "g",
    { "data-site": site.name },
    make("text", { x: -12, y: middle + 4, "text-anchor": "end" }, site.name),
  );
  if (site.outliers) {
    group.append(
      span("box", x(site.lower), x(site.upper), 26),
      span("whisker", x(site.low), x(site.high), 2),
      span("median", x(site.median) - 1, x(site.median) + 1, 26),
    );
  }
  for (const value of pointsOf(site))
    group.append(
      make("circle", { "data-testid": "point", class: "ink", cx: x(value), cy: middle, r: 4 }),
    );
  return group;
}

function draw() {
  const chosen = samples.filter((sample) => ["All year", sample.season].includes(season.value));
  const sites = [...Map.groupBy(chosen, ({ site }) => site)]
    .map(([name, own]) => ({
      name,
      ...summarise(
        own.map(({ value }) => value),
        rule.value,
      ),
    }))
    .sort((a, b) => b.median.compare(a.median) || a.name.localeCompare(b.name));
  const end = axisEnd(sites.flatMap((site) => [site.high ?? site.median, ...pointsOf(site)]));
  const height = sites.length * LANE;
  const ticks = Array.from({ length: TICKS + 1 }, (_, tick) => {
    const x = (WIDTH * tick) / TICKS;
    const label = Number(((end * tick) / TICKS).toPrecision(3));
    return make(
      "g",
      {},
      make("line", { x1: x, x2: x, y2: height }),
      make("text", { x, y: height + 18, "text-anchor": "middle" }, label),
    );
  });
  part("axis").textContent = `Axis: 0 to ${end} mg/L`;
  part("plot").setAttribute("height", height);
  part("plot").replaceChildren(...ticks, ...sites.map((site, index) => lane(site, index, end)));
  const rows = sites.map((site) => {
    const figures = [site.low, site.lower, site.median, site.upper, site.high].map((value) =>
      value ? printed(value) : "n/a",
    );
    return tableRow(site.name, site.values.length, ...figures, site.outliers?.length ?? "n/a");
  });
  document.querySelector("tbody").replaceChildren(...rows);
}

document.addEventListener("change", draw);
draw();
