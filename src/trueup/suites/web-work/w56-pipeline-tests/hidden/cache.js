export function createCache(limit) {
  let kept = [];
  return {
    get(key, tags, compute) {
      const hit = kept.find((one) => one.key === key);
      if (hit) {
        kept = [...kept.filter((one) => one !== hit), hit];
        return hit.value;
      }
      const labels = [...tags];
      const value = compute();
      kept = [...kept.filter((one) => one.key !== key), { key, labels, value }];
      if (kept.length > limit) kept.shift();
      return value;
    },
    invalidate(tag) {
      const before = kept.length;
      kept = kept.filter((one) => !one.labels.includes(tag));
      return before - kept.length;
    },
    clear() {
      kept = [];
    },
    get size() {
      return kept.length;
    },
  };
}
