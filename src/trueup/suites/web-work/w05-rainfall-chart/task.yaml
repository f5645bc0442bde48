format: 1
title: A rainfall chart from raw readings
tags: ["category:data-visualisation", "mode:from-scratch", "state:light", "difficulty:easy"]
notes: hidden/months.csv holds the monthly totals of readings.csv, by the rules in input/notes.md.
viewports: [1100x680]
rulebook: subtractive
renders:
  input/readings.csv: {copy: solution/readings.csv}
items:
  - id: charted
    penalty: fatal
    checks:
      - elements: {expect: [{<<: &bars {css: "svg rect[data-month]"}, count: 12}]}
  - id: bars-to-scale
    penalty: 0.3
    checks:
      - chart-bars: {file: hidden/months.csv, columns: [month, High Fell], bars: *bars, tolerance: 2}
  - id: figures
    penalty: 0.2
    checks:
      - table-data: {file: hidden/months.csv, columns: [month, High Fell]}
      - content: {strings: ["Year's total: 1709.7 mm", "Wettest month: October", "Missed readings: 2"]}
  - id: other-gauge
    penalty: 0.3
    steps: [{select: {role: combobox, name: Gauge, option: Mill Ford}}]
    checks:
      - chart-bars: {file: hidden/months.csv, columns: [month, Mill Ford], bars: *bars, tolerance: 2}
      - table-data: {file: hidden/months.csv, columns: [month, Mill Ford]}
      - content: {strings: ["Year's total: 870.8 mm", "Wettest month: November", "Missed readings: 1"]}
  - id: other-readings
    penalty: 0.2
    steps:
      - mock:
          url: /readings.csv
          content_type: text/csv
          body: |
            date,gauge,amount,unit
            2024-01-04,Yew Tarn,5,mm
            2024-01-04,Crag End,70,mm
            2024-02-04,Crag End,900,mm
            2024-03-04,Crag End,60,mm
            2024-04-04,Crag End,8.5,cm
            2024-05-04,Crag End,75,mm
            2024-05-11,Crag End,-999,mm
            2024-06-04,Crag End,66,mm
            2024-07-04,Crag End,72,mm
            2024-08-04,Crag End,80,mm
            2024-09-04,Crag End,64,mm
            2024-10-04,Crag End,78,mm
            2024-11-04,Crag End,68,mm
            2024-12-04,Crag End,74,mm
            2024-02-04,Crag End,9.4,mm
      - expect: {role: combobox, name: Gauge, value: Crag End}
    checks:
      - content: {strings: ["Year's total: 801.4 mm", "Wettest month: April", "Missed readings: 1"]}
      - chart-bars: {file: hidden/other-months.csv, bars: *bars, tolerance: 2}
  - id: sound-page
    penalty: 0.1
    checks: [console-errors, external-requests, horizontal-scroll, contrast, overlap]
  - id: axes
    penalty: 0.1
    judge: The bar chart names its months, and has a value axis that starts at zero and gives its unit.
broken:
  - id: corrections-added-up
    edits: [{file: readings.js, find: latest.values(), replace: rows}]
    loses: [bars-to-scale, figures, other-gauge, other-readings]
