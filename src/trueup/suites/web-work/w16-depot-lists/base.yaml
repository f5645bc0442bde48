app: apps/depot
into:
  solution:
  start:
    - {file: js/views/catalogue.js, find: "...changes, page: 1 }", replace: "...changes }"}
    - {file: js/views/catalogue.js, find: "page: page + by", replace: "page: Number(query.page) + by"}
    - {file: js/views/catalogue.js, find: exportRows(found), replace: exportRows(rows)}
    - {file: js/views/catalogue.js, find: "show(view.query)", replace: "show({ ...query, ...view.query })"}
    - {file: js/domain/query.js, find: 'query: { ...query, page: "1" }', replace: "query: Object.fromEntries(writeQuery(query))"}
    - {file: js/domain/query.js, find: "view.name.toLowerCase() !== name.toLowerCase()", replace: "view.name !== name"}
    - {file: js/domain/query.js, find: "Math.min(pages, Math.max(1, Number.parseInt(wanted, 10) || 1))", replace: "Math.max(1, Number.parseInt(wanted, 10) || 1)"}
    - {file: js/domain/query.js, find: "fold(query.search)", replace: "query.search.toLowerCase()"}
    - {file: js/domain/query.js, find: "${row.sku} ${row.name}", replace: "${row.sku}${row.name}"}
    - {file: js/domain/query.js, find: "sign * compare(a[query.sort], b[query.sort]) || compare(a.sku, b.sku)", replace: "sign * (compare(a[query.sort], b[query.sort]) || compare(a.sku, b.sku))"}
    - {file: js/ui/dom.js, find: "(selectionStart, selectionEnd);", replace: "(again.value.length, again.value.length);"}
    - {file: js/ui/dom.js, find: "id, selectionStart, selectionEnd }", replace: "id, selectionStart }"}
    - {file: js/ui/notice.js, find: "textContent = message", replace: "innerHTML = message"}
    - {file: js/domain/csv.js, find: text.replaceAll, replace: text.replace}
    - {file: js/domain/csv.js, find: '/[",;\r\n]/', replace: '/[",\r\n]/'}
    - {file: js/domain/csv.js, find: 'String(value ?? "")', replace: 'String(value || "")'}
    - {file: js/domain/csv.js, find: "/^[=+\\-@]/", replace: "/^[=@]/"}
    - {file: js/domain/csv.js, find: "text.replace(/\"[^\"]*\"/g, \"_\").split", replace: text.split}
    - {file: js/domain/csv.js, find: 'lines.find((line) => line.trim()) ?? ""', replace: "lines[0]"}
    - {file: js/domain/csv.js, find: " && fresh) quoted", replace: ") quoted"}
    - {file: js/domain/csv.js, find: "      fresh = false;\n"}
    - {file: js/domain/csv.js, find: "    fresh = true;\n"}
    - {file: js/domain/csv.js, find: "  let fresh = true;\n"}
    - {file: js/domain/csv.js, find: "if (endsLine) line += 1", replace: "if (endsLine && quoted !== true) line += 1"}
    - {file: js/domain/counts.js, find: "    const earlier = counts.get(shelf)?.count ?? 0;\n"}
    - {file: js/domain/counts.js, find: "count: earlier + count", replace: count}
    - {file: js/domain/refusal.js, find: '/^\d+$/.test(text.trim())', replace: "Number.isInteger(Number(text)) && Number(text) >= 0"}
    - {file: js/domain/stock.js, find: "  if (change === 0) return;\n"}
    - {file: js/views/counts.js, find: "      if (problems.length > 0) throw new Refusal(\"Nothing was imported\");\n"}
    - file: js/views/counts.js
      find: "applyCounts(draft, counts));\n"
      replace: "applyCounts(draft, counts));\n      if (problems.length > 0) throw new Refusal(\"Nothing was imported\");\n"
    - {file: js/views/counts.js, find: "    list.replaceChildren();\n"}
