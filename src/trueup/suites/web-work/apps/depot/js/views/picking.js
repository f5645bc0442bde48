import { postShipment } from "../api.js";
import { shortOf } from "../domain/allocation.js";
import { findProduct } from "../domain/catalogue.js";
import { findOrder, shipOrder } from "../domain/orders.js";
import { pickList } from "../domain/picking.js";
import { go } from "../router.js";
import { card, heading, table } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { notify, refuse } from "../ui/notice.js";

// Ticks last until the page is reloaded, and are no part of undo.
const ticks = new Set();

function tickKey(order, pick) {
  return [order.id, pick.sku, pick.location, pick.quantity].join("_");
}

async function ship(store, order, picks) {
  // The desk is locked meanwhile, so that what was sent is what is booked.
  document.body.inert = true;
  try {
    const { tracking } = await postShipment(order, picks);
    store.settle((draft) => shipOrder(draft, order.id, tracking));
    notify(`Shipped order ${order.id}`);
    go("order", order.id);
  } catch {
    refuse("The carrier could not be booked");
  } finally {
    document.body.inert = false;
  }
}

export function pickingView({ state, store, route, render }) {
  const order = findOrder(state, Number(route.id));
  if (order?.status !== "confirmed") return null;
  const picks = pickList(state, order.id);
  const short = shortOf(state, order.id);
  const ready = short === 0 && picks.every((pick) => ticks.has(tickKey(order, pick)));

  function tick(pick) {
    const key = tickKey(order, pick);
    function onchange() {
      if (!ticks.delete(key)) ticks.add(key);
      render();
    }
    return h("input", {
      type: "checkbox",
      id: `tick-${key}`,
      "aria-label": `Picked ${pick.sku} from ${pick.location}`,
      checked: ticks.has(key),
      onchange,
    });
  }
  const columns = [
    { title: "Location", cell: (pick) => pick.location },
    { title: "SKU", cell: (pick) => pick.sku },
    { title: "Units", number: true, cell: (pick) => pick.quantity },
    { title: "Name", cell: (pick) => findProduct(state, pick.sku).name },
    { title: "Picked", cell: tick },
  ];
  return [
    heading(
      `Pick order ${order.id}`,
      button("Ship", () => ship(store, order, picks), { class: "primary", disabled: !ready }),
    ),
    short > 0 && h("p", { class: "problems" }, `${short} short`),
    card(null, table("pick", columns, picks, "Nothing can be picked")),
  ];
}
