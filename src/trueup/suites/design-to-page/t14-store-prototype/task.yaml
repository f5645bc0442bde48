format: 1
title: Hover states, a drawer and a carousel from a Figma prototype
tags: [figma, recording, interaction, animation]
viewports: [1440x900]
answer: {folder: store-home, dependencies: vite-react}
renders:
  input/assets: {copy: solution/public/assets}
  input/home.png: {}
  input/prototype.mp4:
    fps: 20
    # The page has run for 2 s when the film starts, so the carousel turns near 2 s and near 6 s.
    film:
      - {seconds: 0.2}
      - {steps: &product [{hover: {testid: product-1}}], seconds: 0.7}
      - {steps: &room [{hover: {testid: room}}], seconds: 0.7}
      - {steps: [{hover: {at: [700, 40]}}], seconds: 1.2}
      - {steps: [&cart {click: {role: button, name: Cart}}], seconds: 1.2}
      - {steps: [&close {click: {role: button, name: Close}}], seconds: 2.6}
  hidden/product-hover.png: {screen: true, steps: *product}
  hidden/room-hover.png: {screen: true, steps: *room}
items:
  - id: static
    weight: 35
    checks:
      - fidelity: {design: input/home.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/home.png, min: 0.85, zero: 0.65}
  - id: product-hover
    weight: 10
    journey:
      - expect: {text: Add to basket, visible: false}
      - hover: {testid: product-1}
      - expect: {text: Add to basket}
      - check_screen:
          - fidelity: {design: hidden/product-hover.png, region: &first [64, 552, 270, 312], min: 0.98, zero: 0.4, finish: true}
          - ssim: {design: hidden/product-hover.png, region: *first, min: 0.85, zero: 0.65}
  - id: room-hover
    weight: 10
    journey:
      - expect: {text: Step inside, visible: false}
      - hover: {testid: room}
      - expect: {text: Step inside}
      - check_screen:
          - fidelity: {design: hidden/room-hover.png, region: &last [946, 552, 430, 312], min: 0.98, zero: 0.4, finish: true}
          - ssim: {design: hidden/room-hover.png, region: *last, min: 0.85, zero: 0.65}
  - id: drawer
    weight: 25
    journey:
      - expect: {text: Your basket, visible: false}
      - *cart
      - expect: {testid: cart-drawer, transition: {duration: 300, from: right}}
      - expect: {text: Your basket, in_view: true}
      - expect: {testid: cart-drawer, box: {right: 1440, tolerance: 2}}
      - *close
      - expect: {text: Your basket, visible: false}
  - id: carousel
    weight: 20
    journey:
      - expect: {text: Sofas for long Sundays, in_view: true}
      - expect: {text: Light for late chapters, visible: false, timeout: 0}
      - expect: {text: Light for late chapters, in_view: true, timeout: 5000}
      - expect: {text: Tables that take a crowd, in_view: true, after: &turn {about: 4000, tolerance: 300}}
      - expect: {text: Sofas for long Sundays, in_view: true, timeout: 5000}
broken:
  - id: wrong-timing
    edits:
      - {file: styles.css, find: "300ms ease-out", replace: "450ms ease-out"}
      - {file: store.js, find: "TURN = 4000", replace: "TURN = 5000"}
    loses: [drawer, carousel]
  - id: no-hover-states
    edits: [{file: styles.css, find: ":is(:hover, ", replace: ":is("}]
    loses: [product-hover, room-hover]
