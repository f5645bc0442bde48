import { postReturn } from "../api.js";
import { formatMoney } from "../domain/money.js";
import { parseWhole, Refusal } from "../domain/refusal.js";
import { bookReturn, planReturn, takesReturns } from "../domain/returns.js";
import { card } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { form, textField } from "../ui/forms.js";
import { notify, refuse } from "../ui/notice.js";

// What is typed, by order, so that it outlives a render and a visit to another page.
const drafts = new Map();

async function send(store, order, typed) {
  const units = (id) => parseWhole(typed[id]?.trim() || "0");
  const entered = order.lines.map(({ sku }) => ({
    sku,
    good: units(`Good-${sku}`),
    damaged: units(`Damaged-${sku}`),
  }));
  try {
    const request = planReturn(order, entered);
    document.body.inert = true;
    const { note } = await postReturn(request);
    drafts.delete(order.id);
    store.settle((draft) => bookReturn(draft, request, note));
    notify(`Booked ${note}`);
  } catch (error) {
    refuse(error instanceof Refusal ? error.message : "The return could not be booked");
  } finally {
    document.body.inert = false;
  }
}

function returnForm(store, order) {
  const typed = drafts.get(order.id) ?? {};
  drafts.set(order.id, typed);
  function field(condition, sku) {
    const id = `${condition}-${sku}`;
    function oninput(event) {
      typed[id] = event.target.value;
    }
    return textField(`${condition} ${sku}`, id, {
      inputmode: "numeric",
      value: typed[id],
      oninput,
    });
  }
  const fields = order.lines.flatMap(({ sku }) => [field("Good", sku), field("Damaged", sku)]);
  return form("Book return", fields, () => send(store, order, typed));
}

export function returnsCard({ state, store }, order) {
  const notes = (order.returns ?? []).map(({ note, credit }) =>
    h("p", { "data-testid": "credit" }, `${note} ${formatMoney(credit)}`),
  );
  const closed = h("p", { class: "muted" }, "Returns are closed");
  return card("Returns", notes, takesReturns(state, order) ? returnForm(store, order) : closed);
}
