import assert from "node:assert/strict";
import test from "node:test";
import { createStore } from "../js/store.js";

const add = (draft) => {
  draft.box.n += 1;
};
const fail = (draft) => {
  add(draft);
  throw new Error("no");
};
const nothing = () => {};
const open = (save = nothing) => createStore({ box: { n: 0 } }, save);

test("undo and redo walk the steps with their labels", () => {
  const store = open();
  for (const label of "abc") assert.equal(store.run(label, add), true);
  const steps = ["undo", "undo", "redo", "redo", "redo", "undo"].map((way) => [
    store[way](),
    store.state.box.n,
  ]);
  assert.deepEqual(steps, [
    ["c", 2],
    ["b", 1],
    ["b", 2],
    ["c", 3],
    [null, 3],
    ["c", 2],
  ]);
});

test("the last 20 steps can be undone, redone and undone again", () => {
  const store = open();
  for (let step = 0; step < 25; step += 1) store.run("add", add);
  for (const [way, end] of [
    ["undo", 5],
    ["redo", 25],
    ["undo", 5],
  ]) {
    while (store[way]());
    assert.equal(store.state.box.n, end);
  }
});

test("only a change ends redo", () => {
  const store = open();
  store.run("add", add);
  store.undo();
  assert.equal(store.run("idle", nothing), false);
  assert.throws(() => store.run("fail", fail));
  assert.throws(() => store.settle(fail));
  assert.deepEqual([store.canRedo, store.state.box.n], [true, 0]);
  store.run("add", add);
  assert.equal(store.canRedo, false);
});

test("settling ends undo and redo, even if it changes nothing", () => {
  const store = open();
  store.run("a", add);
  store.run("b", add);
  store.undo();
  store.settle(nothing);
  assert.deepEqual([store.canUndo, store.canRedo], [false, false]);
});

test("the initial state is copied", () => {
  const initial = { box: { n: 0 } };
  const store = createStore(initial, nothing);
  add(initial);
  assert.equal(store.state.box.n, 0);
});

test("saving comes first, and everyone sees the new store", () => {
  const calls = [];
  const count = (state) => state.box.n;
  const note = (who) => (state) =>
    calls.push(`${who} ${count(state)} ${store.select(count)} ${store.canUndo} ${store.canRedo}`);
  const store = open(note("save"));
  store.subscribe(note("view"));
  store.select(count);
  store.run("add", add);
  store.undo();
  store.undo();
  store.redo();
  store.settle(add);
  const rounds = ["1 1 true false", "0 0 false true", "1 1 true false", "2 2 false false"];
  assert.deepEqual(
    calls,
    rounds.flatMap((round) => [`save ${round}`, `view ${round}`]),
  );
});

test("a round calls those who were there when it began", () => {
  const store = open();
  const calls = [];
  store.subscribe(() => {
    leave();
    store.subscribe(() => calls.push("late"));
  });
  const leave = store.subscribe(() => calls.push("leaving"));
  store.run("add", add);
  assert.deepEqual(calls, ["leaving"]);
  store.run("add", add);
  assert.deepEqual(calls, ["leaving", "late"]);
});

test("a selector runs once for each state", () => {
  const store = open();
  let runs = 0;
  const selector = () => {
    runs += 1;
  };
  store.select(selector);
  store.run("idle", nothing);
  assert.deepEqual(
    [1, 2].map((n) => store.select(() => n)),
    [1, 2],
  );
  store.select(selector);
  assert.equal(runs, 1);
});
