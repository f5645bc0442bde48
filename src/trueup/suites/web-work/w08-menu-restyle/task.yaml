format: 1
title: Restyle a menu, and add a phone layout and a dark scheme
tags: ["category:visual-design", "mode:extension", "state:light", "difficulty:easy"]
viewports: [1200x720]
rulebook: subtractive
items:
  - id: house-style
    penalty: fatal
    checks:
      - palette: {colors: ["#fbf3e4", "#35261c", "#a4431f"]}
      - elements:
          expect:
            - {css: "h1, h2, h3", style: {font-family: Lora}}
            - {text: proved for two days, style: {font-family: Lato}}
  - id: keeps-the-menu
    penalty: 0.3
    checks:
      - content: {file: hidden/menu.json, strings: [9 Malthouse Lane, until the shelves are bare]}
      - elements:
          expect:
            - {role: listitem, text: Plum turnover, texts: [£3.10]}
            - {role: listitem, text: Seeded spelt, texts: [£4.40]}
  - id: filter
    penalty: 0.2
    journey:
      - check: &only {label: Plant-based only}
      - expect: {text: Cardamom knot, visible: false}
      - expect: {text: Seeded spelt, visible: false}
      - expect: {text: Plum turnover}
      - uncheck: *only
      - expect: {text: Cardamom knot}
  - id: layout
    penalty: 0.2
    states:
      - checks: [elements: {expect: [{css: h2, columns: 3}]}, horizontal-scroll, overlap, text-overflow]
      - viewport: 390x844
        checks: [elements: {expect: [{css: h2, columns: 1}]}, horizontal-scroll, overlap, text-overflow]
  - id: dark-scheme
    penalty: 0.2
    scheme: dark
    checks:
      - palette: {colors: ["#241a14"], area: 50000}
      - elements: {expect: [{css: "h1, h3", style: {color: "#f6ead6"}}, {css: h2, style: {color: "#f0a868"}}]}
  - id: legible
    penalty: 0.2
    states:
      - {scheme: [light, dark], checks: [contrast, contrast-aa, small-text: {minimum: 14}]}
      - checks: [focus-states]
  - id: easier-to-scan
    penalty: 0.2
    judge: {improves: "The parts of the menu, the dishes and their prices are easier to tell apart and to scan."}
broken:
  - id: styled-over-the-filter
    edits:
      - {file: styles.css, find: "li[hidden] { display: none; }"}
      - {file: index.html, find: £3.10, replace: £3.00}
    loses: [filter, keeps-the-menu]
