import assert from "node:assert/strict";
import { test } from "node:test";
import { createCache } from "../js/data/cache.js";
import { applyCorrections, spread, toIntervals } from "../js/data/readings.js";
import { rateAt, versionOn } from "../js/data/tariffs.js";

const HOUR = 3_600_000;
const METER = { digits: 3, whPerStep: 10 };

/** Frozen input makes any change to it throw. */
const frozen = (list) => Object.freeze(list.map(Object.freeze));
const read = (hour, value, more) => ({
  id: `R${hour}`,
  at: new Date(hour * HOUR).toISOString(),
  value,
  ...more,
});
const fitted = (hour, value) => read(hour, value, { fitted: true });
const intervals = (...list) =>
  toIntervals(METER, frozen(list)).map(({ start, end, wh }) => [start / HOUR, end / HOUR, wh]);
const corrected = (...fixes) =>
  applyCorrections(
    frozen([read(0, 5), read(1, 6)]),
    frozen(fixes.map(([seq, value, reading = "R0"]) => ({ seq, value, reading }))),
  ).map(({ value }) => value);

test("the correction with the highest seq stands, wherever it is", () => {
  assert.deepEqual(corrected([9, 1], [10, 2], [3, 3]), [2, 6]);
});

test("a correction may give zero, strike out, bring back, or name nothing", () => {
  assert.deepEqual(corrected([1, 0]), [0, 6]);
  assert.deepEqual(corrected([1, 4], [2, null]), [null, 6]);
  assert.deepEqual(corrected([1, null], [2, 4], [3, 8, "R9"]), [4, 6]);
});

test("readings go by instant, whatever their offset", () => {
  const early = { at: "1970-01-01T05:00+04:00", value: 0 };
  assert.deepEqual(intervals(read(3, 7), early, read(2, null)), [[1, 3, 70]]);
  assert.deepEqual(intervals(read(0, 0), read(1, 4), { ...early, value: 9 }), [[0, 1, 90]]);
});

test("a reading that is struck out does not displace its twin", () => {
  assert.deepEqual(intervals(read(0, 1), read(1, 4), read(1, null)), [[0, 1, 30]]);
});

test("a new dial follows the old one's last reading", () => {
  assert.deepEqual(intervals(read(0, 50), fitted(1, 2), read(1, 60), read(2, 5)), [
    [0, 1, 100],
    [1, 2, 30],
  ]);
  assert.deepEqual(intervals(read(0, 50), fitted(1, 70), read(2, 75)), [[1, 2, 50]]);
});

test("only a fall of more than half the dial is a rollover", () => {
  assert.deepEqual(intervals(read(0, 700), read(1, 199)), [[0, 1, 4990]]);
  assert.deepEqual(intervals(read(0, 700), read(1, 200), read(2, 701)), [[0, 2, 10]]);
});

test("a dial may stand still, or rise by any amount", () => {
  assert.deepEqual(intervals(read(0, 7), read(1, 7), read(2, 907)), [
    [0, 1, 0],
    [1, 2, 9000],
  ]);
});

test("more than 24 hours since the last good reading is an estimate", () => {
  const list = [read(0, 10), read(24, 20), read(40, 19), read(49, 30)];
  assert.deepEqual(
    toIntervals(METER, list).map(({ estimated }) => estimated),
    [false, true],
  );
});

test("what is left over goes to the earliest hours, one each", () => {
  const hours = (wh) => spread(Object.freeze({ start: HOUR, end: 5 * HOUR, wh, estimated: true }));
  assert.deepEqual(
    hours(10),
    [3, 3, 2, 2].map((wh, at) => ({ instant: (at + 1) * HOUR, wh, estimated: true })),
  );
  assert.deepEqual(
    hours(1).map(({ wh }) => wh),
    [1, 0, 0, 0],
  );
});

test("the latest version that has begun is in force, or else the earliest", () => {
  const tariff = {
    versions: frozen([{ from: "2025-06-01" }, { from: "2025-01-01" }, { from: "2025-09-01" }]),
  };
  const dates = ["2024-01-01", "2025-05-31", "2025-06-01", "2026-01-01"];
  assert.deepEqual(
    dates.map((date) => versionOn(tariff, date).from),
    ["2025-01-01", "2025-01-01", "2025-06-01", "2025-09-01"],
  );
});

// 1 December 2025 is a Monday.
const night = (days, from, to, price = 100) => ({ band: "Night", days, from, to, price });
const prices = (windows, ...times) =>
  times.map(
    ([day, hour]) =>
      rateAt({ price: 300, windows: frozen(windows) }, `2025-12-0${day}`, hour).price,
  );

test("a window takes in its first hour and not its last", () => {
  assert.deepEqual(
    prices([night("all", 2, 4)], [1, 1], [1, 2], [1, 3], [1, 4]),
    [300, 100, 100, 300],
  );
});

test("hours after midnight go by the day on which the window began", () => {
  assert.deepEqual(
    prices([night("weekdays", 22, 6)], [1, 5], [5, 22], [6, 5], [6, 6], [6, 22], [7, 22]),
    [300, 100, 100, 300, 300, 300],
  );
  assert.deepEqual(
    prices([night("weekends", 7, 7)], [6, 6], [6, 7], [8, 6], [8, 7]),
    [300, 100, 100, 300],
  );
});

test("the last window wins, at any price", () => {
  assert.deepEqual(prices([night("all", 1, 3, 50), night("all", 0, 9, 70)], [1, 2]), [70]);
  assert.deepEqual(rateAt({ price: 3, windows: [night("all", 0, 9, 0)] }, "2025-12-01", 2), {
    band: "Night",
    price: 0,
  });
  assert.deepEqual(rateAt({ price: 3, windows: [] }, "2025-12-01", 2), { band: "Day", price: 3 });
});

const fail = () => assert.fail("computed");
function filled(capacity, ...keys) {
  const cache = createCache(capacity);
  for (const key of keys) cache.get(key, ["all", key], () => key);
  return cache;
}

test("any value is kept, until the cache is cleared", () => {
  for (const value of [undefined, null, 0, {}]) {
    const cache = createCache(1);
    cache.get("a", [], () => value);
    assert.equal(cache.get("a", [], fail), value);
    cache.clear();
    assert.equal(cache.size, 0);
  }
});

test("the entry that was least recently asked for is dropped", () => {
  const cache = filled(2, "a", "b", "a", "c");
  assert.equal(cache.size, 2);
  assert.equal(cache.get("a", [], fail), "a");
});

test("a failure leaves a full cache as it was", () => {
  const cache = filled(2, "a", "b");
  assert.throws(() => cache.get("c", [], fail));
  assert.equal(cache.invalidate("all"), 2);
});

test("compute may use the cache", () => {
  const cache = createCache(3);
  cache.get("outer", [], () => cache.get("inner", [], () => 1));
  assert.equal(cache.size, 2);
});

test("tags are those of the call that computed", () => {
  const cache = createCache(3);
  const tags = ["old"];
  cache.get("a", tags, () => 1);
  tags[0] = "new";
  cache.get("a", ["new"], fail);
  assert.deepEqual([cache.invalidate("new"), cache.invalidate("old")], [0, 1]);
});

test("invalidate drops just the entries with the whole tag", () => {
  const cache = filled(5, "M1", "M10", "M2");
  assert.deepEqual([cache.invalidate("M1"), cache.size, cache.invalidate("all")], [1, 2, 2]);
});
