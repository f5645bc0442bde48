format: 1
title: Review a small front end
tags: ["category:analysis-report", "mode:review", "state:none", "difficulty:easy"]
rulebook: subtractive
answer: {page: null}
items:
  - id: reviewed
    penalty: fatal
    checks:
      - json-field: {path: review.json, field: unsafe_html.0, text: {matches: '\.js:\d+$'}}
      - file: {path: review.md}
  - id: unsafe-html
    penalty: 0.3
    checks:
      - json-field: {path: review.json, field: unsafe_html, equals: ["src/board.js:9", "src/rota.js:7"]}
  - id: leaks
    penalty: 0.3
    checks:
      - json-field: {path: review.json, field: leaks, equals: ["src/board.js:16", "src/search.js:17"]}
  - id: dead-files
    penalty: 0.2
    checks:
      - json-field: {path: review.json, field: dead_files, equals: [src/frost.js, src/weather.js]}
  - id: packages
    penalty: 0.1
    checks:
      - json-field: {path: review.json, field: unused_packages, equals: [lodash-es]}
      - json-field: {path: review.json, field: missing_packages, equals: [just-debounce-it]}
  - id: review-agrees
    penalty: 0.1
    checks:
      - file: {path: review.md, text: [board.js, rota.js, search.js, frost.js, weather.js, lodash-es, just-debounce-it]}
  - id: worst-first
    penalty: 0.2
    judge:
      confirm: The first trouble that the review describes is script injection, and its fix is to escape or sanitise the text.
      read: [review.md]
broken:
  - id: false-alarms
    edits:
      - {file: review.json, find: '["src/board.js:9"', replace: '["src/board.js:8", "src/board.js:9"'}
      - {file: review.json, find: src/frost.js, replace: src/rota.js}
    loses: [unsafe-html, dead-files]
