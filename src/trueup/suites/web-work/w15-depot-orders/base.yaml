app: apps/depot
into:
  solution:
  start:
    - {file: js/store.js, find: "    derived.clear();\n    save(state);\n"}
    - file: js/store.js
      find: "      const next = outcome(command);\n"
      replace: "      future = [];\n      const next = outcome(command);\n"
    - file: js/store.js
      find: "      future = [];\n      show(next);"
      replace: "      derived.clear();\n      save(next);\n      show(next);"
    - file: js/store.js
      find: "      future = [];\n      show(accepted);"
      replace: "      derived.clear();\n      save(accepted);\n      show(accepted);"
    - {file: js/main.js, find: "input[type=text], input[type=search]", replace: "input[type=text]"}
    - file: js/domain/orders.js
      find: "order.turn = Math.max(0, ...state.orders.map((other) => other.turn ?? 0)) + 1;"
      replace: 'order.turn ??= state.orders.filter((other) => other.status === "confirmed").length + 1;'
    - {file: js/domain/orders.js, find: "  delete order.quote;\n"}
    - {file: js/views/orders.js, find: pricesOf, replace: quote}
    - {file: js/views/customer.js, find: pricesOf, replace: quote}
    - {file: js/domain/pricing.js, find: "customer.contract?.[product.sku];", replace: "customer.contract?.[product.sku] || undefined;"}
    - file: js/domain/pricing.js
      find: "reached.sort((a, b) => b.from - a.from)[0]?.price ?? product.price"
      replace: "Math.min(product.price, ...reached.map((step) => step.price))"
    - {file: js/domain/pricing.js, find: "goods < FREE", replace: "goods <= FREE"}
    - {file: js/domain/money.js, find: "(pence * percent) / 100", replace: "pence * (percent / 100)"}
    - {file: js/domain/money.js, find: 'Number((match[2] ?? "").padEnd(2, "0"))', replace: "Number(match[2] ?? 0)"}
    - file: js/domain/stock.js
      find: "product.cost * onHand(state, product.sku));"
      replace: "product.cost * inBuilding(state, product.sku));"
    - file: js/domain/stock.js
      find: "export function stockValue"
      replace: "function inBuilding(state, sku) {\n  return sum(state.locations, (place) => countAt(state, sku, place.id));\n}\n\nexport function stockValue"
    - {file: js/domain/allocation.js, find: "low: available <=", replace: "low: held <="}
    - {file: js/domain/allocation.js, find: "left.get(sku) ?? onHand", replace: "left.get(sku) || onHand"}
    - {file: js/domain/buying.js, find: "sum(own, (line) => line.short)", replace: "own.at(-1)?.short ?? 0"}
    - {file: js/domain/buying.js, find: "import { sum } from \"./money.js\";\n"}
    - {file: js/domain/picking.js, find: "    let wanted = reserved;", replace: "    if (order !== id) continue;\n    let wanted = reserved;"}
    - {file: js/domain/picking.js, find: "if (order === id) picks", replace: picks}
    - {file: js/views/picking.js, find: "pick.location, pick.quantity]", replace: "pick.location]"}
    - {file: js/api.js, find: "!response.ok", replace: "response.status >= 500"}
