import { findLocation } from "../domain/catalogue.js";
import { cover, stockHistory } from "../domain/history.js";
import { href } from "../router.js";
import { card, table } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { selectField } from "../ui/forms.js";

const TALLEST = 220;
const BASELINE = 244;
const STEP = 60;

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function chart(weeks, isLow) {
  const most = Math.max(1, ...weeks.map((week) => week.close));
  const marks = weeks.flatMap(({ monday, close }, index) => {
    const x = (index + 0.5) * STEP;
    const label = svg("text", { x, y: BASELINE + 18 }, monday.slice(5));
    if (close === null) return [label];
    const height = (close / most) * TALLEST;
    const style = `fill: var(${isLow(close) ? "--warn" : "--brand"})`;
    return [
      svg("rect", {
        "data-testid": "bar",
        x: x - 20,
        y: BASELINE - height,
        width: 40,
        height,
        style,
      }),
      svg("text", { x, y: BASELINE - height - 6 }, close),
      label,
    ];
  });
  const viewBox = `0 0 ${weeks.length * STEP} ${BASELINE + 24}`;
  return svg(
    "svg",
    { class: "chart", viewBox, role: "img", "aria-label": "Stock by week" },
    ...marks,
  );
}

export function historyCard(state, product, route, render) {
  const at = findLocation(state, route.params.get("at"))?.id ?? "";
  const weeks = stockHistory(state, product.sku, at);
  const lasts = cover(state, product);

  function onchange({ target }) {
    const search = target.value && `?${new URLSearchParams({ at: target.value })}`;
    history.replaceState(null, "", href("product", product.sku) + search);
    render();
  }
  const options = [["", "All on hand"], ...state.locations.map(({ id }) => [id, id])];
  const figure = (title, key) => ({ title, number: true, cell: (week) => week[key] ?? "?" });
  const columns = [
    { title: "Week", cell: (week) => week.monday },
    figure("In", "added"),
    figure("Out", "taken"),
    figure("Close", "close"),
  ];
  const coverText = lasts === null ? "No recent sales" : `${lasts.toFixed(1)} weeks`;
  return card(
    "Stock by week",
    h(
      "div",
      { class: "row row--spread" },
      selectField("History of", "at", options, { value: at, onchange }),
      h("p", {}, "Cover: ", h("strong", { "data-testid": "cover" }, coverText)),
    ),
    h(
      "div",
      { class: "columns" },
      chart(weeks, (close) => !at && close <= product.reorderAt),
      table("week", columns, weeks),
    ),
  );
}
