format: 1
title: A report on a page's load
tags: ["category:analysis-report", "mode:review", "state:none", "difficulty:easy"]
rulebook: subtractive
answer: {page: null}
items:
  - id: reported
    penalty: fatal
    checks:
      - json-field: {path: findings.json, field: requests, number: 22}
      - file: {path: report.md, text: [hero.png]}
  - id: weight-and-time
    penalty: 0.3
    checks:
      - json-field: {path: findings.json, field: bytes, number: 4273630}
      - json-field: {path: findings.json, field: finished_ms, number: {about: 4070, tolerance: 1}}
      - json-field: {path: findings.json, field: largest, equals: "https://cdn.kestrelcycles.example/img/hero.png"}
      - json-field: {path: findings.json, field: slowest, equals: &reviews "https://www.kestrelcycles.example/api/reviews"}
  - id: third-parties
    penalty: 0.2
    checks:
      - json-field:
          path: findings.json
          field: third_party_hosts
          equals: [chat.kestrelcycles-help.example, tags.countwell.example]
      - json-field: {path: findings.json, field: third_party_bytes, number: 295190}
  - id: waste
    penalty: 0.3
    checks:
      - json-field:
          path: findings.json
          field: failed
          equals: ["https://cdn.kestrelcycles.example/fonts/display.woff2", *reviews]
      - json-field: {path: findings.json, field: repeated, equals: [&stock "https://www.kestrelcycles.example/api/stock"]}
      - json-field:
          path: findings.json
          field: uncompressed
          equals:
            - https://cdn.kestrelcycles.example/css/site.css
            - https://cdn.kestrelcycles.example/img/logo.svg
            - *stock
  - id: report-agrees
    penalty: 0.2
    checks:
      - file:
          path: report.md
          text:
            - {matches: '\b4,?274 ?[kK]B'}
            - {matches: '\b2,?875 ?[kK]B'}
            - {matches: '\b67 ?(%|per ?cent)'}
            - display.woff2
            - reviews
  - id: advice
    penalty: 0.2
    judge:
      confirm: The report puts its fixes in order. Shrinking hero.png is first or second, with a figure as the reason.
      read: [report.md]
broken:
  - id: slips
    edits:
      - {file: findings.json, find: '"chat.kestrelcycles-help.example", '}
      - {file: findings.json, find: "4070", replace: "2630"}
      - {file: findings.json, find: img/logo.svg, replace: js/consent.js}
      - {file: report.md, find: 67%, replace: 47%}
    loses: [third-parties, weight-and-time, waste, report-agrees]
