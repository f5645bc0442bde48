format: 1
title: A component sheet for every theme
tags: ["category:visual-design", "mode:from-scratch", "state:none", "difficulty:hard"]
viewports: [1200x900]
rulebook: subtractive
renders:
  input/tokens.json: {copy: solution/tokens.json}
items:
  - id: has-panels
    penalty: fatal
    checks:
      - elements:
          expect:
            - {css: "[data-theme]", texts: ["day", "night"]}
            - {testid: primary, texts: [{equals: "Save"}, {equals: "Save"}]}
            - {testid: disabled, texts: [{equals: "Send"}, {equals: "Send"}]}
            - {testid: link, texts: [{equals: "Read more"}, {equals: "Read more"}]}
            - {testid: inner, texts: [{equals: "Got it"}, {equals: "Got it"}]}
  - id: colours
    penalty: 0.3
    steps:
      - &other
        mock:
          url: /tokens.json
          json:
            themes:
              - {name: ember, extends: dusk, tokens: {brand: "#d1491f", unit: 2.5, radius: "{unit}"}}
              - name: base
                tokens: {surface: "#fed", brand: "#0a8f8f", accent: "{brand}", danger: "#f66", unit: 5, radius: 0, hover: "mix({accent}, mix(#000, {surface}, 10%), 30%)"}
              - {name: dusk, extends: base, tokens: {surface: "mix(#222, {brand}, 15%)"}}
    checks:
      - elements:
          expect:
            - {css: "[data-theme=ember]", style: {background-color: "#3c2822", color: "#ffffff"}}
            - {css: "[data-theme=dusk]", style: {background-color: "#1e3232"}}
            - {css: "[data-theme=ember] [data-testid=primary]", style: {background-color: "#d1491f", color: "#000000"}}
            - {css: "[data-theme=ember] [data-testid=link]", style: {color: "#dd7757", text-decoration-line: underline}}
            - {css: "[data-theme=base] [data-testid=link]", style: {color: "#097a7a"}}
            - css: "[data-theme=base] [data-testid=field]"
              attribute: {aria-invalid: true}
              style: {border-top-color: "#b34747", border-top-width: 2px}
  - id: sizes
    penalty: 0.1
    steps: [*other]
    checks:
      - elements:
          expect:
            - {css: "[data-theme=ember] :is([data-testid=primary], [data-testid=field])", box: {height: 32}, style: {border-radius: 2.5px}}
            - {css: "[data-theme=dusk] :is([data-testid=primary], [data-testid=field])", box: {height: 50}, style: {border-radius: 0px, font-family: Inter}}
            - {css: "[data-theme=ember] [data-testid=primary]", style: {padding-left: 10px, padding-right: 10px}}
            - {label: Name, count: 3}
  - id: states
    penalty: 0.2
    journey:
      - *other
      - hover: &save {css: "[data-theme=base] [data-testid=primary]"}
      - expect: {<<: *save, style: {background-color: "#0f6b6b", color: "#ffffff"}}
      - hover: &send {css: "[data-theme=ember] [data-testid=disabled]"}
      - expect: {<<: *send, enabled: false, style: {background-color: "#783521", color: "#ffffff", opacity: "1"}}
      - focus: &field {css: "[data-theme=base] [data-testid=field]"}
      - expect:
          <<: *field
          style: {outline-color: "#097a7a", outline-width: 3px, outline-style: solid, outline-offset: 2px}
  - id: callout
    penalty: 0.3
    journey:
      - *other
      - expect: {css: "[data-theme=ember] [data-testid=callout]", style: {background-color: "#d1491f", color: "#000000"}}
      - expect: {css: &inner "[data-theme=ember] [data-testid=inner]", style: {background-color: "#3c2822", color: "#ffffff"}}
      - hover: {css: *inner}
      - expect: {css: *inner, style: {background-color: "#301e19"}}
      - press: Tab
      - focus: {css: *inner}
      - expect: {css: *inner, style: {outline-color: "#090605"}}
  - id: layout
    penalty: 0.1
    states:
      - checks: [{elements: {expect: [{css: "[data-theme]", columns: 2}]}}]
      - viewport: 380x800
        checks: [{elements: {expect: [{css: "[data-theme]", columns: 1}]}}, horizontal-scroll, overlap]
broken:
  - id: links-not-made-readable
    edits: [{file: tokens.js, find: READABLE = 4.5, replace: READABLE = 1}]
    loses: [colours, states, callout]
  - id: no-least-height-and-one-column
    edits:
      - {file: styles.css, find: "max(32px,", replace: "max(0px,"}
      - {file: styles.css, find: "min-width: 900px", replace: "min-width: 1900px"}
    loses: [sizes, layout]
  - id: callout-keeps-the-accent
    edits: [{file: page.js, find: ', accent: resolve("{surface}", tokens)', replace: ""}]
    loses: [callout]
