format: 1
title: Three-screen flow with tabs and a modal
tags: [mockup, react, interaction, accessibility]
viewports: [1280x800]
answer: {folder: flow, dependencies: vite-react}
renders:
  input/hives.json: {copy: solution/src/hives.json}
  input/hive.svg: {copy: solution/public/hive.svg}
  input/mockups/flow.png: {page: hidden/flow.html, viewport: 1280x420}
  input/mockups/list.png: {screen: true}
  input/mockups/detail.png:
    screen: true
    steps: [&open {click: {text: Bramble Corner}}]
  input/mockups/edit.png:
    screen: true
    steps: [*open, &edit {click: {role: button, name: Edit}}]
items:
  - id: list-screen
    weight: 15
    checks:
      - fidelity: {design: input/mockups/list.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/mockups/list.png, min: 0.85, zero: 0.65}
  - id: detail-screen
    weight: 15
    checks:
      - fidelity: {design: input/mockups/detail.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/mockups/detail.png, min: 0.85, zero: 0.65}
  - id: edit-screen
    weight: 15
    checks:
      - fidelity: {design: input/mockups/edit.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/mockups/edit.png, min: 0.85, zero: 0.65}
  - id: navigation-and-tabs
    weight: 16
    journey:
      - click: {text: Old Pear Tree}
      - expect: {role: heading, name: Old Pear Tree}
      - expect: {text: Bramble Corner, visible: false}
      - expect: {text: Slow to wake in spring}
      - expect: {text: Two queen cells removed, visible: false}
      - click: {role: tab, name: Inspections}
      - expect: {role: tab, name: Inspections, selected: true}
      - expect: {text: Two queen cells removed}
      - expect: {text: Slow to wake in spring, visible: false}
      - click: {role: tab, name: Harvest}
      - expect: {text: Pear blossom}
      - expect: {text: Two queen cells removed, visible: false}
      - click: {role: tab, name: Overview}
      - expect: {text: Slow to wake in spring}
      - click: &back {text: All hives}
      - expect: {text: Bramble Corner}
  - id: modal
    weight: 16
    journey:
      - *open
      - *edit
      - expect: {role: dialog, focused: true}
      - expect: {role: dialog, focus_trap: true}
      - &rename {fill: {label: Hive name, value: Foxglove Bank}}
      - press: Escape
      - expect: {role: dialog, visible: false}
      - expect: {role: heading, name: Bramble Corner}
  - id: saving
    weight: 8
    journey:
      - *open
      - *edit
      - *rename
      - fill: {label: Site, value: Lower paddock}
      - click: {role: button, name: Save}
      - expect: {role: dialog, visible: false}
      - click: *back
      - expect: {text: Old Pear Tree}
      - expect: {text: Foxglove Bank}
      - expect: {text: Lower paddock}
      - expect: {text: Bramble Corner, visible: false}
      - click: {text: Old Pear Tree}
      - *edit
      - fill: {label: Hive name, value: Teasel Gate}
      - fill: {label: Site, value: Quarry edge}
      - click: {role: button, name: Save}
      - click: *back
      - expect: {text: Teasel Gate}
      - expect: {text: Quarry edge}
  - id: axe
    weight: 15
    journey:
      - &axe {check: [accessibility: {impact: critical}]}
      - *open
      - *axe
      - *edit
      - *axe
broken:
  - id: focus-escapes-and-edits-are-lost
    edits:
      - {file: src/Edit.jsx, find: "onClose={onClose}", replace: 'onClose={onClose} onKeyDown={(event) => event.key === "Tab" && event.currentTarget.close()}'}
      - {file: src/main.jsx, find: "{ ...one, ...changes }", replace: "one"}
    loses: [modal, saving]
  - id: stuck-tabs-and-no-alt
    edits:
      - {file: src/Detail.jsx, find: "setTab(name)}", replace: "setTab(tab)}"}
      - {file: src/main.jsx, find: ' alt=""', replace: ""}
    loses: [navigation-and-tabs, axe]
