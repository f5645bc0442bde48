format: 1
title: Extend a booking form to four steps
tags: ["category:page-interaction", "mode:extension", "state:several-steps", "difficulty:easy"]
viewports: [1100x680]
rulebook: subtractive
mocks:
  - {url: /api/bookings, method: POST, status: 201, json: {ok: true}}
items:
  - id: books
    penalty: fatal
    journey:
      - &wheel {check: {role: radio, name: First time on the wheel}}
      - &next {click: {role: button, name: Next}}
      - &three {fill: {<<: &seats {role: spinbutton, name: Seats}, value: "3"}}
      - &fire {check: &firing {role: checkbox, name: Glazing and firing}}
      - *next
      - &name {fill: {role: textbox, name: Name, value: Imre Vale}}
      - &email {fill: {role: textbox, name: Email, value: imre@example.com}}
      - *next
      - expect: &last {role: heading, name: Check your booking}
      - &book {click: {role: button, name: Book}}
      - expect: {text: You're booked}
      - expect:
          request:
            url: /api/bookings
            count: 1
            body: {class: wheel, name: Imre Vale, email: imre@example.com, seats: 3, firing: true, post: false}
  - id: seats
    penalty: 0.2
    journey:
      - *wheel
      - *next
      - fill: {<<: *seats, value: "0"}
      - *next
      - expect: {text: Choose 1 to 4 seats}
      - fill: {<<: *seats, value: "4"}
      - *next
      - *name
      - *email
      - *next
      - click: {role: button, name: Change class}
      - check: {role: radio, name: Raku evening}
      - *next
      - *next
      - expect: {text: Choose 1 to 2 seats}
      - expect: &second {role: heading, name: Seats and extras}
  - id: extras-and-total
    penalty: 0.2
    journey:
      - *wheel
      - *next
      - *three
      - *fire
      - check: &post {role: checkbox, name: Post my pots}
      - uncheck: *firing
      - expect: {<<: *post, enabled: false, checked: false}
      - *fire
      - check: *post
      - *next
      - fill: {role: textbox, name: Name, value: Noor Adeyemi}
      - fill: {role: textbox, name: Email, value: noor@example.org}
      - *next
      - expect: {text: "Total: £144"}
      - expect: {text: First time on the wheel}
      - expect: {text: noor@example.org}
      - *book
      - expect: {request: {url: /api/bookings, body: {name: Noor Adeyemi, email: noor@example.org, post: true}}}
  - id: going-back
    penalty: 0.2
    journey:
      - *wheel
      - *next
      - expect: {<<: *second, focused: true}
      - *three
      - *next
      - *name
      - &back {click: {role: button, name: Back}}
      - expect: {<<: *seats, value: "3"}
      - expect: {role: heading, name: Your details, visible: false}
      - *back
      - expect: {<<: &first {role: heading, name: Choose a class}, focused: true}
      - *next
      - *next
      - expect: {role: textbox, name: Name, value: Imre Vale}
  - id: failures
    penalty: 0.2
    journey:
      - mock: {url: /api/bookings, method: POST, status: 500}
      - *wheel
      - *next
      - *next
      - *name
      - *email
      - *next
      - *book
      - expect: {text: We couldn't book that}
      - expect: *last
      - mock: {url: /api/bookings, method: POST, status: 409}
      - *book
      - expect: {text: That class has just filled up}
      - expect: *first
  - id: old-checks
    penalty: 0.1
    journey:
      - *next
      - expect: {text: Pick a class first}
      - *wheel
      - *next
      - *next
      - *name
      - *next
      - expect: {text: Give your name and an email address}
      - expect: {<<: *last, visible: false}
  - id: one-style
    penalty: 0.1
    states: [{}, {steps: [*wheel, *next]}]
    judge: Both steps look like parts of one form, with the same type, colours and style of controls.
broken:
  - id: loose-ends
    edits:
      - {file: booking.js, find: "seats <= chosen().left", replace: seats <= 4}
      - {file: booking.js, find: "(post ? 6 : 0)", replace: "(post ? 6 * seats : 0)"}
      - {file: booking.js, find: if (moved), replace: if (false)}
      - {file: booking.js, find: "=== 409", replace: "=== 410"}
      - {file: booking.js, find: "!(booking().name &&", replace: "!(booking().name ||"}
    loses: [seats, extras-and-total, going-back, failures, old-checks]
