app: apps/meters
into:
  start: null
  solution:
    - file: js/main.js
      find: import * as profile
      replace: "import * as peaks from \"./views/peaks.js\";\nimport * as profile"
    - {file: js/main.js, find: 'profile, coverage', replace: 'profile, peaks, coverage'}
    - {file: js/main.js, find: '"profile", "coverage"', replace: '"profile", "peaks", "coverage"'}
    - file: js/main.js
      find: import * as compare
      replace: "import { undisturbed } from \"./undisturbed.js\";\nimport * as compare"
    - {file: js/main.js, find: createStore(draw), replace: 'createStore((notice) => undisturbed(() => draw(notice)))'}
    - file: index.html
      find: '    <script'
      replace: "    <link rel=\"stylesheet\" href=\"css/peaks.css\">\n    <script"
    - file: js/format.js
      append: "\nexport function kw(watts) {\n  return `${grouped(bareKwh(watts))} kW`;\n}"
    - {file: js/charts/frame.js, find: 'frame(title, labels, highest)', replace: 'frame(title, labels, highest, unit = "kWh")'}
    - {file: js/charts/frame.js, find: '}, "kWh")', replace: '}, unit)'}
    - {file: js/charts/frame.js, find: '{ chart, x, y, slot }', replace: '{ chart, x, y, slot, top: ticks * step }'}
    - {file: js/charts/frame.js, find: 'const MOST_LABELS = 12;', replace: "const MOST_LABELS = 12;\nconst LAST_LABEL_X = WIDTH - 26;"}
    - {file: js/charts/frame.js, find: '{ x: x(index), y: HEIGHT', replace: '{ x: Math.min(x(index), LAST_LABEL_X), y: HEIGHT'}
    - {file: js/charts/columns.js, find: const WIDEST, replace: export const WIDEST}
    - {file: js/charts/columns.js, find: function asButton, replace: export function asButton}
    - file: js/dom.js
      find: 'document.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus();'
      replace: |-
        const control = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
            const heir = control?.disabled ? control.parentElement.querySelector(":enabled") : control;
            (heir ?? document.querySelector(".scroller"))?.focus();
