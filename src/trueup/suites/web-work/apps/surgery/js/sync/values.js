/** Whether two JSON values have the same content. The order of an object's keys does not count. */
export function same(a, b) {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
  const names = Object.keys(a);
  return names.length === Object.keys(b).length && names.every((name) => same(a[name], b[name]));
}

export function pick(record, names) {
  return Object.fromEntries(names.map((name) => [name, record?.[name]]));
}
