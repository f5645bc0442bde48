import { pick, same } from "./values.js";

const FIRST_DELAY = 2000;
const LONGEST_DELAY = 30000;

/** The queue of changes that the server has not confirmed. docs/sync.md gives its rules. */
export function createOutbox({ records, desk, send, storage, timers, onChange }) {
  const stored = storage.load() ?? { copies: {}, queue: [], counter: 0 };
  const copies = { ...records };
  let { queue, counter } = stored;
  let isSending = false;
  let delay = FIRST_DELAY;
  let timer = null;

  for (const [key, record] of Object.entries(stored.copies)) adopt(key, record);

  function adopt(key, record) {
    if (!copies[key] || record.version > copies[key].version) copies[key] = record;
  }

  function commit() {
    storage.save({ copies, queue, counter });
    onChange();
  }

  function nextId() {
    counter += 1;
    storage.save({ copies, queue, counter });
    return `${desk}-${counter}`;
  }

  function get(key) {
    const changes = queue.filter((entry) => entry.key === key);
    if (!copies[key] && !changes.length) return undefined;
    return Object.assign({}, copies[key], ...changes.map((entry) => entry.fields));
  }

  function change(key, given) {
    const shown = get(key);
    const names = Object.keys(given).filter((name) => !same(given[name], shown?.[name]));
    if (!names.length) return;
    const fields = structuredClone(pick(given, names));
    const seen = pick(shown, names);
    const newest = queue.findLast((entry) => entry.key === key);
    if (newest?.state === "waiting" && !newest.request) {
      newest.seen = { ...seen, ...pick(newest.seen, Object.keys(newest.fields)) };
      newest.fields = { ...newest.fields, ...fields };
    } else {
      counter += 1;
      queue.push({ number: counter, key, fields, seen, state: "waiting", request: null });
    }
    commit();
    run();
  }

  function clashesOf({ key, fields, seen }) {
    return Object.keys(fields).filter((name) => {
      const theirs = copies[key]?.[name];
      return !same(theirs, seen[name]) && !same(theirs, fields[name]);
    });
  }

  function nextToSend() {
    const held = new Set();
    for (const entry of queue) {
      if (entry.state !== "waiting") held.add(entry.key);
      else if (!held.has(entry.key)) return entry;
    }
    return null;
  }

  function drop(entry) {
    queue = queue.filter((other) => other !== entry);
  }

  /** Act on the server's answer. Returns false if it settles nothing. */
  function settle(entry, { status, body }) {
    if (status === 200) {
      const copy = copies[entry.key];
      if (!copy || body.version >= copy.version) {
        copies[entry.key] = { ...copy, ...entry.fields, version: body.version };
      }
      drop(entry);
    } else if (status === 409 && body.record.version > entry.request.baseVersion) {
      adopt(entry.key, body.record);
      entry.request = null;
    } else if (status === 422) {
      Object.assign(entry, { state: "refused", message: body.message });
    } else {
      return false;
    }
    return true;
  }

  async function run() {
    if (isSending || timer !== null) return;
    const entry = nextToSend();
    if (!entry) return;
    if (!entry.request) {
      const clashes = clashesOf(entry);
      if (clashes.length) {
        Object.assign(entry, { state: "conflict", clashes });
        commit();
        return run();
      }
      const id = nextId();
      entry.request = { id, baseVersion: copies[entry.key]?.version ?? 0, fields: entry.fields };
      storage.save({ copies, queue, counter });
    }
    isSending = true;
    const answer = await send(entry.key, entry.request).catch(() => ({ status: 0 }));
    isSending = false;
    if (settle(entry, answer)) {
      delay = FIRST_DELAY;
      commit();
      return run();
    }
    timer = timers.setTimeout(flush, delay);
    delay = Math.min(delay * 2, LONGEST_DELAY);
  }

  function flush() {
    if (timer !== null) timers.clearTimeout(timer);
    timer = null;
    return run();
  }

  function resolve(number, decide) {
    const entry = queue.find((one) => one.number === number);
    if (!entry) return;
    decide(entry);
    Object.assign(entry, { state: "waiting", clashes: [] });
    commit();
    run();
  }

  return {
    get,
    change,
    flush,
    nextId,
    keys() {
      return [...new Set([...Object.keys(copies), ...queue.map((entry) => entry.key)])];
    },
    receive(key, record) {
      adopt(key, record);
      commit();
    },
    pending() {
      return queue.map(({ number, key, fields, state, clashes = [], message = "" }) => ({
        number,
        key,
        fields,
        state,
        clashes,
        message,
      }));
    },
    keepMine(number) {
      resolve(number, (entry) => {
        entry.seen = { ...entry.seen, ...pick(copies[entry.key], entry.clashes) };
      });
    },
    takeTheirs(number) {
      resolve(number, (entry) => {
        const rest = Object.keys(entry.fields).filter((name) => !entry.clashes.includes(name));
        entry.fields = pick(entry.fields, rest);
        if (!rest.length) drop(entry);
      });
    },
    discard(number) {
      resolve(number, drop);
    },
  };
}
