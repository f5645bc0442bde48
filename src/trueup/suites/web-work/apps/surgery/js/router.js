/** Addresses are `#/screen`, `#/screen/id` or either with a query. */
export function currentRoute() {
  const [path, query] = location.hash.slice(2).split("?");
  const [screen, id] = path.split("/");
  return { screen: screen || "diary", id, query: Object.fromEntries(new URLSearchParams(query)) };
}

export function href(path, query = {}) {
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  return given.size ? `#/${path}?${given}` : `#/${path}`;
}

export function go(path, query) {
  location.hash = href(path, query);
}
