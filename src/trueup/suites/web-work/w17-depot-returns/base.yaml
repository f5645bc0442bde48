app: apps/depot
into:
  start:
  solution:
    - file: js/api.js
      append: |

        /** Books a return. Resolves to `{ note }`. */
        export function postReturn(request) {
          return post("/api/returns", request);
        }
    - {file: js/domain/accounts.js, find: "(order) => order.quote.total", replace: balanceOf}
    - {file: js/domain/accounts.js, find: "from \"./refusal.js\";\n", replace: "from \"./refusal.js\";\nimport { balanceOf } from \"./returns.js\";\n"}
    - {file: js/views/order.js, find: "from \"../ui/forms.js\";\n", replace: "from \"../ui/forms.js\";\nimport { returnsCard } from \"./returns.js\";\n"}
    - file: js/views/order.js
      find: "formatMoney(prices.total)],\n    ),\n"
      replace: "formatMoney(prices.total)],\n    ),\n    order.status === \"shipped\" && returnsCard(desk, order),\n"
