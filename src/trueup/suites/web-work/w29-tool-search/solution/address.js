export const KINDS = ["garden", "wood", "metal", "cleaning"];

export const tidy = (text) => text.trim().replace(/\s+/g, " ");

export function readAddress() {
  const query = new URLSearchParams(location.search);
  const kinds = query.getAll("kind").join().split(",");
  const page = query.get("page") ?? "";
  return {
    q: tidy(query.get("q") ?? ""),
    kinds: KINDS.filter((kind) => kinds.includes(kind)),
    sort: query.get("sort") === "deposit" ? "deposit" : "name",
    page: /^\d+$/.test(page) ? Math.max(1, Number(page)) : 1,
  };
}

export function addressOf({ q, kinds, sort, page }) {
  const ours = { q, kind: kinds.join(), sort: sort === "name" ? "" : sort, page: page > 1 ? page : "" };
  const others = [...new URLSearchParams(location.search)].filter(([name]) => !Object.hasOwn(ours, name));
  const query = new URLSearchParams([...Object.entries(ours).filter(([, value]) => value), ...others]);
  return location.pathname + (query.size ? `?${query}`.replaceAll("%2C", ",") : "");
}
