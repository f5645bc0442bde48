/** The state of the page, read from and written to an address like #/meters?site=Mill. */

import { isDate } from "./data/calendar.js";
import { BANDS } from "./data/tariffs.js";

/** These travel from view to view. Other parameters belong to one view. */
const LINKED = ["from", "to", "site", "band"];

export function readAddress(hash) {
  const [path, query = ""] = hash.replace(/^#\/?/, "").split("?");
  return { view: path || "overview", params: Object.fromEntries(new URLSearchParams(query)) };
}

export function writeAddress(view, params) {
  const query = new URLSearchParams(Object.entries(params).filter(([, value]) => value)).toString();
  return query ? `#/${view}?${query}` : `#/${view}`;
}

export function linkedParams(params) {
  return Object.fromEntries(LINKED.map((name) => [name, params[name]]));
}

export function oneOf(value, choices, fallback = "") {
  return choices.includes(value) ? value : fallback;
}

/** The filter that an address asks for. Its period is never empty. */
export function filterOf(params, pipeline) {
  const extent = pipeline.extent();
  const [from, to] = ["from", "to"]
    .map((end) => (isDate(params[end]) ? params[end] : extent[end]))
    .sort();
  return {
    from,
    to,
    site: oneOf(params.site, pipeline.sites()),
    band: oneOf(params.band, BANDS),
    meter: "",
  };
}
