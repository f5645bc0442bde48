format: 1
title: Light and dark themes from paired screenshots
tags: [screenshot, static, theme]
viewports: [1280x800]
renders:
  input/light.png: {scheme: light}
  input/dark.png: {scheme: dark}
items:
  - id: light
    weight: 35
    checks:
      - fidelity: {design: input/light.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/light.png, min: 0.88, zero: 0.68}
  - id: dark
    weight: 35
    checks:
      - fidelity: {design: input/dark.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/dark.png, min: 0.88, zero: 0.68}
  - id: preference
    weight: 5
    part: floor
    states:
      - {scheme: light, checks: &is-light [paint: {color: "#fcfbf7", region: [0, 200, 120, 400], delta_e: 15}]}
      - {scheme: dark, checks: &is-dark [paint: {color: "#10142a", region: [0, 200, 120, 400], delta_e: 15}]}
  - id: switch
    weight: 10
    steps: [{click: {any: [{text: Switch theme}, {label: Switch theme}]}}]
    screen: true
    states:
      - {scheme: dark, checks: *is-light}
      - {scheme: light, steps: [reload], checks: *is-dark}
  - id: contrast
    weight: 7.5
    journey:
      - expect: {text: Step out of a bright kitchen}
      - check: [contrast-aa]
      - emulate: {color_scheme: dark}
      - reload
      - check: [contrast-aa]
  - id: custom-properties
    weight: 7.5
    checks: [css-variables]
broken:
  - id: forgets-and-hard-codes
    edits:
      - {file: theme.js, find: "if (saved) root.dataset.theme = saved;", replace: ""}
      - {file: styles.css, append: ".near { fill: light-dark(#6f69c4, #080b1c); }"}
    loses: [switch, custom-properties]
  - id: faint-byline-in-the-dark
    edits: [{file: styles.css, append: ".byline { --soft: light-dark(#5a5e7a, #626688); }"}]
    loses: [contrast]
