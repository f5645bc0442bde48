import { Fraction } from "./fraction.js";

const FEWEST_FOR_A_BOX = 5;
const HALF = new Fraction(1, 2);

const ascending = (values) => values.toSorted((a, b) => a.compare(b));
const mean = (values) =>
  values.reduce((sum, value) => sum.plus(value)).over(new Fraction(values.length));
const median = (sorted) => mean([sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]]);

function milligrams({ result, unit }) {
  return Fraction.parse(result.replace("<", "")).over(new Fraction(unit === "ug/L" ? 1000 : 1));
}

export function readSamples(lines) {
  return [...Map.groupBy(lines, ({ sample }) => sample).values()].flatMap((own) => {
    const standing = own.slice(
      Math.max(
        0,
        own.findLastIndex(({ flag }) => flag === "C"),
      ),
    );
    const measured = standing.filter(({ result, flag }) => result !== "" && flag !== "R");
    if (!measured.length) return [];
    const detected = measured.filter(({ result }) => !result.startsWith("<"));
    const value = detected.length
      ? mean(detected.map(milligrams))
      : ascending(measured.map(milligrams))[0].times(HALF);
    const month = Number(measured[0].date.slice(5, 7));
    return {
      id: measured[0].sample,
      site: measured[0].site,
      date: measured[0].date,
      season: month >= 4 && month <= 9 ? "Summer" : "Winter",
      value,
    };
  });
}

const QUARTILES = {
  Weibull: (sorted) =>
    [1, 3].map((quarters) => {
      const position = quarters * (sorted.length + 1);
      const [below, above] = sorted.slice((position >> 2) - 1);
      return below.plus(above.minus(below).times(new Fraction(position % 4, 4)));
    }),
  Hinges: (sorted) => [
    median(sorted.slice(0, (sorted.length + 1) >> 1)),
    median(sorted.slice(sorted.length >> 1)),
  ],
};

export function summarise(unsorted, rule) {
  const values = ascending(unsorted);
  const summary = { count: values.length, median: values.length ? median(values) : undefined };
  if (values.length < FEWEST_FOR_A_BOX) return summary;
  const [lower, upper] = QUARTILES[rule](values);
  const reach = upper.minus(lower).times(new Fraction(3, 2));
  const isOutlier = (value) =>
    value.compare(lower.minus(reach)) < 0 || value.compare(upper.plus(reach)) > 0;
  const ends = ascending([lower, upper, ...values.filter((value) => !isOutlier(value))]);
  return {
    ...summary,
    lower,
    upper,
    low: ends[0],
    high: ends.at(-1),
    outliers: values.filter(isOutlier).length,
    isOutlier,
  };
}

export function axisEnd(values) {
  for (let power = 1; ; power *= 10) {
    const ends = [1, 2, 5].map((digit) => new Fraction(digit * power, 10));
    const end = ends.find((one) => values.every((value) => value.compare(one) <= 0));
    if (end) return end.toNumber();
  }
}

export const printed = ({ top, bottom }) =>
  (Number((200n * top + bottom) / (2n * bottom)) / 100).toFixed(2);
