app: apps/depot
into:
  start:
  solution:
    - {file: index.html, find: "components.css\" />\n", replace: "components.css\" />\n    <link rel=\"stylesheet\" href=\"css/history.css\" />\n"}
    - {file: js/main.js, find: "import { ledgerView }", replace: "import { followHistory } from \"./views/history.js\";\nimport { ledgerView }"}
    - {file: js/main.js, find: "\"hashchange\", render", replace: "\"hashchange\", () => followHistory() || render()"}
    - {file: js/ui/dom.js, find: "again?.focus()", replace: "again?.focus({ preventScroll: true })"}
    - {file: js/views/product.js, find: "from \"../ui/forms.js\";\n", replace: "from \"../ui/forms.js\";\nimport { historyCard } from \"./history.js\";\n"}
    - {file: js/views/product.js, find: "    prices(product, act),\n", replace: "    prices(product, act),\n    historyCard(state, product),\n"}
