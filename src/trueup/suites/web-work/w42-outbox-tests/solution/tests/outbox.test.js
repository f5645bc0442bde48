import assert from "node:assert/strict";
import { test } from "node:test";
import { createOutbox } from "../js/sync/outbox.js";

const RECORDS = { a: { version: 1, x: 0, y: 0, tags: [{ n: 1 }] }, b: { version: 1, x: 0 } };

/** An outbox whose server and clock move only when told to. */
function desk(saved = "null", records = RECORDS) {
  const rig = { sent: [], delays: [], timers: new Set(), saved, changes: 0 };
  const answers = [];
  const outbox = createOutbox({
    records: structuredClone(records),
    desk: "front",
    storage: { load: () => JSON.parse(rig.saved), save: (state) => (rig.saved = JSON.stringify(state)) },
    timers: {
      setTimeout(action, delay) {
        const timer = { action };
        rig.delays.push(delay);
        rig.timers.add(timer);
        return timer;
      },
      clearTimeout: (timer) => rig.timers.delete(timer),
    },
    send(key, request) {
      rig.sent.push(structuredClone({ key, ...request }));
      return new Promise((resolve) => answers.push(resolve));
    },
    onChange: () => rig.changes++,
  });
  return Object.assign(rig, outbox, {
    async answer(status, body = {}) {
      answers.shift()({ status, body });
      await new Promise(setImmediate);
    },
    last: () => rig.sent.at(-1),
    queued: () => outbox.pending().map(({ key, fields }) => ({ key, ...fields })),
    first: () => outbox.pending()[0],
  });
}

/** Record a's change to x and y, in conflict over x. */
async function inConflict() {
  const box = desk();
  box.change("a", { x: 1, y: 1 });
  await box.answer(409, { record: { version: 2, x: 5, y: 0 } });
  return box;
}

test("only fields that differ from what is shown are queued, as copies", () => {
  const box = desk();
  box.change("a", { x: 0, tags: [{ n: 1 }] });
  assert.deepEqual(box.queued(), []);
  const tags = [{ n: 2 }];
  box.change("a", { x: 1, y: 0, tags });
  tags[0].n = 3;
  box.change("a", { x: 0 });
  assert.deepEqual(box.queued(), [{ key: "a", x: 1, tags: [{ n: 2 }] }, { key: "a", x: 0 }]);
});

test("a change joins its record's newest unsent change, in that one's place", () => {
  const box = desk();
  for (const [key, fields] of [["a", { x: 1 }], ["a", { x: 2 }], ["c", { x: 1 }], ["a", { y: 3 }]]) box.change(key, fields);
  box.flush();
  assert.deepEqual(box.queued(), [{ key: "a", x: 1 }, { key: "a", x: 2, y: 3 }, { key: "c", x: 1 }]);
  assert.deepEqual(box.keys().sort(), ["a", "b", "c"]);
  assert.equal(box.sent.length, 1);
});

test("a conflict is not joined, and holds back only its own record", async () => {
  const box = await inConflict();
  box.change("a", { y: 2 });
  box.change("b", { x: 1 });
  assert.equal(box.pending().length, 3);
  assert.equal(box.last().key, "b");
});

test("a refusal holds back its record until it is discarded", async () => {
  const box = desk();
  box.change("a", { x: 1 });
  box.change("a", { y: 1 });
  await box.answer(422, { message: "Locked" });
  assert.deepEqual([box.sent.length, box.first().state, box.first().message], [1, "refused", "Locked"]);
  box.discard(box.first().number);
  assert.deepEqual(box.last().fields, { y: 1 });
});

test("a repeat is exact, even after a newer copy has come", async () => {
  const box = desk();
  box.change("a", { x: 1 });
  await box.answer(503);
  box.receive("a", { version: 4, x: 9 });
  box.flush();
  assert.deepEqual(box.sent, [box.sent[0], box.sent[0]]);
  await box.answer(200, { version: 2 });
  assert.deepEqual(box.get("a"), { version: 4, x: 9 });
});

