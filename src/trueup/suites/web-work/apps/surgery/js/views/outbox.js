import { badge, button, h, pageHead, table } from "./dom.js";

function describe(fields) {
  return Object.keys(fields)
    .map((name) => `${name}: ${typeof fields[name] === "object" ? "changed" : fields[name]}`)
    .join(", ");
}

function remedies(outbox, { number, key, state, clashes, message }) {
  const remedy = (label, act) =>
    button(label, () => act(number), { "aria-label": `${label} for ${key}` });
  if (state === "conflict") {
    return [
      `Someone else changed: ${clashes.join(", ")}`,
      remedy("Keep mine", outbox.keepMine),
      remedy("Take theirs", outbox.takeTheirs),
    ];
  }
  return state === "refused" ? [message, remedy("Discard", outbox.discard)] : [];
}

export function outboxView({ store: { outbox } }) {
  const rows = outbox
    .pending()
    .map((entry) => [
      entry.key,
      describe(entry.fields),
      badge(entry.state),
      h("div", { class: "row" }, remedies(outbox, entry)),
    ]);
  return [
    pageHead(
      "Outbox",
      button("Send now", () => outbox.flush()),
    ),
    table(
      "change",
      ["Record", "Change", "State", "Action"],
      rows,
      "Everything has reached the server.",
    ),
  ];
}
