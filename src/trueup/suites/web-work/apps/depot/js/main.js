import { fetchSnapshot } from "./api.js";
import { Refusal } from "./domain/refusal.js";
import { currentRoute } from "./router.js";
import { loadDesk, saveDesk } from "./storage.js";
import { createStore } from "./store.js";
import { h, replaceKeepingFocus } from "./ui/dom.js";
import { notify, refuse } from "./ui/notice.js";
import { buyingView } from "./views/buying.js";
import { catalogueView } from "./views/catalogue.js";
import { countsView } from "./views/counts.js";
import { customerView } from "./views/customer.js";
import { customersView } from "./views/customers.js";
import { ledgerView } from "./views/ledger.js";
import { locationView } from "./views/location.js";
import { locationsView } from "./views/locations.js";
import { orderView } from "./views/order.js";
import { ordersView } from "./views/orders.js";
import { overviewView } from "./views/overview.js";
import { pickingView } from "./views/picking.js";
import { productView } from "./views/product.js";

const VIEWS = new Map([
  ["", overviewView],
  ["catalogue", catalogueView],
  ["product", productView],
  ["orders", ordersView],
  ["order", orderView],
  ["picking", pickingView],
  ["customers", customersView],
  ["customer", customerView],
  ["buying", buyingView],
  ["locations", locationsView],
  ["location", locationView],
  ["counts", countsView],
  ["ledger", ledgerView],
]);
const SECTIONS = {
  product: "catalogue",
  order: "orders",
  picking: "orders",
  customer: "customers",
  location: "locations",
};

const main = document.querySelector("main");
const undoButton = document.querySelector("#undo");
const redoButton = document.querySelector("#redo");

function start(snapshot) {
  const store = createStore(snapshot, saveDesk);

  /** Runs a command and says how it went. Returns false if it was refused. */
  function act(label, command) {
    try {
      notify(store.run(label, command) ? label : "Nothing changed");
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refuse(error.message);
      return false;
    }
  }

  function render() {
    const route = currentRoute();
    const page = VIEWS.get(route.name)?.({ state: store.state, store, route, act, render });
    replaceKeepingFocus(main, page ?? [h("h1", {}, "Not found")]);
    document.title = `${main.querySelector("h1").textContent} · Depot`;
    undoButton.disabled = !store.canUndo;
    redoButton.disabled = !store.canRedo;
    for (const link of document.querySelectorAll(".sidebar a")) {
      link.ariaCurrent = link.hash === `#/${SECTIONS[route.name] ?? route.name}` ? "page" : null;
    }
  }

  undoButton.addEventListener("click", () => notify(`Undone: ${store.undo()}`));
  redoButton.addEventListener("click", () => notify(`Redone: ${store.redo()}`));
  document.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    if (document.body.inert || event.target.matches("input[type=text], input[type=search]")) return;
    event.preventDefault();
    (event.shiftKey ? redoButton : undoButton).click();
  });
  window.addEventListener("hashchange", render);
  store.subscribe(render);
  render();
}

try {
  start(loadDesk() ?? (await fetchSnapshot()));
} catch (error) {
  main.replaceChildren(h("h1", {}, "The depot could not be loaded"), h("p", {}, error.message));
}
