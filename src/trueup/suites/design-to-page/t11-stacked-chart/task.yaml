format: 1
title: Interactive SVG chart from a screenshot
tags: [screenshot, static, chart, interaction]
viewports: [1200x760]
answer: {page: chart.html, dependencies: d3}
renders:
  input/chart.png: {}
  input/values.csv: {copy: solution/values.csv}
items:
  - id: visual
    weight: 30
    checks:
      - fidelity: {design: input/chart.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/chart.png, min: 0.85, zero: 0.65}
  - id: colours
    weight: 10
    checks:
      - palette: {colors: ["#1d4e6b", "#3f9fb5", "#f2b632", "#7fa650", "#b5483a"], delta_e: 3, area: 2000}
  - id: data
    weight: 25
    checks:
      - chart-bars: {file: input/values.csv, bars: {css: "svg rect[data-series]"}, tolerance: 1}
  - id: tooltip
    weight: 20
    journey:
      - expect: {role: tooltip, visible: false}
      - hover: {css: "rect[data-series=Wind][data-month=Mar]"}
      - expect: {role: tooltip, text: Wind}
      - expect: {role: tooltip, text: "317"}
      - hover: {css: "rect[data-series=Diesel][data-month=Nov]"}
      - expect: {role: tooltip, text: Diesel}
      - expect: {role: tooltip, text: "79"}
      - expect: {role: tooltip, text: "317", visible: false}
      - hover: {text: What kept the island}
      - expect: {role: tooltip, visible: false}
  - id: legend
    weight: 15
    journey:
      - expect: {css: "rect[data-series=Solar]", count: 12}
      - click: {text: Solar}
      - expect: {css: "rect[data-series=Solar]", visible: false}
      - expect: {css: "rect[data-series]", count: 48}
      - click: {text: Wind}
      - expect: {css: "rect[data-series=Wind]", visible: false}
      - click: {text: Solar}
      - expect: {css: "rect[data-series=Solar]", count: 12}
      - expect: {css: "rect[data-series]", count: 48}
      - click: {text: Wind}
      - expect: {css: "rect[data-series]", count: 60}
broken:
  - id: one-wrong-value
    edits: [{file: values.csv, find: "Dec,144,409,21,101,112", replace: "Dec,144,409,21,101,102"}]
    loses: [data]
  - id: tooltip-without-value
    edits: [{file: chart.js, find: "= target.ariaLabel", replace: "= target.dataset.series"}]
    loses: [tooltip]
  - id: series-never-returns
    edits: [{file: chart.js, find: "if (!hidden.delete(name)) ", replace: ""}]
    loses: [legend]
