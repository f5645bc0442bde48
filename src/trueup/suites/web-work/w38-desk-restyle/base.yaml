app: apps/surgery
into:
  start:
  solution:
    - file: index.html
      find: "    <script"
      replace: "    <link rel=\"stylesheet\" href=\"css/house.css\">\n    <script"
    - file: js/views/dom.js
      find: "cells.map((cell) => h(\"td\", null, cell))"
      replace: "cells.map((cell, index) => h(\"td\", { \"data-heading\": headings[index] }, cell))"
    - file: js/views/diary.js
      find: "style: `background: ${TINTS[appointment.type]}`,"
      replace: "\"data-type\": appointment.type,"
    - file: js/views/diary.js
      find: "const TINTS = {\n  consultation: \"#e3effb\",\n  vaccination: \"#e2f4e6\",\n  dental: \"#fcf0d9\",\n  surgery: \"#f9e4e8\",\n};\n"
