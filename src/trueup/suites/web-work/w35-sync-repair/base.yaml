app: apps/surgery
into:
  start:
    - file: js/sync/outbox.js
      find: "{ ...copy, ...entry.fields, version: body.version }"
      replace: "{ ...entry.fields, ...copy, version: body.version }"
    - file: js/views/form.js
      find: "{ [name]: control.value }"
      replace: "{ ...values(), [name]: control.value }"
    - file: js/views/form.js
      find: "{ [name]: value }"
      replace: "{ ...values(), [name]: value }"
    - file: js/sync/outbox.js
      find: "const clashes = clashesOf(entry);"
      replace: "const clashes = entry.isStale ? clashesOf(entry) : [];"
    - file: js/sync/outbox.js
      find: "      entry.request = null;"
      replace: "      Object.assign(entry, { request: null, isStale: true });"
    - file: js/sync/outbox.js
      find: " && !newest.request"
    - file: js/sync/outbox.js
      find: "      storage.save({ copies, queue, counter });\n    }\n    isSending"
      replace: "    }\n    isSending"
    - file: js/sync/outbox.js
      find: "  let { queue, counter } = stored;"
      replace: "  let { queue } = stored;\n  let counter = Math.max(0, ...queue.map((entry) => entry.number));"
    - file: js/sync/outbox.js
      find: "{ ...seen, ...pick(newest.seen, Object.keys(newest.fields)) }"
      replace: "{ ...newest.seen, ...seen }"
    - file: js/sync/outbox.js
      find: " && !same(theirs, fields[name])"
    - file: js/sync/outbox.js
      find: "  function nextToSend() {\n    const held = new Set();\n    for (const entry of queue) {\n      if (entry.state !== \"waiting\") held.add(entry.key);\n      else if (!held.has(entry.key)) return entry;\n    }\n    return null;"
      replace: "  function nextToSend() {\n    return queue.find((entry) => entry.state === \"waiting\");"
    - file: js/views/appointment.js
      find: "`notes/${appointment.id}`"
      replace: "`notes/${appointment.pet}`"
    - file: js/views/invoice.js
      find: "`payment/${invoice.id}`"
      replace: "`payment/${invoice.client}`"
    - file: js/drafts.js
      find: "delete forms[form];\n      storage.save(forms);"
      replace: "delete forms[form];"
  solution:
    - file: js/sync/outbox.js
      find: "  function commit() {\n"
      replace: "  /** Put the payments of each unsent change after those that lie beneath it now. */\n  function rebasePayments() {\n    const beneath = {};\n    for (const { key, fields, seen, request } of queue.filter((entry) => entry.fields.payments)) {\n      if (!request) {\n        const ours = fields.payments.slice(seen.payments.length);\n        seen.payments = beneath[key] ?? copies[key].payments;\n        fields.payments = [...seen.payments, ...ours];\n      }\n      beneath[key] = fields.payments;\n    }\n  }\n\n  function commit() {\n    rebasePayments();\n"
    - file: js/sync/outbox.js
      find: "adopt(key, record);\n\n  function adopt"
      replace: "adopt(key, record);\n  rebasePayments();\n\n  function adopt"
