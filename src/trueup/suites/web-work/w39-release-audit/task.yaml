format: 1
title: Audit a release against its documents
tags: ["category:analysis-report", "mode:review", "state:none", "difficulty:medium"]
rulebook: subtractive
answer: {page: null}
items:
  - id: reviewed
    penalty: fatal
    checks:
      - json-field: {path: review.json, field: money_faults, length: {min: 1}}
      - file: {path: review.md}
  - id: money
    penalty: 0.2
    checks:
      - json-field: {path: review.json, field: money_faults, equals: ["lineAmount", "lineDiscount"]}
  - id: diary
    penalty: 0.3
    checks:
      - json-field: {path: review.json, field: diary_faults, equals: ["addMonths", "dueReminders", "isComing", "thisAndLater"]}
  - id: sync
    penalty: 0.3
    checks:
      - json-field: {path: review.json, field: sync_faults, equals: ["change", "nextToSend", "settle"]}
  - id: invoices
    penalty: 0.2
    checks:
      - json-field: {path: review.json, field: wrong_invoices, equals: ["V2102", "V2103", "V2106", "V2107", "V2108", "V2110", "V2113", "V2117", "V2118", "V2120", "V2121", "V2122", "V2128", "V2129"]}
      - json-field: {path: review.json, field: overcharged, equals: 1}
      - json-field: {path: review.json, field: undercharged, equals: 60}
  - id: reminders
    penalty: 0.2
    checks:
      - json-field: {path: review.json, field: missed_reminders, equals: ["Basil:booster", "Ember:cough", "Hazel:cough", "Indigo:cough"]}
      - json-field: {path: review.json, field: needless_reminders, equals: ["Cocoa:booster"]}
  - id: review-agrees
    penalty: 0.1
    checks:
      - file: {path: review.md, text: ["lineAmount", "lineDiscount", "addMonths", "dueReminders", "isComing", "thisAndLater", "change", "nextToSend", "settle"]}
broken:
  - id: false-alarms
    edits:
      - {file: review.json, find: '["lineAmount"', replace: '["divide", "lineAmount"'}
      - {file: review.json, find: '"isComing"', replace: '"freeSlots", "isComing"'}
    loses: [money, diary]
