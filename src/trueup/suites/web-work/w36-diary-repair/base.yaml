app: apps/surgery
into:
  start:
    - file: js/domain/schedule.js
      find: " && isLive(other))"
      replace: ")"
    - file: js/domain/schedule.js
      find: "other.start < clean &&"
      replace: "other.start < end &&"
    - file: js/domain/series.js
      find: "roomFor(practice, appointments, visit)"
      replace: "roomFor(practice, appointments, first)"
    - file: js/views/appointment.js
      find: "return objection(store, wanted) || store"
      replace: "const moved = { ...appointment, date: wanted.date, start: wanted.start };\n    return objection(store, moved) || store"
    - file: js/views/appointment.js
      find: "const message = objection(store, appointment);"
      replace: "const message = appointment.date < store.practice.today ? problemText([\"past\"]) : \"\";"
    - file: js/views/booking.js
      find: "const { pet, type, vet, date } = form"
      replace: "const { type, vet, date } = form"
    - file: js/views/booking.js
      find: "{ pet, type, vet, date })"
      replace: "{ type, vet, date })"
    - file: js/domain/dates.js
      find: "/** A day that the month lacks becomes its last. */\n"
    - file: js/domain/dates.js
      find: "  const lastDay = new Date(Date.UTC(year, month + months, 0)).getUTCDate();\n"
    - file: js/domain/dates.js
      find: "Math.min(day, lastDay)"
      replace: "day"
    - file: js/domain/series.js
      find: "  return Array.from({ length: visits }, (_, count) => STEPS[repeat](first, count));"
      replace: "  const dates = [first];\n  while (dates.length < visits) dates.push(STEPS[repeat](dates.at(-1), 1));\n  return dates;"
    - file: js/views/booking.js
      find: "store.outbox.nextId()"
      replace: "`${pet}-${repeat}`"
    - file: js/domain/money.js
      find: "/** To the nearest whole number, with halves away from zero. */"
      replace: "/** To the nearest whole number. */"
    - file: js/domain/money.js
      find: "Math.sign(amount) * Math.round(Math.abs(amount) / by)"
      replace: "Math.round(amount / by)"
    - file: js/domain/billing.js
      find: "divide(price * Math.round(quantity * 100), 100)"
      replace: "divide(price * quantity, 1)"
    - file: js/domain/money.js
      find: ".padEnd(2"
      replace: ".padStart(2"
    - file: js/domain/billing.js
      find: "export function balance(invoices) {\n  return sum(invoices.map((invoice) => totals(invoice).owed));"
      replace: "const owedByVersion = new Map();\n\nfunction owedOn(invoice) {\n  const key = `${invoice.id}@${invoice.version}`;\n  if (!owedByVersion.has(key)) owedByVersion.set(key, totals(invoice).owed);\n  return owedByVersion.get(key);\n}\n\nexport function balance(invoices) {\n  return sum(invoices.map(owedOn));"
    - file: js/domain/reminders.js
      find: "if (date > (latest.get(vaccine) ?? \"\")) latest"
      replace: "latest"
  solution:
    - file: js/views/appointment.js
      find: "function objection(store, wanted) {\n"
      replace: "function objection(store, wanted) {\n  if (store.get(\"pets\", wanted.pet).status === \"died\") return \"The pet has died.\";\n"
    - file: js/views/booking.js
      find: "  function book() {\n"
      replace: "  function book() {\n    if (store.get(\"pets\", pet).status === \"died\") return \"The pet has died.\";\n"
    - file: js/views/client.js
      find: "    app.store.save(\"pets\", pet.id, fields);\n"
      replace: "    app.store.save(\"pets\", pet.id, fields);\n    if (fields.status === \"died\") cancelVisits(app.store, pet);\n"
    - file: js/views/client.js
      find: "function petCard("
      replace: "function cancelVisits(store, pet) {\n  for (const visit of store.all(\"appointments\")) {\n    if (visit.pet === pet.id && visit.status === \"booked\" && visit.date >= store.practice.today) {\n      store.save(\"appointments\", visit.id, { status: \"cancelled\" });\n    }\n  }\n}\n\nfunction petCard("
