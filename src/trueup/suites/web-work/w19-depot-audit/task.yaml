format: 1
title: Audit an order desk against its rules
tags: ["category:analysis-report", "mode:review", "state:none", "difficulty:medium"]
rulebook: subtractive
answer: {page: null}
items:
  - id: audited
    penalty: fatal
    checks:
      - json-field: {path: audit.json, field: stock.0, text: {matches: '\w'}}
      - file: {path: audit.md}
  - id: stock
    penalty: 0.3
    checks:
      - json-field: {path: audit.json, field: stock, equals: [onHand, reservations, suggestions]}
  - id: prices
    penalty: 0.3
    checks:
      - json-field: {path: audit.json, field: prices, equals: [breakPrice, percentOf, quote, setContract]}
  - id: orders
    penalty: 0.3
    checks:
      - json-field: {path: audit.json, field: orders, equals: [cancelOrder, nextNumber, pickList]}
  - id: lists
    penalty: 0.3
    checks:
      - json-field: {path: audit.json, field: lists, equals: [matches, paginate, problemWith]}
  - id: report-agrees
    penalty: 0.1
    checks:
      - file:
          path: audit.md
          text: [onHand, reservations, suggestions, breakPrice, percentOf, quote, setContract, cancelOrder, nextNumber,
            pickList, matches, paginate, problemWith]
broken:
  - id: false-alarms
    edits:
      - {file: audit.json, find: '"onHand"', replace: '"move", "onHand"'}
      - {file: audit.json, find: '"cancelOrder"', replace: '"cancelOrder", "confirmOrder"'}
    loses: [stock, orders]
  - id: misses-the-rounding
    edits:
      - {file: audit.json, find: '"percentOf", '}
      - {file: audit.md, find: percentOf, replace: discounts}
    loses: [prices, report-agrees]
  - id: misses-the-search
    edits: [{file: audit.json, find: '"matches", '}]
    loses: [lists]
