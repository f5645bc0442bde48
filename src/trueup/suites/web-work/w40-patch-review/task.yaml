format: 1
title: Review eighteen small patches, alone and in pairs
tags: ["category:analysis-report", "mode:review", "state:none", "difficulty:medium"]
rulebook: subtractive
answer: {page: null}
items:
  - id: reviewed
    penalty: fatal
    checks:
      - json-field: {path: review.json, field: unsafe_domain, length: {min: 1}}
      - file: {path: review.md}
  - id: domain
    penalty: 0.3
    checks:
      - json-field: {path: review.json, field: unsafe_domain, equals: ["p02", "p07", "p13", "p16"]}
  - id: other
    penalty: 0.3
    checks:
      - json-field: {path: review.json, field: unsafe_other, equals: ["p04", "p10", "p17"]}
  - id: pairs
    penalty: 0.3
    checks:
      - json-field: {path: review.json, field: unsafe_pairs, equals: ["p01+p09", "p03+p11", "p06+p15"]}
  - id: totals
    penalty: 0.1
    checks:
      - json-field: {path: review.json, field: totals_changed, equals: ["V2202", "V2203", "V2207", "V2216", "V2221", "V2225"]}
  - id: due-dates
    penalty: 0.2
    checks:
      - json-field: {path: review.json, field: due_dates_changed, equals: ["V2212", "V2213", "V2214", "V2215", "V2216", "V2217", "V2218"]}
  - id: review-agrees
    penalty: 0.1
    checks:
      - file: {path: review.md, text: ["p01", "p02", "p03", "p04", "p06", "p07", "p09", "p10", "p11", "p13", "p15", "p16", "p17"]}
broken:
  - id: a-false-pair
    edits: [{file: review.json, find: p03+p11, replace: p05+p12}]
    loses: [pairs]
