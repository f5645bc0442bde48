app: apps/depot
into:
  solution:
    - &rules
      file: README.md
      find: "\n## Lists and files\n"
      replace: |

        ## Working at the desk

        A visit is one entry of the browser's history. It need not outlast a reload.

        - **W1.** What has been typed or chosen in a form stays for the whole visit, until that form is sent and not refused.
          The form is then as new. A field that has not been touched since shows the state.
        - **W2.** A new visit starts at the top of its page, with new forms, and with the focus on the page's heading. Back and
          Forward return to a visit as it was left: its forms, how far it was scrolled, and what had the focus.
        - **W3.** Within a visit the desk never takes the focus from the link or control that has it, wherever that moves to.
          If its table row goes, the focus passes to the same column of the row that takes its place, or else of the last row.
          If it goes in any other way, or is disabled, the focus passes to the page's heading. Whenever a key changes what
          the desk shows within a visit, what then has the focus is in full view.
        - **W4.** The toolbar, with the notice, stays at the top of the window when the page scrolls past it, and never covers
          what the Tab key has reached. Redrawing a page scrolls nothing, unless W3 needs it to.
        - **W5.** From 320 px wide, and whatever the data, nothing is cut off or leaves its card, and every figure stays on
          one line. Only tables scroll sideways, each by itself.
        - **W6.** Ticks outlast a reload, and are no part of undo. A tick is lost for good as soon as its pick is not on that
          order's list.

        ## Lists and files
    - {file: js/main.js, find: "import { h, replaceKeepingFocus }", replace: "import { pruneTicks } from \"./ticks.js\";\nimport { h }"}
    - {file: js/main.js, find: "\nconst VIEWS", replace: "import { redraw } from \"./visits.js\";\n\nconst VIEWS"}
    - {file: js/main.js, find: "  function render() {", replace: "  const render = () => redraw(draw);\n\n  function draw() {"}
    - file: js/main.js
      find: 'replaceKeepingFocus(main, page ?? [h("h1", {}, "Not found")]);'
      replace: 'main.replaceChildren(...(page ?? [h("h1", {}, "Not found")]).filter(Boolean));'
    - {file: js/main.js, find: "  store.subscribe(render);", replace: "  store.subscribe(pruneTicks);\n  store.subscribe(render);"}
    - file: js/ui/dom.js
      find: |+
        /** Replaces the content, and gives the focus and the caret back to the element with the same id. */
        export function replaceKeepingFocus(container, children) {
          const { id, selectionStart, selectionEnd } = document.activeElement;
          container.replaceChildren(...children.filter(isShown));
          const again = id ? document.getElementById(id) : null;
          again?.focus();
          if (typeof selectionStart === "number") again?.setSelectionRange(selectionStart, selectionEnd);
        }

    - file: js/ui/notice.js
      append: "\nexport function wasRefused() {\n  return notice.classList.contains(\"refused\");\n}"
    - {file: js/ui/forms.js, find: "\nfunction field(", replace: "import { wasRefused } from \"./notice.js\";\n\nfunction field("}
    - file: js/ui/forms.js
      find: "(event.target)));\n"
      replace: "(event.target)));\n    // By now the page may have been redrawn, with a copy of this form.\n    if (!wasRefused()) document.getElementById(id)?.form.reset();\n"
    - file: js/ui/blocks.js
      find: "/** A column is"
      replace: "function rowKey(row) {\n  return row.id ?? (row.sku ? [row.sku, row.location].join() : row);\n}\n\n/** A column is"
    - {file: js/ui/blocks.js, find: "      { \"data-testid\": testid },", replace: "      { \"data-testid\": testid, \"data-key\": rowKey(row) },"}
    - file: js/ui/blocks.js
      find: '  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));'
      replace: |2-
          const grid = h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
          return h("div", { class: "scroller", "data-list": testid }, grid);
    - {file: js/views/ledger.js, find: "ledger.toReversed()", replace: "ledger.map((entry, id) => ({ ...entry, id })).reverse()"}
    - file: js/views/picking.js
      find: |+
        // Ticks last until the page is reloaded, and are no part of undo.
        const ticks = new Set();

        function tickKey(order, pick) {
          return [order.id, pick.sku, pick.location, pick.quantity].join("_");
        }

    - {file: js/views/picking.js, find: "import { card,", replace: "import { isTicked, tickKey, toggleTick } from \"../ticks.js\";\nimport { card,"}
    - {file: js/views/picking.js, find: ticks.has(, replace: isTicked(}
    - {file: js/views/picking.js, find: "if (!ticks.delete(key)) ticks.add(key);", replace: toggleTick(key);}
    - {file: js/views/picking.js, find: "  // The desk is locked", replace: "  const focused = document.activeElement;\n  // The desk is locked"}
    - {file: js/views/picking.js, find: "inert = false;\n", replace: "inert = false;\n    focused.focus({ preventScroll: true });\n"}
    - {file: css/layout.css, find: ".toolbar {\n  display: flex;", replace: ".toolbar {\n  position: sticky;\n  top: 0;\n  z-index: 1;\n  display: flex;"}
    - {file: css/layout.css, find: "main {\n  display: grid;", replace: "main {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);"}
    - {file: css/layout.css, find: "h1,\nh2,\np {\n", replace: ".row > * {\n  max-width: 100%;\n}\n\nh1,\nh2,\np {\n  overflow-wrap: anywhere;\n"}
    - {file: css/components.css, find: ".field {\n", replace: ".field {\n  grid-template-columns: minmax(0, 1fr);\n"}
    - {file: css/components.css, find: "  overflow-x: auto;\n", replace: "  grid-template-columns: minmax(0, 1fr);\n"}
    - file: css/components.css
      find: "  display: grid;\n  grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));"
      replace: "  display: flex;\n  flex-wrap: wrap;"
    - {file: css/components.css, find: ".figures .card {\n  gap: 0;", replace: ".figures .card {\n  display: block;\n  flex: 1 1 150px;"}
    - file: css/components.css
      append: "\n.scroller {\n  overflow-x: auto;\n}\n\n.row > button,\n.problems {\n  overflow-wrap: anywhere;\n}"
  start:
    - *rules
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
