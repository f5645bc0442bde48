app: apps/surgery
into:
  start:
  solution:
    - file: js/main.js
      find: "import { diaryView"
      replace: "import { coverView } from \"./views/cover.js\";\nimport { diaryView"
    - file: js/main.js
      find: "  clients: c"
      replace: "  cover: coverView,\n  clients: c"
    - file: js/views/masthead.js
      find: "  { label: \"Clients\""
      replace: "  { label: \"Cover\", screens: [\"cover\"] },\n  { label: \"Clients\""
    - file: js/views/labels.js
      find: "  \"wrong-room\""
      replace: "  away: \"The vet is away then\",\n  \"wrong-room\""
    - file: js/store.js
      find: "  return { practice, outbox, get, all, save, add, refresh };"
      replace: "  return {\n    get practice() {\n      return { ...practice, absences: all(\"absences\").filter((one) => one.status === \"active\") };\n    },\n    outbox,\n    get,\n    all,\n    save,\n    add,\n    refresh,\n  };"
    - file: js/domain/schedule.js
      find: "/** The codes of all"
      replace: "export function isAway(practice, absence, appointment) {\n  const { vet, date } = appointment;\n  if (vet !== absence.vet || date < absence.from || date > absence.until) return false;\n  const leaves = toMinutes(absence.leaves || \"00:00\");\n  return date > absence.from || spanOf(practice, appointment).end > leaves;\n}\n\n/** The codes of all"
    - file: js/domain/schedule.js
      find: "    \"wrong-room\""
      replace: "    away: practice.absences.some((absence) => isAway(practice, absence, wanted)),\n    \"wrong-room\""
    - file: js/main.js
      find: "import { registerView"
      replace: "import { patch } from \"./views/patch.js\";\nimport { registerView"
    - {file: js/main.js, find: "main.replaceChildren(...screen(app)", replace: "patch(main, screen(app)"}
    - file: js/views/dom.js
      find: "  successor?.focus("
      replace: "  if (successor === document.activeElement) return;\n  successor?.focus("
    - {file: js/views/booking.js, find: "onEdit: drawSlots", replace: "onEdit: redraw"}
    - file: js/views/booking.js
      find: |
        function timeStep({ store }, form, turnTo) {
          const slots = h("div", { class: "slots" });

          // Only the slots are drawn again while a date is typed, as a date field cannot get its caret back.
          function drawSlots() {
            const { pet, type, vet, date } = form.values();
            const free = date
              ? freeSlots(store.practice, store.all("appointments"), { pet, type, vet, date })
              : [];
            const buttons = free.map(({ start }) =>
              button(start, () => turnTo(2, { start }), { "data-testid": "slot" }),
            );
            slots.replaceChildren(...(buttons.length ? buttons : ["No free times"]));
          }

          drawSlots();
      replace: |
        function timeStep({ store, redraw }, form, turnTo) {
          const { pet, type, vet, date } = form.values();
          const free = date ? freeSlots(store.practice, store.all("appointments"), { pet, type, vet, date }) : [];
          const buttons = free.map(({ start }) => button(start, () => turnTo(2, { start }), { "data-testid": "slot" }));
          const slots = h("div", { class: "slots" }, buttons.length ? buttons : "No free times");
