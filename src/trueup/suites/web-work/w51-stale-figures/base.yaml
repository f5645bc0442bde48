app: apps/meters
into:
  start:
    - file: js/data/pipeline.js
      find: "    const removed = edits.filter((edit) => !next.includes(edit));\n"
      replace: ''
    - {file: js/data/pipeline.js, find: '[...added, ...removed]', replace: added}
    - file: js/data/pipeline.js
      find: "    book = next;\n    perMeter.clear();\n    answers.clear();\n"
      replace: "    const countIn = (source, id) => source.readings.filter(({ meter }) => meter === id).length;\n    for (const { id } of next.meters) {\n      if (countIn(book, id) === countIn(next, id)) continue;\n      perMeter.invalidate(id);\n      answers.invalidate(id);\n    }\n    book = next;\n"
    - file: js/data/slots.js
      find: "  return slots.filter((slot) => slot.band === band).map((slot) => ({ ...slot, standing: 0 }));\n"
      replace: "  const own = slots.filter((slot) => slot.band === band);\n  for (const slot of own) slot.standing = 0;\n  return own;\n"
    - file: js/data/slots.js
      find: |
        export function slotsOf(meter, readings, tariff) {
      replace: |
        // Many meters share a tariff, and each asks about the same dates.
        const inForce = new Map();

        function versionFor(tariff, date) {
          const key = `${tariff.id} ${date}`;
          if (!inForce.has(key)) inForce.set(key, versionOn(tariff, date));
          return inForce.get(key);
        }

        export function slotsOf(meter, readings, tariff) {
    - {file: js/data/slots.js, find: version = versionOn(, replace: version = versionFor(}
    - file: js/components/filters.js
      find: "      if (from.value !== filter.from) from.value = filter.from;\n      if (to.value !== filter.to) to.value = filter.to;"
      replace: "      if (document.activeElement !== from) from.value = filter.from;\n      if (document.activeElement !== to) to.value = filter.to;"
    - {file: js/components/table.js, find: rows.toSorted(, replace: rows.sort(}
    - file: js/components/filters.js
      find: "      setOptions(site, [[\"\", \"All sites\"], ...named(pipeline.sites())], filter.site);\n"
      replace: "      sites ??= named(pipeline.sites());\n      setOptions(site, [[\"\", \"All sites\"], ...sites], filter.site);\n"
    - file: js/components/filters.js
      find: "  return {\n    show"
      replace: "  let sites;\n  return {\n    show"
    - file: js/export.js
      find: |
        export function exportTable(view, filter, table) {
          const href = URL.createObjectURL(new Blob([toCsv(table)], { type: "text/csv" }));
          el("a", { href, download: `${view}-${filter.from}-${filter.to}.csv` }).click();
          URL.revokeObjectURL(href);
        }
      replace: |
        const prepared = new Map();

        export function exportTable(view, filter, table) {
          if (!prepared.has(location.hash)) {
            const file = new Blob([toCsv(table)], { type: "text/csv" });
            prepared.set(location.hash, URL.createObjectURL(file));
          }
          const href = prepared.get(location.hash);
          el("a", { href, download: `${view}-${filter.from}-${filter.to}.csv` }).click();
        }
  solution: null
