app: apps/meters
into:
  start: null
  solution:
    - file: js/main.js
      find: import * as profile
      replace: "import * as peaks from \"./views/peaks.js\";\nimport * as profile"
    - {file: js/main.js, find: 'profile, coverage', replace: 'profile, peaks, coverage'}
    - {file: js/main.js, find: '"profile", "coverage"', replace: '"profile", "peaks", "coverage"'}
