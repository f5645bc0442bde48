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
