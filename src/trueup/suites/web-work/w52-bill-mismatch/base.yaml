app: apps/meters
into:
  start:
    - {file: js/data/readings.js, find: 10 ** meter.digits, replace: '100_000'}
    - {file: js/data/readings.js, find: 'function stepsBetween(meter, ', replace: function stepsBetween(}
    - {file: js/data/readings.js, find: 'stepsBetween(meter, last', replace: stepsBetween(last}
    - {file: js/data/readings.js, find: '? change + range : null', replace: '? range - 1 - earlier + later : null'}
    - {file: js/data/readings.js, find: if (reading.value === null) continue;, replace: if (!reading.value) continue;}
    - {file: js/data/readings.js, find: ' || a.fitted - b.fitted', replace: ''}
    - file: js/data/pipeline.js
      find: 'Math.max(0, ...book.corrections.map(({ seq }) => seq))'
      replace: book.corrections.length
    - file: js/data/calendar.js
      find: '`${parts.year}-${parts.month}-${parts.day}`'
      replace: 'new Date(instant).toISOString().slice(0, 10)'
    - file: js/data/calendar.js
      find: "  year: \"numeric\",\n  month: \"2-digit\",\n  day: \"2-digit\",\n"
      replace: ''
    - {file: js/data/tariffs.js, find: 'holdsOn(window, addDays(date, -1))', replace: 'holdsOn(window, date)'}
    - {file: js/data/tariffs.js, find: 'addDays, ', replace: ''}
    - {file: js/data/tariffs.js, find: window.from < window.to, replace: window.from <= window.to}
    - {file: js/data/tariffs.js, find: version.windows.findLast(, replace: version.windows.find(}
    - file: js/data/tariffs.js
      find: 'tariff.versions.toSorted((a, b) => a.from.localeCompare(b.from))'
      replace: tariff.versions
    - file: js/data/slots.js
      find: "  const charged = new Set();\n"
      replace: ''
    - file: js/data/slots.js
      find: "      charged.add(date);\n"
      replace: ''
    - file: js/data/slots.js
      find: 'charged.has(date) ? 0 : version.standing * PENNY'
      replace: 'hour === 0 ? version.standing * PENNY : 0'
    - {file: js/data/totals.js, find: own.map((slot) => slot.instant), replace: own.map((slot) => slot.date)}
    - {file: js/format.js, find: (Math.round(wh / 100) / 10), replace: (wh / 1000)}
    - {file: js/format.js, find: (Math.round(cost / PENNY) / 100), replace: (cost / PENNY / 100)}
  solution: null
