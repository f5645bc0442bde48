import { applyCounts, readCounts } from "../domain/counts.js";
import { Refusal } from "../domain/refusal.js";
import { card, heading } from "../ui/blocks.js";
import { h } from "../ui/dom.js";
import { textField } from "../ui/forms.js";
import { refuse } from "../ui/notice.js";

export function countsView({ store, act }) {
  const list = h("ul", { class: "problems" });

  async function onchange(event) {
    const [file] = event.target.files;
    if (!file) return;
    const text = await file.text();
    // Cleared, so that the same file can be chosen again once it is corrected.
    event.target.value = "";
    list.replaceChildren();
    try {
      const { counts, problems } = readCounts(store.state, text);
      list.append(...problems.map((problem) => h("li", { "data-testid": "problem" }, problem)));
      if (problems.length > 0) throw new Refusal("Nothing was imported");
      act(`Imported ${file.name}`, (draft) => applyCounts(draft, counts));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refuse(error.message);
    }
  }

  return [
    heading("Stock counts"),
    card(
      "Import a count",
      h("p", { class: "muted" }, "A CSV file with the columns sku, location and count."),
      textField("Count file", "file", { type: "file", accept: ".csv", onchange }),
      list,
    ),
  ];
}
