format: 1
title: Dense dashboard from a screenshot
tags: [screenshot, static, table, chart]
viewports: [1600x1000]
answer: {dependencies: chart.js}
renders:
  input/dashboard.png: {}
  input/data.json: {copy: solution/data.json}
items:
  - id: layout
    weight: 40
    checks:
      - fidelity: {design: input/dashboard.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/dashboard.png, min: 0.8, zero: 0.6}
      - block-match: {design: input/dashboard.png, min: 0.85, zero: 0.45}
  - id: table-content
    weight: 25
    checks:
      - table-data: {file: input/data.json, path: rows}
  - id: sorts-numbers
    weight: 10
    journey:
      - click: &passengers {text: Passengers, within: {css: thead}}
      - expect: {css: "tbody tr > :nth-child(5)", count: 25, sorted: ascending}
      - expect: {order: [SK-119, SK-152, SK-158, SK-164]}
      - click: *passengers
      - expect: {css: "tbody tr > :nth-child(5)", count: 25, sorted: descending}
      - expect: {order: [SK-164, SK-158, SK-152, SK-119]}
  - id: sorts-text
    weight: 10
    journey:
      - click: &destination {text: Destination, within: {css: thead}}
      - expect: {css: "tbody tr > :nth-child(2)", count: 25, sorted: ascending}
      - expect: {order: [SK-134, SK-161, SK-167, SK-122]}
      - click: *destination
      - expect: {order: [SK-122, SK-167, SK-161, SK-134]}
  - id: chart
    weight: 15
    checks:
      - elements:
          expect:
            - css: "canvas[data-points]"
              attribute: {data-points: {matches: '^\[\s*214,\s*158,\s*171,\s*131,\s*124,\s*152,\s*198,\s*241,\s*296,\s*348,\s*362,\s*259\s*\]$'}}
      - paint: {color: "#0b7a85", delta_e: 10, region: [800, 110, 780, 200], width: {min: 600}, height: {min: 60}}
broken:
  - id: numbers-sorted-as-text
    edits: [{file: dashboard.js, find: "a[key] - b[key]", replace: "String(a[key]).localeCompare(b[key])"}]
    loses: [sorts-numbers]
  - id: wrong-cell-and-lost-point
    edits:
      - {file: data.json, find: '"passengers": 842,', replace: '"passengers": 824,'}
      - {file: dashboard.js, find: "JSON.stringify(values)", replace: "JSON.stringify(values.slice(1))"}
    loses: [table-content, chart]
