import { filterOf, linkedParams, readAddress, writeAddress } from "./address.js";
import { createFilterBar } from "./components/filters.js";
import { el, keepingFocus } from "./dom.js";
import { exportTable } from "./export.js";
import { createStore } from "./store.js";
import * as compare from "./views/compare.js";
import * as coverage from "./views/coverage.js";
import * as meter from "./views/meter.js";
import * as meters from "./views/meters.js";
import * as overview from "./views/overview.js";
import * as profile from "./views/profile.js";
import * as tariffs from "./views/tariffs.js";

const VIEWS = { overview, meters, meter, compare, profile, coverage, tariffs };
const TABS = ["overview", "meters", "compare", "profile", "coverage", "tariffs"];

const byId = (id) => document.getElementById(id);
const store = createStore(draw);
const filterBar = createFilterBar(byId("filters"), (changes) =>
  currentContext().update({ ...changes, page: "" }),
);
let drawing = new AbortController();

function go(address) {
  if (address !== location.hash) history.pushState(null, "", address);
  draw();
}

/** All that a view needs. Its `signal` is aborted when the view is next drawn or left. */
function currentContext() {
  const address = readAddress(location.hash);
  const view = Object.hasOwn(VIEWS, address.view) ? address.view : "overview";
  const { params } = address;
  return {
    view,
    params,
    store,
    pipeline: store.pipeline,
    filter: filterOf(params, store.pipeline),
    signal: drawing.signal,
    update: (changes) => go(writeAddress(view, { ...params, ...changes })),
    linkTo: (other, more = {}) => writeAddress(other, { ...linkedParams(params), ...more }),
  };
}

function tabs(context) {
  return TABS.map((name) =>
    el(
      "a",
      {
        href: context.linkTo(name),
        "aria-current": name === context.view && "page",
        "data-key": `tab ${name}`,
      },
      VIEWS[name].title(context),
    ),
  );
}

function exportCurrent() {
  const context = currentContext();
  exportTable(context.view, context.filter, VIEWS[context.view].table(context));
}

const undoButton = el("button", { onclick: store.undo }, "Undo correction");
byId("actions").append(
  undoButton,
  el("button", { onclick: store.refresh }, "Refresh"),
  el("button", { onclick: exportCurrent }, "Export CSV"),
);

function draw(notice = "") {
  byId("notice").textContent = notice;
  undoButton.disabled = !store.canUndo();
  if (!store.pipeline.meters().length) return;

  drawing.abort();
  drawing = new AbortController();
  const context = currentContext();
  const view = VIEWS[context.view];
  byId("title").textContent = view.title(context);
  document.title = `${view.title(context)} · Brightwell Energy`;
  keepingFocus(() => {
    filterBar.show(context);
    byId("tabs").replaceChildren(...tabs(context));
    byId("view").replaceChildren(...view.render(context));
  });
}

window.addEventListener("popstate", () => draw());
store.refresh();
