format: 1
title: Mobile page from a hand-drawn sketch
tags: [sketch, static, mobile, interaction, judge]
viewports: [390x844]
renders:
  input/sketch.jpg: {page: hidden/sketch.html, viewport: 900x1400}
items:
  - id: regions
    weight: 40
    checks:
      - boxes: {file: hidden/regions.json, iou: 0.6}
  - id: ticking
    weight: 20
    journey:
      - remember: {testid: today, nth: 1, as: empty}
      - remember: {testid: today, nth: 3, as: neighbour}
      - check: {role: checkbox, name: Read a chapter}
      - expect: {testid: today, nth: 1, style: {background-color: "#1f9d74"}, delta_e: 5}
      - expect: {testid: today, nth: 1, changed_from: empty}
      - expect: {testid: today, nth: 3, same_as: neighbour}
      - expect: {text: 1 of 4 done today}
      - uncheck: {role: checkbox, name: Read a chapter}
      - expect: {testid: today, nth: 1, same_as: empty}
      - expect: {text: 0 of 4 done today}
      - check: {role: checkbox, name: Walk outside}
      - check: {role: checkbox, name: Water the plants}
      - expect: {testid: today, nth: 0, style: {background-color: "#1f9d74"}, delta_e: 5}
      - expect: {testid: today, nth: 3, style: {background-color: "#1f9d74"}, delta_e: 5}
      - expect: {text: 2 of 4 done today}
  - id: add-form
    weight: 10
    journey:
      - expect: {label: Habit name, visible: false}
      - click: {testid: add}
      - expect: {label: Habit name, enabled: true}
      - fill: {label: Habit name, value: Stretch}
      - expect: {label: Habit name, value: Stretch}
      - fill: {label: Habit name, value: Call home}
      - expect: {label: Habit name, value: Call home}
  - id: colours
    weight: 10
    checks:
      - palette: {colors: ["#f4f1fb", "#43318f", "#241c45", "#1f9d74", "#ffb84d"], delta_e: 5}
  - id: parts-in-order
    weight: 5
    judge: >-
      From the top, the screen has a header, a grid of the week, a count with a progress bar, four habits with
      checkboxes, a round add button at the lower right, and three tabs.
  - id: grid-as-drawn
    weight: 5
    judge: >-
      The grid has four rows of seven days. Filled are Monday to Wednesday for Walk, Monday and Wednesday for Read,
      Tuesday and Wednesday for Piano, and Monday and Tuesday for Plants.
  - id: no-comments
    weight: 5
    judge: The screen shows a habit tracker, with no designer's arrows or comments such as "opens form".
  - id: finished-look
    weight: 5
    judge: The screen looks like a finished app and not a drawing, with aligned edges, even spacing and legible text.
broken:
  - id: marks-the-wrong-day
    edits: [{file: habits.js, find: "mark(TODAY, ", replace: "mark(TODAY + 1, "}]
    loses: [ticking]
  - id: add-button-on-the-left
    edits: [{file: styles.css, append: ".add { left: 20px; }"}]
    loses: [regions]
  - id: pink-add-button
    edits: [{file: styles.css, find: "#ffb84d", replace: "#ff8fc0"}]
    loses: [colours]
