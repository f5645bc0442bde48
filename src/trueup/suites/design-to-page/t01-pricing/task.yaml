format: 1
title: Pricing page from a screenshot
tags: [screenshot, static, interaction]
viewports: [1440x900]
renders:
  input/pricing.png: {}
items:
  - id: visual
    weight: 25
    checks:
      - fidelity: {design: input/pricing.png, min: 0.98, zero: 0.4, finish: true}
  - id: visual-metrics
    weight: 25
    checks:
      - ssim: {design: input/pricing.png, min: 0.8, zero: 0.6}
      - block-match: {design: input/pricing.png, min: 0.9, zero: 0.5}
      - clip: {design: input/pricing.png, min: 0.9, zero: 0.7}
  - id: text
    weight: 15
    checks:
      - text-similarity: {design: input/pricing.png, min: 0.95, zero: 0.5}
  - id: toggle
    weight: 20
    journey:
      - expect: {text: "$190", visible: false}
      - click: &toggle {any: [{role: switch}, {role: checkbox}, {text: Yearly}]}
      - expect: {text: "$190"}
      - expect: {text: "$480"}
      - expect: {text: "$1,250"}
      - expect: {text: "$125", visible: false}
      - click: *toggle
      - expect: {text: "$125"}
      - expect: {text: "$480", visible: false}
  - id: accordion
    weight: 15
    journey:
      - expect: {text: we credit what you have not used, visible: false}
      - click: {text: "Can I change plans in the middle of a year?"}
      - expect: {text: we credit what you have not used}
      - expect: {text: Put your account to sleep, visible: false}
      - click: {text: "Can we close for the summer?"}
      - expect: {text: Put your account to sleep}
      - click: {text: "Can we close for the summer?"}
      - expect: {text: Put your account to sleep, visible: false}
broken:
  - id: one-price-stays
    edits: [{file: index.html, find: 'data-yearly="$480"', replace: 'data-yearly="$48"'}]
    loses: [toggle]
  - id: answers-never-show
    edits: [{file: styles.css, append: "details p { display: none; }"}]
    loses: [accordion]
  - id: stacked-plans
    edits: [{file: styles.css, append: ".plans { grid-template-columns: 1fr; }"}]
    loses: [visual, visual-metrics]
