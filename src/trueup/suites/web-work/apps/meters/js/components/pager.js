import { el } from "../dom.js";

const PAGE_SIZE = 8;

/** The rows of the page that the address asks for, and the buttons that turn it. */
export function paged(rows, { params, update }) {
  const count = Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
  const page = Math.min(count, Math.max(1, Number.parseInt(params.page, 10) || 1));
  const turn = (label, to) =>
    el(
      "button",
      { "data-key": label, disabled: to < 1 || to > count, onclick: () => update({ page: to }) },
      label,
    );
  return {
    rows: rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    pager:
      count > 1 &&
      el(
        "div",
        { class: "pager" },
        turn("Previous page", page - 1),
        el("span", {}, `Page ${page} of ${count}`),
        turn("Next page", page + 1),
      ),
  };
}
