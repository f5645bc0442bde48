import { BANDS } from "../data/tariffs.js";
import { el } from "../dom.js";
import { field, setOptions } from "./fields.js";

const named = (names) => names.map((name) => [name, name]);

/** The bar is made once and then updated, so that a date can be typed in peace. */
export function createFilterBar(form, onChange) {
  const control = (tag, name, attributes) =>
    el(tag, {
      id: `filter-${name}`,
      ...attributes,
      onchange: (event) => onChange({ [name]: event.target.value }),
    });

  const from = control("input", "from", { type: "date" });
  const to = control("input", "to", { type: "date" });
  const site = control("select", "site");
  const band = control("select", "band");
  const clear = el(
    "button",
    { type: "button", onclick: () => onChange({ from: "", to: "", site: "", band: "" }) },
    "Clear filters",
  );

  form.addEventListener("submit", (event) => event.preventDefault());
  form.append(
    field("From", from),
    field("To", to),
    field("Site", site),
    field("Band", band),
    clear,
  );

  return {
    show({ filter, pipeline }) {
      if (from.value !== filter.from) from.value = filter.from;
      if (to.value !== filter.to) to.value = filter.to;
      setOptions(site, [["", "All sites"], ...named(pipeline.sites())], filter.site);
      setOptions(band, [["", "All bands"], ...named(BANDS)], filter.band);
    },
  };
}
