format: 1
title: Newspaper front page in CSS Grid
tags: [screenshot, static, grid, typography]
viewports: [1280x900]
renders:
  input/frontpage.png: {}
  input/bridge.svg: {copy: solution/bridge.svg}
items:
  - id: visual
    weight: 45
    checks:
      - fidelity: {design: input/frontpage.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/frontpage.png, min: 0.8, zero: 0.6}
      - block-match: {design: input/frontpage.png, min: 0.85, zero: 0.45}
  - id: grid
    weight: 30
    checks:
      - elements:
          expect:
            - {testid: grid, tracks: 6}
            - {testid: lead-headline, spans: 6}
            - {testid: lead-image, spans: 4}
            - {testid: teaser, columns: 6, spans: 1}
  - id: typography
    weight: 15
    checks:
      - elements:
          expect:
            - {testid: lead-text, style: {column-count: "4", column-rule-style: solid}}
            - {testid: side-text, count: 2, style: {column-count: "2", column-rule-style: solid}}
      - elements:
          expect: [{testid: opening, count: 3, pseudo: "::first-letter", style: {float: left}}]
  - id: content
    weight: 10
    checks:
      - content: {file: input/articles.json}
broken:
  - id: twelve-tracks
    edits:
      - {file: styles.css, find: "repeat(6, 1fr)", replace: "repeat(12, 1fr)"}
      - {file: styles.css, find: "1 / span 4", replace: "1 / span 8"}
      - {file: styles.css, find: "2 / 5 / span 2 / span 2", replace: "2 / 9 / span 2 / span 4"}
      - {file: styles.css, append: ".teaser { grid-column: span 2; }"}
    loses: [grid]
  - id: no-column-rules
    edits: [{file: styles.css, find: " column-rule: 1px solid var(--rule);", replace: ""}]
    loses: [typography]
  - id: misprint
    edits: [{file: index.html, find: eleven thousand, replace: twelve thousand}]
    loses: [content]
