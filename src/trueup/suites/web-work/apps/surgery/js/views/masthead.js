import { href } from "../router.js";
import { button, h } from "./dom.js";

const SECTIONS = [
  { label: "Diary", screens: ["diary", "appointment"] },
  { label: "Book", screens: ["book"] },
  { label: "Clients", screens: ["clients", "client", "register"] },
  { label: "Reminders", screens: ["reminders"] },
  { label: "Invoices", screens: ["invoices", "invoice"] },
  { label: "Takings", screens: ["takings"] },
  { label: "Outbox", screens: ["outbox"] },
];

function syncText(pending) {
  const stuck = pending.filter((entry) => entry.state !== "waiting").length;
  if (stuck) return `${stuck} to settle`;
  return pending.length ? `${pending.length} waiting` : "All saved";
}

export function masthead({ store, route, errors, redraw }) {
  const links = SECTIONS.map(({ label, screens }) =>
    h(
      "a",
      {
        id: `nav:${label}`,
        href: href(screens[0]),
        "aria-current": screens.includes(route.screen) && "page",
      },
      label,
    ),
  );

  async function refresh() {
    errors.delete("refresh");
    await store.refresh().catch(() => errors.set("refresh", "No connection"));
    redraw();
  }

  return [
    h("strong", { class: "brand" }, store.practice.name),
    h("nav", { "aria-label": "Sections" }, links),
    h(
      "span",
      { role: "status", "data-testid": "sync" },
      errors.get("refresh") ?? syncText(store.outbox.pending()),
    ),
    button("Refresh", refresh),
  ];
}
