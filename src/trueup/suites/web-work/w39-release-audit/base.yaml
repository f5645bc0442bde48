app: apps/surgery
into:
  input/app:
    - file: js/domain/dates.js
      find: "Date.UTC(year, month + months, 0)"
      replace: "Date.UTC(year, (month + months) % 12 || 12, 0)"
    - file: js/domain/dates.js
      find: "WEEKDAYS[new Date(date).getUTCDay()]"
      replace: "WEEKDAYS[(Date.parse(date) / DAY + 4) % 7]"
    - file: js/domain/money.js
      find: "Math.sign(amount) * Math.round(Math.abs(amount) / by)"
      replace: "Math.trunc(amount / by + Math.sign(amount) / 2)"
    - file: js/domain/billing.js
      find: "divide(price * Math.round(quantity * 100), 100)"
      replace: "divide(price * Math.trunc(quantity * 100), 100)"
    - file: js/domain/billing.js
      find: "  return invoice.plan && line.kind === \"service\" ? divide(lineAmount(line) * PLAN_PERCENT, 100) : 0;"
      replace: "  const amount = lineAmount(line);\n  const percent = invoice.plan && line.kind === \"service\" ? PLAN_PERCENT : 0;\n  return amount - divide(amount * (100 - percent), 100);"
    - file: js/domain/billing.js
      find: "today > dueDate(invoice)"
      replace: "addDays(today, -1) >= dueDate(invoice)"
    - file: js/domain/schedule.js
      find: "other.start < end && start < other.end"
      replace: "Math.max(start, other.start) < Math.min(end, other.end)"
    - file: js/domain/schedule.js
      find: "Math.ceil(opens / SLOT_MINUTES) * SLOT_MINUTES"
      replace: "opens - (opens % SLOT_MINUTES)"
    - file: js/domain/series.js
      find: "byTime(other, visit) > 0"
      replace: "other.date > visit.date"
    - file: js/domain/series.js
      find: "{ byTime, roomFor }"
      replace: "{ roomFor }"
    - file: js/domain/reminders.js
      find: "isLive(one)"
      replace: "one.status === \"booked\""
    - file: js/domain/reminders.js
      find: "import { isLive } from \"./schedule.js\";\n"
    - file: js/domain/reminders.js
      find: "  const latest = new Map();\n  for (const { vaccine, date } of pet.doses) {\n    if (date > (latest.get(vaccine) ?? \"\")) latest.set(vaccine, date);\n  }\n  return [...latest];"
      replace: "  const doses = pet.doses.toSorted((a, b) => a.date.localeCompare(b.date));\n  return [...new Map(doses.map(({ vaccine, date }) => [vaccine, date]))];"
    - file: js/domain/reminders.js
      find: "      if (due <= horizon)\n        reminders"
      replace: "      if (due > horizon) break;\n      reminders"
    - file: js/sync/outbox.js
      find: "{ ...seen, ...pick(newest.seen, Object.keys(newest.fields)) }"
      replace: "{ ...pick(copies[key], names), ...newest.seen }"
    - file: js/sync/outbox.js
      find: "      if (entry.state !== \"waiting\") held.add(entry.key);\n      else if (!held.has(entry.key)) return entry;"
      replace: "      if (entry.state === \"waiting\" && !held.has(entry.key)) return entry;\n      if (entry.state === \"conflict\") held.add(entry.key);"
    - file: js/sync/outbox.js
      find: "      if (!copy || body.version >= copy.version) {\n        copies[entry.key] = { ...copy, ...entry.fields, version: body.version };\n      }"
      replace: "      const version = Math.max(body.version, copy?.version ?? 0);\n      copies[entry.key] = { ...copy, ...entry.fields, version };"
    - file: js/sync/outbox.js
      find: "if (!copies[key] || record.version > copies[key].version) copies"
      replace: "if (record.version > (copies[key]?.version ?? 0)) copies"
    - file: js/sync/outbox.js
      find: "Math.min(delay * 2, LONGEST_DELAY)"
      replace: "delay * 2 < LONGEST_DELAY ? delay * 2 : LONGEST_DELAY"
