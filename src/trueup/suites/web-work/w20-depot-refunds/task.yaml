format: 1
title: Work out the refunds for a bad release
tags: ["category:analysis-report", "mode:review", "state:none", "difficulty:medium"]
rulebook: subtractive
answer: {page: null}
items:
  - id: reviewed
    penalty: fatal
    checks:
      - json-field: {path: refunds.json, field: overcharged, length: {min: 1}}
      - file: {path: refunds.md}
  - id: billed
    penalty: 0.2
    checks:
      - json-field: {path: refunds.json, field: billed, equals: 1506490}
  - id: due-and-refunds
    penalty: 0.3
    checks:
      - json-field: {path: refunds.json, field: due, equals: 1502047}
      - json-field: {path: refunds.json, field: refunds, equals: {C1: 2849, C2: 5775, C3: 4}}
  - id: orders
    penalty: 0.2
    checks:
      - json-field: {path: refunds.json, field: overcharged, equals: [1055, 1060, 1061, 1064, 1068, 1075, 1081]}
      - json-field: {path: refunds.json, field: undercharged, equals: [1053, 1069, 1070]}
  - id: refused
    penalty: 0.1
    checks:
      - json-field: {path: refunds.json, field: refused, equals: [e2044, e2708, e6494, e6577, e8424, e8818]}
  - id: causes
    penalty: 0.3
    checks:
      - json-field: {path: refunds.json, field: causes, equals: [breakPrice, createStore, parseMoney, percentOf]}
  - id: report-agrees
    penalty: 0.1
    checks:
      - file: {path: refunds.md, text: [breakPrice, createStore, parseMoney, percentOf, £28.49, £57.75, £0.04]}
broken:
  - id: a-fault-with-no-effect
    edits: [{file: refunds.json, find: '"percentOf"', replace: '"percentOf", "vatOn"'}]
    loses: [causes]
  - id: misses-the-pennies
    edits:
      - {file: refunds.json, find: '"C3": 4', replace: '"C3": 0'}
      - {file: refunds.md, find: £0.04, replace: £0.00}
    loses: [due-and-refunds, report-agrees]
  - id: misses-an-order-and-a-refusal
    edits:
      - {file: refunds.json, find: "1053, "}
      - {file: refunds.json, find: '"e2044", '}
    loses: [orders, refused]
