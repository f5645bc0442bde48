app: apps/depot
into:
  start:
  solution:
    - {file: js/views/product.js, find: "from \"../ui/forms.js\";\n", replace: "from \"../ui/forms.js\";\nimport { historyCard } from \"./history.js\";\n"}
    - {file: js/views/product.js, find: "{ state, store, route, act }", replace: "{ state, store, route, act, render }"}
    - {file: js/views/product.js, find: "    prices(product, act),\n", replace: "    prices(product, act),\n    historyCard(state, product, route, render),\n"}
    - file: css/components.css
      append: |

        .chart {
          width: 100%;
          max-width: 520px;
        }

        .chart text {
          fill: var(--muted);
          font-size: 12px;
          text-anchor: middle;
        }
