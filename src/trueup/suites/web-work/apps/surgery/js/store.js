import { fetchChanges, putChange } from "./sync/api.js";
import { createOutbox } from "./sync/outbox.js";

/** The export's lists as one map, by key. */
export function keyed(collections) {
  const entries = Object.entries(collections).flatMap(([name, list]) =>
    list.map((one) => [`${name}/${one.id}`, one]),
  );
  return Object.fromEntries(entries);
}

/** The records as the desk sees them. Lists are kept until something changes. */
export function createStore({ practice, records }, storage, onChange) {
  const lists = new Map();
  const outbox = createOutbox({
    records: keyed(records),
    desk: practice.desk,
    send: putChange,
    storage,
    timers: window,
    onChange() {
      lists.clear();
      onChange();
    },
  });

  function get(collection, id) {
    const record = outbox.get(`${collection}/${id}`);
    return record && { ...record, id };
  }

  function all(collection) {
    if (!lists.has(collection)) {
      const keys = outbox.keys().filter((key) => key.startsWith(`${collection}/`));
      lists.set(
        collection,
        keys.map((key) => get(...key.split("/"))),
      );
    }
    return lists.get(collection);
  }

  function save(collection, id, fields) {
    outbox.change(`${collection}/${id}`, fields);
  }

  function add(collection, fields) {
    const id = outbox.nextId();
    save(collection, id, fields);
    return id;
  }

  async function refresh() {
    const changes = await fetchChanges();
    for (const [key, record] of Object.entries(changes)) outbox.receive(key, record);
  }

  return { practice, outbox, get, all, save, add, refresh };
}
