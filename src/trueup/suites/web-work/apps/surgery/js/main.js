import { createDrafts } from "./drafts.js";
import { currentRoute } from "./router.js";
import { jsonStorage } from "./storage.js";
import { createStore } from "./store.js";
import { loadExport } from "./sync/api.js";
import { appointmentView } from "./views/appointment.js";
import { bookingView } from "./views/booking.js";
import { clientView } from "./views/client.js";
import { clientsView } from "./views/clients.js";
import { diaryView } from "./views/diary.js";
import { h, keepingFocus, notFound } from "./views/dom.js";
import { invoiceView } from "./views/invoice.js";
import { invoicesView } from "./views/invoices.js";
import { masthead } from "./views/masthead.js";
import { outboxView } from "./views/outbox.js";
import { registerView } from "./views/register.js";
import { remindersView } from "./views/reminders.js";
import { takingsView } from "./views/takings.js";

const SCREENS = {
  diary: diaryView,
  appointment: appointmentView,
  book: bookingView,
  clients: clientsView,
  client: clientView,
  register: registerView,
  reminders: remindersView,
  invoices: invoicesView,
  invoice: invoiceView,
  takings: takingsView,
  outbox: outboxView,
};

const main = document.querySelector("main");

function start(data) {
  const store = createStore(data, jsonStorage("surgery.outbox"), redraw);
  const drafts = createDrafts(jsonStorage("surgery.drafts"));
  const errors = new Map();

  function redraw() {
    const route = currentRoute();
    const app = { store, drafts, errors, route, redraw };
    const screen = SCREENS[route.screen] ?? notFound;
    keepingFocus(() => {
      document.querySelector(".masthead").replaceChildren(...masthead(app));
      main.replaceChildren(...screen(app).filter(Boolean));
    });
    document.title = `${main.querySelector("h1").textContent} · Alder Lane Vets`;
  }

  addEventListener("hashchange", () => {
    errors.clear();
    redraw();
  });
  addEventListener("online", () => store.outbox.flush());
  redraw();
  store.outbox.flush();
}

loadExport().then(start, () => {
  main.replaceChildren(
    h("p", { class: "error", role: "alert" }, "The morning's export could not be read."),
  );
});
