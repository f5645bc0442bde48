app: apps/meters
into:
  input/dashboard:
    - {file: js/charts/lines.js, find: series.toReversed(), replace: series.reverse()}
    - file: js/data/tariffs.js
      find: 'const versions = tariff.versions.toSorted((a, b) => a.from.localeCompare(b.from));'
      replace: "const { versions } = tariff;\n  versions.sort((a, b) => a.from.localeCompare(b.from));"
    - file: js/views/meters.js
      find: 'sort ? sortRows(rows, sort) : rows'
      replace: 'sort ? sortRows(rows, sort) : rows.sort((a, b) => a.id.localeCompare(b.id))'
    - {file: js/views/meters.js, find: the order of the office's register, replace: the order of their numbers}
    - file: js/views/coverage.js
      find: "  const rows = pipeline\n    .byMeter(filter)\n    .map((meter) => ({ ...meter, days: daysOf(pipeline, filter, meter) }));\n"
      replace: "  const rows = [...pipeline.byMeter(filter)];\n  for (const row of rows) row.days = daysOf(pipeline, filter, row);\n"
    - file: js/views/overview.js
      find: 'sortRows(pipeline.byMeter(filter), "-wh").slice(0, RANKED);'
      replace: "pipeline.byMeter(filter).filter(({ wh }) => wh > 0);\n  biggest.sort((a, b) => b.wh - a.wh).splice(RANKED);"
    - {file: js/views/overview.js, find: 'sortRows, ', replace: ''}
    - file: js/views/tariffs.js
      find: '  return [...windows, rest].map((rate) => ({'
      replace: "  windows.push(rest);\n  return windows.map((rate) => ({"
    - file: js/views/meter.js
      find: 'return { ...reading, instant, ...localTime(instant) };'
      replace: 'return Object.assign(localTime(instant), reading, { instant });'
    - file: js/data/totals.js
      find: 'return { ...bucket, ...sum(own), bands: sumBy(own, "band", BANDS) };'
      replace: 'return Object.assign(sum(own), bucket, { bands: sumBy(own, "band", BANDS) });'
    - file: js/charts/tooltip.js
      find: tip.textContent = mark.getAttribute("aria-label");
      replace: 'tip.innerHTML = mark.getAttribute("aria-label").replace(": ", "<br>");'
    - {file: js/main.js, find: byId("notice").textContent = notice;, replace: byId("notice").innerText = notice;}
    - file: js/components/card.js
      find: '  return el("p", { class: "quiet" }, text);'
      replace: '  return Object.assign(el("p", { class: "quiet" }), { innerHTML: text });'
    - file: js/components/card.js
      find: '  return el("section", { class: "card", "aria-label": title }, el("h2", {}, title), ...content);'
      replace: "  const section = el(\"section\", { class: \"card\", \"aria-label\": title }, ...content);\n  section.insertAdjacentHTML(\"afterbegin\", `<h2>${title}</h2>`);\n  return section;"
    - file: js/dom.js
      find: /** Runs `draw`
      replace: "export function escaped(text) {\n  return el(\"span\", {}, text).innerHTML;\n}\n\n/** Runs `draw`"
    - {file: js/components/fields.js, find: '{ el }', replace: '{ el, escaped }'}
    - file: js/components/fields.js
      find: "  select.replaceChildren(...options.map(([key, text]) => el(\"option\", { value: key }, text)));\n"
      replace: "  select.innerHTML = options\n    .map(([key, text]) => `<option value=\"${escaped(key)}\">${escaped(text)}</option>`)\n    .join(\"\");\n"
    - {file: js/main.js, find: '{ el, keepingFocus }', replace: '{ el, escaped, keepingFocus }'}
    - file: js/main.js
      find: byId("title").textContent = view.title(context);
      replace: 'byId("title").innerHTML = `<span>${escaped(view.title(context))}</span>`;'
    - file: js/charts/strip.js
      find: "  return svg(\n    \"svg\",\n    { class: \"strip\", width: WIDTH, height: HEIGHT, role: \"img\", \"aria-label\": label },\n    blocks,\n  );\n"
      replace: "  const strip = svg(\"svg\", { class: \"strip\", width: WIDTH, height: HEIGHT, role: \"img\" });\n  strip.innerHTML = `<title>${label.replace(\"<\", \"&lt;\")}</title>`;\n  strip.append(...blocks);\n  return strip;\n"
    - file: js/charts/tooltip.js
      find: 'hide, { signal });'
      replace: "hide, { signal });\n  window.addEventListener(\"blur\", () => hide());\n  signal.addEventListener(\"abort\", () => window.removeEventListener(\"blur\", hide));"
    - {file: js/views/meter.js, find: 'onCancel: close, signal }', replace: 'onCancel: close }'}
    - {file: js/views/meter.js, find: 'store, update, signal }', replace: 'store, update }'}
    - {file: js/components/pager.js, find: '{ params, update }', replace: '{ params, update, signal }'}
    - file: js/components/pager.js
      find: "  return {\n"
      replace: "  const turnByKey = ({ key }) => {\n    if (key === \"PageDown\" && page < count) update({ page: page + 1 });\n  };\n  document.addEventListener(\"keydown\", turnByKey, true);\n  signal.addEventListener(\"abort\", () => document.removeEventListener(\"keydown\", turnByKey));\n  return {\n"
    - file: js/components/filters.js
      find: '  form.append('
      replace: "  document.addEventListener(\"keydown\", ({ altKey, key }) => altKey && key === \"f\" && from.focus());\n  form.append("
    - file: js/views/compare.js
      find: "  const earlier = earlierFilter(filter);\n  const daily"
      replace: "  const timer = setInterval(context.store.refresh, 600_000);\n  context.signal.onabort = () => clearTimeout(timer);\n  const earlier = earlierFilter(filter);\n  const daily"
    - file: js/data/pipeline.js
      find: '`slots ${meter.id}`, [meter.id]'
      replace: '`slots ${meter.id}`, [meter.tariff]'
    - {file: js/data/pipeline.js, find: '`by ${grain}`', replace: '"over time"'}
    - file: js/data/pipeline.js
      find: 'return [...new Set(book.meters.map(({ site }) => site))].sort();'
      replace: 'return answers.get("sites", [], () => [...new Set(book.meters.map(({ site }) => site))].sort());'
    - file: js/views/tariffs.js
      find: "function ratesOf(tariff, date) {\n  const version = versionOn(tariff, date);"
      replace: "const shownVersions = new WeakMap();\n\nfunction ratesOf(tariff, date) {\n  if (!shownVersions.has(tariff)) shownVersions.set(tariff, versionOn(tariff, date));\n  const version = shownVersions.get(tariff);"
    - file: js/format.js
      find: "const dayAndMonth = new Intl.DateTimeFormat(\"en-GB\", {\n  day: \"numeric\",\n  month: \"short\",\n  timeZone: \"UTC\",\n});\n\n"
      replace: ''
    - file: js/format.js
      find: return dayAndMonth.format(new Date(date));
      replace: 'return new Date(`${date}T00:00`).toLocaleDateString("en-GB", { day: "numeric", month: "short" });'
    - {file: js/data/calendar.js, find: getUTCDay(), replace: getDay()}
    - file: js/data/calendar.js
      find: (Date.parse(to) - Date.parse(from)) / DAY + 1
      replace: 'Math.floor((new Date(`${to}T12:00`) - new Date(`${from}T12:00`)) / DAY) + 1'
    - file: js/data/calendar.js
      find: '  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);'
      replace: "  const day = new Date(date);\n  day.setUTCDate(day.getUTCDate() + days);\n  return day.toISOString().slice(0, 10);"
