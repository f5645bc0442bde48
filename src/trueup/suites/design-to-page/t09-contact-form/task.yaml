format: 1
title: Accessible form with error and success states
tags: [screenshot, static, form, accessibility]
viewports: [1280x800]
mocks:
  - {url: /api/contact, method: POST, status: 201, json: {ok: true}}
renders:
  input/garden.svg: {copy: solution/garden.svg}
  input/form_states/default.png: {}
  input/form_states/focus.png:
    steps: [{focus: {label: Email address}}]
  input/form_states/errors.png:
    steps: &wrong
      - &bad-email {fill: {label: Email address, value: robin@}}
      - &bad-message {fill: {label: Your garden, value: Hello}}
      - &send {click: {role: button, name: Send enquiry}}
  input/form_states/success.png:
    steps:
      - &name {fill: {label: Your name, value: Robin Ashby}}
      - &email {fill: {label: Email address, value: robin@example.com}}
      - &message {fill: {label: Your garden, value: A shady yard behind a terrace.}}
      - *send
items:
  - id: states
    weight: 40
    checks:
      - fidelity: {design: input/form_states/default.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/form_states/default.png, min: 0.85, zero: 0.65}
      - fidelity: {design: input/form_states/focus.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/form_states/focus.png, min: 0.85, zero: 0.65}
      - fidelity: {design: input/form_states/errors.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/form_states/errors.png, min: 0.85, zero: 0.65}
      - fidelity: {design: input/form_states/success.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/form_states/success.png, min: 0.85, zero: 0.65}
  - id: messages
    weight: 15
    steps: *wrong
    checks:
      - elements:
          expect:
            - &no-name {text: Enter your name, exact: true}
            - &no-email {text: Enter an address like name@example.com, exact: true}
            - &no-message {text: "Tell us a little more: 20 characters at least", exact: true}
  - id: rules
    weight: 10
    journey:
      - expect: {<<: *no-name, visible: false}
      - fill: {label: Your name, value: "   "}
      - fill: {label: Email address, value: robin@example}
      - fill: {label: Your garden, value: Just twenty letters.}
      - *send
      - expect: *no-name
      - expect: *no-email
      - expect: {<<: *no-message, visible: false}
      - *name
      - *email
      - fill: {label: Your garden, value: One letter too few.}
      - *send
      - expect: *no-message
      - expect: {<<: *no-name, visible: false}
      - expect: {<<: *no-email, visible: false}
      - expect: {request: {url: /api/contact, count: 0}}
  - id: aria
    weight: 10
    journey:
      - *bad-email
      - *bad-message
      - *send
      - expect: {label: Your name, attribute: {aria-invalid: true}, description: Enter your name}
      - expect: {label: Email address, attribute: {aria-invalid: true}, description: Enter an address like}
      - expect: {label: Your garden, attribute: {aria-invalid: true}, description: Tell us a little more}
      - *name
      - *send
      - expect: {label: Your name, attribute: {aria-invalid: false}}
  - id: axe
    weight: 10
    journey:
      - expect: {role: button, name: Send enquiry}
      - &axe {check: [accessibility: {impact: serious}]}
      - *send
      - *axe
      - *name
      - *email
      - *message
      - *send
      - *axe
  - id: submit
    weight: 10
    journey:
      - expect: {text: Your enquiry is planted, visible: false}
      - *name
      - *email
      - *message
      - *send
      - expect: {text: Your enquiry is planted}
      - expect:
          request:
            url: /api/contact
            method: POST
            count: 1
            body: {name: Robin Ashby, email: robin@example.com, message: A shady yard behind a terrace.}
  - id: server-failure
    weight: 5
    journey:
      - mock: {url: /api/contact, method: POST, status: 500}
      - *name
      - *email
      - *message
      - *send
      - expect: {request: {url: /api/contact, method: POST}}
      - wait: 1s
      - expect: {text: Your enquiry is planted, visible: false, timeout: 0}
broken:
  - id: errors-not-announced
    edits:
      - {file: form.js, find: '"aria-describedby"', replace: '"data-error"'}
      - {file: index.html, find: ' alt=""', replace: ""}
    loses: [aria, axe]
  - id: careless-sending
    edits:
      - {file: form.js, find: ">= 20", replace: ">= 10"}
      - {file: form.js, find: "!response?.ok", replace: "!response"}
    loses: [rules, server-failure]
