/** `#/order/1042?tab=lines` is the name "order", the id "1042" and its params. */
export function currentRoute() {
  const [path, search = ""] = location.hash.slice(2).split("?");
  const [name, id = ""] = path.split("/");
  return { name, id: decodeURIComponent(id), params: new URLSearchParams(search) };
}

export function href(name, id) {
  return `#/${name}/${encodeURIComponent(id)}`;
}

export function go(name, id) {
  location.hash = href(name, id);
}

/** Changes the params without adding to the browser's history. The caller renders. */
export function replaceParams(params) {
  const search = params.toString();
  history.replaceState(null, "", `#/${currentRoute().name}${search ? `?${search}` : ""}`);
}
