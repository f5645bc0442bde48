format: 1
title: A seat picker with holds that run out
tags: ["category:page-interaction", "mode:from-scratch", "state:several-steps", "difficulty:medium"]
viewports: [1100x800]
rulebook: subtractive
renders:
  input/hall.json: {copy: solution/hall.json}
items:
  - id: holds-seats
    penalty: fatal
    journey:
      - click: {role: button, name: Seat B5}
      - click: {role: button, name: Seat B6}
      - click: {role: button, name: Seat B5}
      - expect: {testid: held, texts: [equals: B6]}
  - id: limits
    penalty: 0.2
    journey:
      - expect: {role: button, name: Continue, enabled: false}
      - expect: {role: button, name: Seat A5, enabled: false}
      - click: {role: button, name: Seat C7}
      - click: {role: button, name: Seat A11}
      - click: {role: button, name: Seat A7}
      - click: {role: button, name: Seat A3}
      - expect: {testid: total, texts: [equals: £78.28]}
      - click: {role: button, name: Seat B9}
      - click: {role: button, name: Seat B8}
      - click: {role: button, name: Seat B7}
      - expect: {testid: notice, texts: [equals: Six seats at most]}
      - expect: {testid: held, texts: [equals: A3, equals: A7, equals: A11, equals: B8, equals: B9, equals: C7]}
      - click: {role: button, name: Continue}
      - expect: {testid: notice, texts: [equals: "Do not strand A6, A10, A12"]}
      - expect: {role: button, name: Seat A7, attribute: {aria-pressed: true}}
  - id: finding
    penalty: 0.3
    journey:
      - mock:
          url: /hall.json
          json:
            - {row: K, pence: 900, plan: ooo_oxoooo_ooo}
            - {row: D, pence: 900, plan: ooo_oooooo_oxx}
            - {row: AA, pence: 900, plan: xxooox}
      - click: {role: button, name: Seat K7}
      - click: {role: button, name: Seat D1}
      - fill: {label: Party, value: "4"}
      - click: {role: button, name: Find seats}
      - expect: {testid: held, texts: [equals: K6, equals: K7, equals: K8, equals: K9]}
      - fill: {label: Party, value: "5"}
      - click: {role: button, name: Find seats}
      - expect: {testid: notice, texts: [equals: No seats together]}
      - expect: {testid: held, count: 4}
      # The block in the third row is 0.5 from the middle, which ties with two blocks in the second.
      - fill: {label: Party, value: "3"}
      - click: {role: button, name: Find seats}
      - expect: {testid: held, texts: [equals: D4, equals: D5, equals: D6]}
      - click: {role: button, name: Seat AA3}
      - click: {role: button, name: Seat K1}
      - expect: {testid: held, texts: [equals: K1, equals: D4, equals: D5, equals: D6, equals: AA3]}
  - id: running-out
    penalty: 0.3
    journey:
      - expect: {testid: timer, visible: false}
      - click: {role: button, name: Seat A7}
      - wait: 20s
      - click: {role: button, name: Seat A6}
      - click: {role: button, name: Seat A6}
      - wait: 20s
      - fill: {label: Party, value: "4"}
      - click: {role: button, name: Find seats}
      - expect: {testid: timer, texts: [matches: "^1:(18|19|20|21)$"]}
      - wait: 83s
      - expect: {testid: notice, texts: [equals: Released A7]}
      - expect: {testid: held, texts: [equals: A6, equals: A8, equals: A9]}
      - expect: {testid: total, texts: [equals: £72.00]}
      - wait: 40s
      - expect: {testid: notice, texts: [equals: "Released A6, A8, A9"]}
      - expect: {testid: timer, visible: false}
      - expect: {role: button, name: Continue, enabled: false}
  - id: checkout-holds
    penalty: 0.3
    journey:
      - click: {role: button, name: Seat B4}
      - click: {role: button, name: Continue}
      - fill: {label: Name, value: Noor}
      - click: {role: button, name: Back}
      - wait: 30s
      - click: {role: button, name: Seat B5}
      - click: {role: button, name: Continue}
      - expect: {testid: timer, texts: [matches: "^2:(28|29|30|31)$"]}
      - expect: {role: button, name: Seat B5, visible: false}
      - wait: 153s
      - expect: {testid: notice, texts: [equals: Released B4]}
      - expect: {role: button, name: Pay, visible: false}
      - click: {role: button, name: Continue}
      - expect: {testid: notice, texts: [equals: Do not strand B4]}
      - click: {role: button, name: Seat B4}
      - click: {role: button, name: Continue}
      - expect: {label: Name, value: {equals: Noor}}
      - expect: {testid: timer, texts: [matches: "^0:2[4-8]$"]}
  - id: paying
    penalty: 0.2
    journey:
      - click: {role: button, name: Seat B5}
      - click: {role: button, name: Seat B4}
      - click: {role: button, name: Seat A4}
      - click: {role: button, name: Continue}
      - fill: {label: Name, value: " "}
      - click: {role: button, name: Pay}
      - expect: {testid: notice, texts: [equals: Enter your name]}
      - mock: {url: /api/bookings, status: 502, body: Bad gateway}
      - fill: {label: Name, value: Ivo}
      - click: {role: button, name: Pay}
      - expect: {testid: notice, texts: [equals: Payment failed]}
      - mock: {url: /api/bookings, status: 409, json: {sold: [B5, C2, A4]}}
      - click: {role: button, name: Pay}
      - expect: {testid: notice, texts: [equals: "Just sold A4, B5"]}
      - expect: {role: button, name: Seat C2, enabled: false}
      - mock: {url: /api/bookings, status: 201, json: {reference: Q42}}
      - click: {role: button, name: Continue}
      - fill: {label: Name, value: " Ivo Marsh "}
      - click: {role: button, name: Pay}
      - expect: {testid: notice, texts: [equals: Booked Q42]}
      - expect: {request: {url: /api/bookings, method: POST, count: 1, body: {name: Ivo Marsh, seats: [B4], total: 1800}}}
      - expect: {role: button, name: Seat B4, enabled: false}
      - expect: {testid: timer, visible: false}
broken:
  - id: finding-renews-holds
    edits: [{file: page.js, find: "holds.get(seat) ?? "}]
    loses: [running-out]
  - id: extends-every-time
    edits: [{file: page.js, find: "if (!one.extended) "}]
    loses: [checkout-holds]
  - id: ignores-the-row
    edits: [{file: seats.js, find: "depth + Math", replace: Math}]
    loses: [finding]
