app: apps/meters
into:
  start: null
  solution:
    - file: js/main.js
      find: import * as profile
      replace: "import * as peaks from \"./views/peaks.js\";\nimport * as profile"
    - {file: js/main.js, find: 'profile, coverage', replace: 'profile, peaks, coverage'}
    - {file: js/main.js, find: '"profile", "coverage"', replace: '"profile", "peaks", "coverage"'}
    - file: index.html
      find: '    <script'
      replace: "    <link rel=\"stylesheet\" href=\"css/peaks.css\">\n    <script"
    - file: js/format.js
      append: "\nexport function kw(watts) {\n  return `${grouped(bareKwh(watts))} kW`;\n}"
    - {file: js/charts/frame.js, find: 'frame(title, labels, highest)', replace: 'frame(title, labels, highest, unit = "kWh")'}
    - {file: js/charts/frame.js, find: '}, "kWh")', replace: '}, unit)'}
    - {file: js/charts/frame.js, find: '{ chart, x, y, slot }', replace: '{ chart, x, y, slot, top: ticks * step }'}
    - {file: js/charts/columns.js, find: const WIDEST, replace: export const WIDEST}
    - {file: js/charts/columns.js, find: function asButton, replace: export function asButton}
    - file: js/dom.js
      find: 'document.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus();'
      replace: |-
        const control = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
            (control?.disabled ? control.parentElement.querySelector(":enabled") : control)?.focus();
