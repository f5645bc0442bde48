format: 1
title: Repair a shopping basket
tags: ["category:page-interaction", "mode:bug-fix", "state:one-flow", "difficulty:easy"]
viewports: [1100x620]
rulebook: subtractive
renders:
  hidden/before.png: {}
items:
  - id: removes-its-own-line
    penalty: fatal
    journey:
      - &no-peas {click: {role: button, name: Remove Sweet pea}}
      - &no-borage {click: {role: button, name: Remove Borage}}
      - expect: {text: Borago officinalis, visible: false}
      - expect: {text: Calendula officinalis}
      - expect: {label: Subtotal, text: £8.75}
  - id: quantities
    penalty: 0.3
    journey:
      - fill: {<<: &borage {label: Quantity of Borage}, value: "2"}
      - &more {click: {role: button, name: More Borage}}
      - expect: {<<: *borage, value: "3"}
      - expect: {label: Subtotal, text: £22.75}
      - fill: {<<: *borage, value: "-3"}
      - press: Tab
      - expect: {<<: *borage, value: "1"}
      - fill: {<<: *borage, value: "50"}
      - press: Tab
      - expect: {<<: *borage, value: "20"}
      - expect: {label: Subtotal, text: £65.25}
      - fill: {label: Quantity of Sweet pea, value: "0"}
      - press: Tab
      - expect: {label: Subtotal, text: £62.00}
      - fill: {label: Quantity of Sweet pea, value: "4"}
      - press: Tab
      - click: {role: button, name: Fewer Sweet pea}
      - click: {role: button, name: Fewer Borage}
      - expect: {label: Subtotal, text: £66.00}
  - id: offer-code
    penalty: 0.3
    journey:
      - &code {fill: {label: Offer code, value: sow10}}
      - &apply {click: {role: button, name: Apply}}
      - *code
      - *apply
      - expect: {label: Discount, text: £1.78}
      - *more
      - expect: {label: Discount, text: £2.03}
      - expect: {label: Total, exact: true, text: £21.17}
  - id: delivery
    penalty: 0.2
    journey:
      # 6.50 + 2.50 + 8.00 + 2.75 is 19.75; a borage and a poppy more make 25.00.
      - click: {role: button, name: More Pot marigold}
      - *more
      - expect: &charged {label: Delivery, text: £2.95}
      - click: {role: button, name: More Field poppy}
      - expect: {label: Delivery, text: Free}
      - *more
      - *code
      - *apply
      - expect: *charged
  - id: still-works
    penalty: 0.2
    journey:
      - fill: {label: Offer code, value: SOW20}
      - *apply
      - expect: {text: We don't know that code}
      - expect: {label: Total, exact: true, text: £20.70}
      - click: {role: button, name: Remove Field poppy}
      - click: {role: button, name: Remove Pot marigold}
      - *no-borage
      - *no-peas
      - expect: {text: Your basket is empty}
      - expect: {label: Total, exact: true, text: £0.00}
  - id: looks-the-same
    penalty: 0.1
    checks:
      - fidelity: {design: hidden/before.png, min: 0.95}
      - console-errors
broken:
  - id: delivery-on-nothing
    edits: [{file: basket.js, find: "!lines.length || "}]
    loses: [still-works]
