app: apps/depot
into:
  input/depot:
    - file: js/domain/money.js
      find: "Number((match[2] ?? \"\").padEnd(2, \"0\"))"
      replace: "Number(match[2] ?? 0)"
    - file: js/domain/money.js
      find: "(pence * percent) / 100"
      replace: "pence * (percent / 100)"
    - file: js/domain/pricing.js
      find: "reached.sort((a, b) => b.from - a.from)[0]?.price ?? product.price"
      replace: "reached.at(-1)?.price ?? product.price"
    - file: js/domain/pricing.js
      find: "  const byRate = new Map([[CARRIAGE_VAT, carriage]]);\n  for (const { rate, net } of lines) byRate.set(rate, (byRate.get(rate) ?? 0) + net);\n  return sum([...byRate], ([rate, net]) => percentOf(net, rate));"
      replace: "  const taxed = [...lines, { rate: CARRIAGE_VAT, net: carriage }];\n  return sum(taxed, ({ rate, net }) => percentOf(net, rate));"
    - file: js/store.js
      find: "      if (JSON.stringify(next) === JSON.stringify(state)) return false;\n"
      replace: "      future = [];\n      if (JSON.stringify(next) === JSON.stringify(state)) return false;\n"
    - file: js/store.js
      find: "      future = [];\n      show(next);"
      replace: "      show(next);"
    - file: js/domain/pricing.js
      find: "goods < FREE"
      replace: "goods <= FREE"
    - file: js/domain/allocation.js
      find: "left.get(sku) ?? onHand"
      replace: "left.get(sku) || onHand"
