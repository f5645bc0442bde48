format: 1
title: Pixel-precise checkout from a Sketch file
tags: [sketch, static, precision]
notes: >-
  The file has never been opened in Sketch. trueup's own drawing of its artboard takes the place of Sketch's PNG export.
viewports: [1440x1024]
renders:
  input/Checkout.sketch: {zip: hidden/checkout}
  input/slices: {copy: solution/slices}
items:
  - id: pixels
    weight: 60
    checks:
      - pixel-diff: {design: input/Checkout.sketch, threshold: 0.1, max: 0.02, zero: 0.15}
      - fidelity: {design: input/Checkout.sketch, min: 0.98, zero: 0.4, finish: true}
  - id: text-styles
    weight: 25
    checks:
      - elements:
          expect:
            - {text: Kettle Lane, style: {font-size: 26px, line-height: 32px, letter-spacing: 0.3px}}
            - {text: Step 3 of 3, style: {font-size: 12px, line-height: 16px, letter-spacing: 1.8px}}
            - {text: Checkout, style: {font-size: 46px, line-height: 56px, letter-spacing: -0.6px}}
            - {text: Payment method, style: {font-size: 19px, line-height: 28px, letter-spacing: -0.2px}}
            - {text: Eastwick, style: {font-size: 15px, line-height: 26px, letter-spacing: 0px}}
            - {text: Saved card, style: {font-size: 16px, line-height: 24px, letter-spacing: 0px}}
            - {text: Ending in 4417, style: {font-size: 13px, line-height: 20px, letter-spacing: 0.2px}}
            - {text: Place order, style: {font-size: 17px, line-height: 24px, letter-spacing: 0.4px}}
            - {text: Unopened tins, style: {font-size: 14px, line-height: 22px, letter-spacing: 0px}}
            - {text: Order summary, style: {font-size: 30px, line-height: 40px, letter-spacing: -0.3px}}
            - {text: Subtotal, style: {font-size: 16px, line-height: 34px, letter-spacing: 0px}}
            - {text: "£45.95", style: {font-size: 34px, line-height: 44px, letter-spacing: -0.4px}}
  - id: radio-cards
    weight: 15
    journey:
      - expect: {role: radio, name: Saved card, checked: true}
      - click: {text: Approve it in your banking app}
      - expect: {role: radio, name: Bank transfer, checked: true}
      - expect: {role: radio, name: Saved card, checked: false}
      - click: {text: Monthly invoice}
      - expect: {role: radio, name: Monthly invoice, checked: true}
      - expect: {role: radio, name: Bank transfer, checked: false}
      - click: {text: Ending in 4417}
      - expect: {role: radio, name: Saved card, checked: true}
      - expect: {role: radio, name: Monthly invoice, checked: false}
broken:
  - id: narrow-summary
    edits: [{file: styles.css, find: "1fr 560px", replace: "1fr 500px"}]
    loses: [pixels]
  - id: heading-not-tracked
    edits: [{file: styles.css, find: " letter-spacing: -0.6px;", replace: ""}]
    loses: [text-styles]
  - id: radios-in-two-groups
    edits: [{file: index.html, find: 'name="payment" checked', replace: 'name="card" checked'}]
    loses: [radio-cards]
