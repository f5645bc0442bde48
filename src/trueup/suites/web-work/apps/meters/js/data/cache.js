/** Keeps results until what they were made from changes. A Map's order serves as the order of use. */
export function createCache(capacity) {
  const entries = new Map();

  return {
    get(key, tags, compute) {
      const entry = entries.get(key) ?? { tags: new Set(tags), value: compute() };
      entries.delete(key);
      entries.set(key, entry);
      if (entries.size > capacity) {
        entries.delete(entries.keys().next().value);
      }
      return entry.value;
    },

    invalidate(tag) {
      const stale = [...entries].filter(([, entry]) => entry.tags.has(tag));
      for (const [key] of stale) {
        entries.delete(key);
      }
      return stale.length;
    },

    clear() {
      entries.clear();
    },

    get size() {
      return entries.size;
    },
  };
}
