import { pick, same } from "./values.js";

const FIRST_DELAY = 2000;
const LONGEST_DELAY = 30000;

export function createOutbox({ records, desk, send, storage, timers, onChange }) {
  const stored = storage.load() ?? { server: {}, log: [], serial: 0 };
  const server = { ...records };
  let { log, serial } = stored;
  let isBusy = false;
  let delay = FIRST_DELAY;
  let timer = null;

  for (const [key, record] of Object.entries(stored.server)) accept(key, record);

  function accept(key, record) {
    if (!server[key] || record.version > server[key].version) server[key] = record;
  }

  function publish() {
    storage.save({ server, log, serial });
    onChange();
  }

  function nextId() {
    serial += 1;
    storage.save({ server, log, serial });
    return `${desk}-${serial}`;
  }

  function get(key) {
    const changes = log.filter((item) => item.key === key);
    if (!server[key] && !changes.length) return undefined;
    return Object.assign({}, server[key], ...changes.map((item) => item.fields));
  }

  function change(key, given) {
    const shown = get(key);
    const names = Object.keys(given).filter((name) => !same(given[name], shown?.[name]));
    if (!names.length) return;
    const fields = structuredClone(pick(given, names));
    const before = pick(shown, names);
    const tail = log.findLast((item) => item.key === key);
    if (tail?.state === "waiting" && !tail.request) {
      tail.before = { ...before, ...pick(tail.before, Object.keys(tail.fields)) };
      tail.fields = { ...tail.fields, ...fields };
    } else {
      serial += 1;
      log.push({ number: serial, key, fields, before, state: "waiting", request: null });
    }
    publish();
    pump();
  }

  function disputed({ key, fields, before }) {
    return Object.keys(fields).filter((name) => {
      const theirs = server[key]?.[name];
      return !same(theirs, before[name]) && !same(theirs, fields[name]);
    });
  }

  function nextToSend() {
    const blocked = new Set();
    for (const item of log) {
      if (item.state !== "waiting") blocked.add(item.key);
      else if (!blocked.has(item.key)) return item;
    }
    return null;
  }

  function drop(item) {
    log = log.filter((other) => other !== item);
  }

  function conclude(item, { status, body }) {
    if (status === 200) {
      const copy = server[item.key];
      if (!copy || body.version >= copy.version) {
        server[item.key] = { ...copy, ...item.fields, version: body.version };
      }
      drop(item);
    } else if (status === 409 && body.record.version > item.request.baseVersion) {
      accept(item.key, body.record);
      item.request = null;
    } else if (status === 422) {
      Object.assign(item, { state: "refused", message: body.message });
    } else {
      return false;
    }
    return true;
  }

  async function pump() {
    if (isBusy || timer !== null) return;
    const item = nextToSend();
    if (!item) return;
    if (!item.request) {
      const clashes = disputed(item);
      if (clashes.length) {
        Object.assign(item, { state: "conflict", clashes });
        publish();
        return pump();
      }
      const id = nextId();
      item.request = { id, baseVersion: server[item.key]?.version ?? 0, fields: item.fields };
      storage.save({ server, log, serial });
    }
    isBusy = true;
    const answer = await send(item.key, item.request).catch(() => ({ status: 0 }));
    isBusy = false;
    if (conclude(item, answer)) {
      delay = FIRST_DELAY;
      publish();
      return pump();
    }
    timer = timers.setTimeout(flush, delay);
    delay = Math.min(delay * 2, LONGEST_DELAY);
  }

  function flush() {
    if (timer !== null) timers.clearTimeout(timer);
    timer = null;
    return pump();
  }

  function resolve(number, decide) {
    const item = log.find((one) => one.number === number);
    if (!item) return;
    decide(item);
    Object.assign(item, { state: "waiting", clashes: [] });
    publish();
    pump();
  }

  return {
    get,
    change,
    flush,
    nextId,
    keys() {
      return [...new Set([...Object.keys(server), ...log.map((item) => item.key)])];
    },
    receive(key, record) {
      accept(key, record);
      publish();
    },
    pending() {
      return log.map(({ number, key, fields, state, clashes = [], message = "" }) => ({
        number,
        key,
        fields,
        state,
        clashes,
        message,
      }));
    },
    keepMine(number) {
      resolve(number, (item) => {
        item.before = { ...item.before, ...pick(server[item.key], item.clashes) };
      });
    },
    takeTheirs(number) {
      resolve(number, (item) => {
        const rest = Object.keys(item.fields).filter((name) => !item.clashes.includes(name));
        item.fields = pick(item.fields, rest);
        if (!rest.length) drop(item);
      });
    },
    discard(number) {
      resolve(number, drop);
    },
  };
}