test("versions come from the server, and a new record starts at 0", async () => {
  const box = desk();
  box.change("c", { x: 1 });
  box.change("c", { x: 2 });
  await box.answer(200, { version: 7 });
  assert.deepEqual(box.sent.map((request) => request.baseVersion), [0, 7]);
  box.receive("b", { version: 1, x: 9 });
  assert.equal(box.get("b").x, 0);
});

test("a 409 with no clash is sent again as a new request", async () => {
  const box = desk();
  box.change("a", { x: 1, tags: [] });
  await box.answer(409, { record: { version: 3, x: 1, y: 8, tags: [{ n: 1 }] } });
  assert.equal(box.last().baseVersion, 3);
  assert.notEqual(box.last().id, box.sent[0].id);
});

test("a joined change remembers what each field first was", async () => {
  const box = desk();
  box.change("b", { x: 1 });
  box.change("a", { x: 1 });
  box.receive("a", { version: 2, x: 0, y: 4 });
  box.change("a", { x: 2, y: 5, z: 1 });
  box.change("a", { z: 2 });
  await box.answer(200, { version: 2 });
  assert.deepEqual(box.last().fields, { x: 2, y: 5, z: 2 });
});

test("a clash is found before sending, and the queue moves on", async () => {
  const box = desk();
  for (const key of ["b", "a", "c"]) box.change(key, { x: 1 });
  box.receive("a", { version: 2, x: 5 });
  await box.answer(200, { version: 2 });
  assert.deepEqual([box.first().clashes, box.last().key], [["x"], "c"]);
});

test("keepMine sends everything, and can clash again", async () => {
  const box = await inConflict();
  box.keepMine(box.first().number);
  assert.deepEqual(box.last().fields, { x: 1, y: 1 });
  await box.answer(409, { record: { version: 3, x: 6, y: 0 } });
  assert.equal(box.first().state, "conflict");
});

test("takeTheirs sends the rest, if there is any", async () => {
  const box = await inConflict();
  box.takeTheirs(box.first().number);
  assert.deepEqual(box.last().fields, { y: 1 });
  await box.answer(409, { record: { version: 3, x: 5, y: 7 } });
  box.takeTheirs(box.first().number);
  assert.deepEqual(box.queued(), []);
});

test("delays double up to 30 s, and a flush replaces the timer", async () => {
  const box = desk();
  box.change("a", { x: 1 });
  for (const status of [500, 404, 409, 503, 503, 503]) {
    await box.answer(status, { record: RECORDS.a });
    assert.equal(box.timers.size, 1);
    box.flush();
  }
  assert.deepEqual(box.delays, [2000, 4000, 8000, 16000, 30000, 30000]);
});

test("a change does not cut a delay short, and the timer ends it", async () => {
  const box = desk();
  box.change("a", { x: 1 });
  await box.answer(503);
  box.change("b", { x: 1 });
  assert.equal(box.sent.length, 1);
  for (const { action } of [...box.timers]) action();
  assert.equal(box.sent.length, 2);
});

for (const status of [200, 409, 422]) {
  test(`a ${status} puts the delay back to 2 s`, async () => {
    const box = desk();
    for (const key of ["a", "b"]) box.change(key, { x: 1 });
    await box.answer(503);
    box.flush();
    await box.answer(status, { version: 2, record: { version: 2, x: 0 } });
    await box.answer(503);
    assert.deepEqual(box.delays, [2000, 2000]);
  });
}

test("a restart repeats the request that was on its way", () => {
  const box = desk();
  box.change("a", { x: 1 });
  const next = desk(box.saved, { a: { version: 5, x: 0 } });
  next.flush();
  assert.deepEqual(next.sent, box.sent);
  assert.equal(next.get("a").version, 5);
});

test("a restart keeps received copies, and reuses no id", () => {
  const box = desk();
  box.receive("a", { version: 3, x: 9 });
  assert.deepEqual([desk(box.saved).get("a").x, box.changes > 0], [9, true]);
  const used = box.nextId();
  assert.notEqual(desk(box.saved).nextId(), used);
});

test("a conflict that is found before sending is saved and announced", async () => {
  const box = await inConflict();
  assert.equal(desk(box.saved).first().state, "conflict");
  const before = box.changes;
  box.discard(box.first().number);
  assert.ok(box.changes > before);
  assert.deepEqual(desk(box.saved).queued(), []);
});
