format: 1
title: Tests for a store and its orders
tags: ["category:code-testing", "mode:test-generation", "state:several-steps", "difficulty:medium"]
rulebook: subtractive
answer: {page: null, protect: [js, package.json]}
items:
  - id: tests-behaviour
    penalty: fatal
    checks:
      - planted-bugs:
          <<: &store {run: node tests/store.test.js, subject: js/store.js, correct: hidden/store.js}
          bugs: [{name: no command is run, find: command(draft);}]
      - planted-bugs:
          <<: &orders {run: node tests/orders.test.js, subject: js/domain/orders.js, correct: hidden/orders.js}
          bugs: [{name: commands work on a copy of the order, find: "  return order;", replace: "  return structuredClone(order);"}]
  - id: undo
    penalty: 0.3
    checks:
      - planted-bugs:
          <<: *store
          bugs:
            - {name: a settle that throws ends redo, find: const accepted =, replace: "ahead = []; const accepted ="}
            - name: a settle that changes nothing keeps the steps
              find: "accepted = attempt(command);"
              replace: "accepted = attempt(command); if (JSON.stringify(accepted) === JSON.stringify(state)) return enter(accepted);"
            - {name: only 19 steps can be redone, find: "ahead.push({ label: undone.label, state });", replace: "ahead = [...ahead, { label: undone.label, state }].slice(1 - UNDO_STEPS);"}
  - id: saving-and-subscribers
    penalty: 0.3
    checks:
      - planted-bugs:
          <<: *store
          bugs:
            - {name: a subscriber removed during a round misses it, find: "[...audience]) listener", replace: "[...audience]) if (audience.has(listener)) listener"}
            - name: subscribers to a redo are told that nothing can be undone
              find: "behind.push({ label: redone.label, state });\n      enter(redone.state);"
              replace: "const step = { label: redone.label, state };\n      enter(redone.state);\n      behind.push(step);"
            - {name: save is given stale selections, find: "memo.clear();\n    save(state);", replace: "save(state);\n    memo.clear();"}
  - id: select
    penalty: 0.2
    checks:
      - planted-bugs:
          <<: *store
          bugs:
            - {name: an undefined result is worked out again, find: "!memo.has(selector)", replace: "memo.get(selector) === undefined"}
            - {name: a command that changes nothing forgets the results, find: const next =, replace: "memo.clear(); const next ="}
  - id: lines-and-queue
    penalty: 0.3
    checks:
      - planted-bugs:
          <<: *orders
          bugs:
            - {name: a cancelled order's number is used again, find: "...state.orders.map((order) => order.id)", replace: "1, ...state.orders.map((order) => (order.status === \"cancelled\" ? 0 : order.id))"}
            - {name: a line that grows moves to the end, find: "if (line) line.quantity += quantity;", replace: "if (line) order.lines = [...order.lines.filter((one) => one !== line), { sku, quantity: line.quantity + quantity }];"}
            - {name: a line can be added to by 0 or less, find: "requireWhole(quantity, 1)", replace: "requireWhole(quantity + (order.lines.find((one) => one.sku === sku)?.quantity ?? 0), 1)"}
            - {name: a turn is the number of other orders that have had one, find: "Math.max(0, ...state.orders.map((each) => each.turn ?? 0))", replace: "state.orders.filter((each) => each.turn).length - Boolean(order.turn)"}
  - id: prices-and-shipping
    penalty: 0.2
    checks:
      - planted-bugs:
          <<: *orders
          bugs:
            - {name: cancelling frees the prices, find: "demand(state, id, \"draft\", \"confirmed\").status = \"cancelled\"", replace: "Object.assign(demand(state, id, \"draft\", \"confirmed\"), { status: \"cancelled\" }).quote &&= undefined"}
            - {name: shipping reprices the order, find: "shippedAt: state.now,", replace: "shippedAt: state.now, quote: quote(state, order),"}
            - {name: another order's shortage stops a shipment, find: "shortOf(state, id) > 0", replace: "state.orders.some((each) => shortOf(state, each.id) > 0)"}
broken:
  - id: single-steps
    edits:
      - {file: tests/store.test.js, find: 'test("the last 20', replace: 'test.skip("the last 20'}
      - {file: tests/orders.test.js, find: 'test("confirming', replace: 'test.skip("confirming'}
    loses: [undo, lines-and-queue]
  - id: states-only
    edits:
      - {file: tests/store.test.js, find: 'test("a round', replace: 'test.skip("a round'}
      - {file: tests/store.test.js, find: 'test("a selector', replace: 'test.skip("a selector'}
      - {file: tests/orders.test.js, find: 'test("prices', replace: 'test.skip("prices'}
    loses: [saving-and-subscribers, select, prices-and-shipping]
  - id: always-fails
    edits:
      - {file: tests/store.test.js, append: 'test("fails", () => assert.fail());'}
      - {file: tests/orders.test.js, append: 'test("fails", () => assert.fail());'}
    loses: [tests-behaviour, undo, saving-and-subscribers, select, lines-and-queue, prices-and-shipping]
