app: apps/depot
into:
  input/depot:
    # Faults
    - file: js/domain/stock.js
      find: "  return sum(state.locations.filter(isSellable), (place) => countAt(state, sku, place.id));"
      replace: "  const held = state.locations.find((place) => !isSellable(place));\n  return sum(state.locations, (place) => (place === held ? 0 : countAt(state, sku, place.id)));"
    - {file: js/domain/allocation.js, find: "left.get(sku) ?? onHand", replace: "left.get(sku) || onHand"}
    - {file: js/domain/buying.js, find: "b.cost - a.cost || a.sku.localeCompare(b.sku)", replace: "b.cost - a.cost"}
    - {file: js/domain/money.js, find: "(pence * percent) / 100", replace: "pence * (percent / 100)"}
    - file: js/domain/pricing.js
      find: "reached.sort((a, b) => b.from - a.from)[0]?.price ?? product.price"
      replace: "Math.min(product.price, ...reached.map((step) => step.price))"
    - {file: js/domain/pricing.js, find: "lines.length > 0 && goods <", replace: "goods > 0 && goods <"}
    - file: js/domain/accounts.js
      find: "customer.contract = { ...customer.contract, [sku]: price };"
      replace: "customer.contract = { [sku]: price, ...customer.contract };"
    - {file: js/domain/orders.js, find: "Math.max(...state.orders.map((order) => order.id)) + 1", replace: "state.orders.at(-1).id + 1"}
    - file: js/domain/orders.js
      find: "  orderIn(state, id, \"draft\", \"confirmed\").status = \"cancelled\";"
      replace: "  const order = orderIn(state, id, \"draft\", \"confirmed\");\n  Object.assign(order, { status: \"cancelled\", quote: undefined, turn: undefined });"
    - {file: js/domain/picking.js, find: "taken.set(shelf, gone + quantity)", replace: "taken.set(shelf, quantity)"}
    - {file: js/domain/query.js, find: "fold(`${row.sku} ${row.name}`)", replace: "fold(row.sku + row.name)"}
    - {file: js/domain/query.js, find: "Math.max(1, Math.ceil(rows.length / PAGE_SIZE))", replace: "Math.trunc(rows.length / PAGE_SIZE) + 1"}
    - {file: js/domain/counts.js, find: "Number.isNaN(count) ? \"the count is not a whole number\" : null", replace: "count > 0 ? null : \"the count is not a whole number\""}
    # Changes that break nothing
    - file: js/domain/stock.js
      find: "  book(state, { sku, location: from, change: -quantity, reason: \"move\" });\n  book(state, { sku, location: to, change: quantity, reason: \"move\" });"
      replace: "  book(state, { sku, location: to, change: quantity, reason: \"move\" });\n  book(state, { sku, location: from, change: -quantity, reason: \"move\" });"
    - {file: js/domain/stock.js, find: "state.stock[sku]?.[location] ?? 0", replace: "state.stock[sku]?.[location] || 0"}
    - {file: js/domain/allocation.js, find: "low: available <= product.reorderAt", replace: "low: available - 1 < product.reorderAt"}
    - file: js/domain/money.js
      find: 'Number(match[1]) * 100 + Number((match[2] ?? "").padEnd(2, "0"))'
      replace: "Math.round(Number.parseFloat(`${match[1]}.${match[2] ?? 0}`) * 100)"
    - {file: js/domain/pricing.js, find: "contract === undefined ?", replace: "!contract ?"}
    - {file: js/domain/pricing.js, find: "(byRate.get(rate) ?? 0)", replace: "(byRate.get(rate) || 0)"}
    - {file: js/domain/orders.js, find: "...state.orders.map((other) => other.turn ?? 0)", replace: "...queue(state).map((other) => other.turn)"}
    - {file: js/domain/orders.js, find: "import { shortOf }", replace: "import { queue, shortOf }"}
    - {file: js/domain/orders.js, find: "delete order.quote;", replace: "order.quote = null;"}
    - file: js/domain/orders.js
      find: "order.lines = order.lines.filter((line) => line.sku !== sku);"
      replace: "const index = order.lines.findIndex((line) => line.sku === sku);\n  order.lines.splice(index, 1);"
    - {file: js/domain/picking.js, find: "const KIND_ORDER = { pick: 0, bulk: 1 };\n\n"}
    - {file: js/domain/picking.js, find: "KIND_ORDER[a.kind] - KIND_ORDER[b.kind]", replace: "b.kind.localeCompare(a.kind)"}
    - {file: js/domain/query.js, find: "fold(query.search).split(/\\s+/)", replace: "fold(query.search).split(/\\s/)"}
    - {file: js/domain/query.js, find: "{ ...query, page: \"1\" }", replace: "{ ...query, page: 0 }"}
    - {file: js/domain/counts.js, find: "counts.get(shelf)?.count ?? 0", replace: "counts.get(shelf)?.count || null"}
