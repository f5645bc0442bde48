format: 1
title: Repair a wholesaler's orders
tags: ["category:page-interaction", "mode:bug-fix", "state:several-steps", "difficulty:hard"]
viewports: [1280x800]
rulebook: subtractive
items:
  - id: figures-follow-undo
    penalty: fatal
    journey:
      - goto: "/#/product/TEA-01"
      - fill: {label: Units received, value: "7"}
      - click: {role: button, name: Receive}
      - expect: {testid: on-hand, texts: [equals: "67"]}
      - click: {role: button, name: Undo}
      - expect: {testid: on-hand, texts: [equals: "60"]}
  - id: queue
    penalty: 0.2
    journey:
      - click: {role: link, name: "1041"}
      - click: {role: button, name: Reopen}
      - click: {role: button, name: Confirm}
      - expect: {testid: line, texts: ["10 reserved", "3 reserved, 3 short"]}
      - click: {role: link, name: Orders}
      - click: {role: link, name: "1043"}
      - select: {label: Product, option: OIL-01}
      - fill: {label: Quantity, value: "2"}
      - click: {role: button, name: Add line}
      - click: {role: button, name: Confirm}
      - expect: {testid: line, texts: ["6 reserved", "4 reserved", "0 reserved, 2 short"]}
      - click: {role: link, name: Overview}
      - expect: {testid: queued, texts: ["1040", "1042", "1041", "1043"]}
      - click: {role: link, name: "1042"}
      - click: {role: button, name: Cancel order}
      - click: {role: link, name: Overview}
      - expect: {testid: queued, texts: ["1040 Harbour Café ready", "1041 The Copper Kettle ready", "1043 Harbour Café short"]}
  - id: fixed-prices
    penalty: 0.2
    journey:
      - click: {role: link, name: OIL-01}
      - fill: {label: List price, value: "40"}
      - click: {role: button, name: Set price}
      - click: {role: link, name: Overview}
      - expect: {testid: waiting-value, texts: [equals: £946.24]}
      - click: {role: link, name: Orders}
      - expect: {testid: order, texts: [£170.11, £351.12, £322.00, £273.12, £277.71, £46.32, £187.50]}
      - click: {role: link, name: Customers}
      - click: {role: link, name: Harbour Café}
      - expect: {testid: order, texts: [£170.11, £273.12, £277.71]}
      - click: {role: link, name: "1040"}
      - click: {role: button, name: Reopen}
      - expect: {testid: total, texts: [equals: £288.80]}
  - id: bills
    penalty: 0.3
    journey:
      # A break applies even when the list price is under it. 35% of £7.10 is exactly 248.5p.
      - goto: "/#/product/CHO-01"
      - fill: {label: List price, value: "7.1"}
      - click: {role: button, name: Set price}
      - click: {role: link, name: Customers}
      - click: {role: link, name: Oakfield School}
      - fill: {label: "Discount in %", value: "35"}
      - click: {role: button, name: Set discount}
      - click: {role: link, name: Orders}
      - select: {label: Customer, option: Oakfield School}
      - click: {role: button, name: New order}
      - expect: {testid: total, texts: [equals: £0.00]}
      - select: {label: Product, option: SAL-01}
      - fill: {label: Quantity, value: "5"}
      - click: {role: button, name: Add line}
      - expect: {testid: goods, texts: [equals: £0.00]}
      - expect: {testid: total, texts: [equals: £15.00]}
      - select: {label: Product, option: CHO-01}
      - fill: {label: Quantity, value: "1"}
      - click: {role: button, name: Add line}
      - expect: {testid: goods, texts: [equals: £4.61]}
      - expect: {testid: vat, texts: [equals: £3.42]}
      - select: {label: Product, option: CHO-01}
      - fill: {label: Quantity, value: "11"}
      - click: {role: button, name: Add line}
      - expect: {testid: goods, texts: [equals: £56.55]}
      - click: {role: link, name: Customers}
      - click: {role: link, name: Oakfield School}
      - select: {label: Product, option: RIC-01}
      - fill: {label: Contract price, value: "193.45"}
      - click: {role: button, name: Agree}
      - click: {role: link, name: "1044"}
      - select: {label: Product, option: RIC-01}
      - fill: {label: Quantity, value: "1"}
      - click: {role: button, name: Add line}
      - expect: {testid: goods, texts: [equals: £250.00]}
      - expect: {testid: total, texts: [equals: £261.31]}
  - id: stock-figures
    penalty: 0.2
    journey:
      - expect: {testid: stock-value, texts: [equals: "£4,528.10"]}
      - expect: {testid: low, texts: [ELD-01, OIL-01, ECL-01, CHO-01]}
      - click: {role: link, name: Locations}
      - click: {role: link, name: B2}
      - select: {label: Product, option: OIL-01}
      - fill: {label: Units counted, value: "1"}
      - click: {role: button, name: Set count}
      - click: {role: link, name: Buying}
      - expect: {testid: suggestion, texts: ["0 8 20 £508.00", "0 4 24 £121.20", "3 0 7 £41.30", "12 0 12 £31.20"]}
      - click: {role: link, name: OIL-01}
      - expect: {testid: reserved, texts: [equals: "5"]}
      - expect: {testid: quarantined, texts: [equals: "5"]}
  - id: picking
    penalty: 0.3
    journey:
      - click: {role: link, name: "1040"}
      - click: {role: link, name: Pick list}
      - expect: {testid: pick, texts: [A1 TEA-01 2, B1 TEA-01 6, C1 TEA-01 8, B2 OIL-01 3]}
      - check: {label: Picked TEA-01 from A1}
      - check: {label: Picked OIL-01 from B2}
      - click: {role: link, name: Orders}
      - click: {role: link, name: "1040"}
      - click: {role: link, name: TEA-01}
      - fill: {label: Units to move, value: "8"}
      - select: {label: Source, option: B1}
      - click: {role: button, name: Move}
      - fill: {label: Units received, value: "1"}
      - click: {role: button, name: Receive}
      - click: {role: button, name: Undo}
      - click: {role: link, name: Orders}
      - click: {role: link, name: "1040"}
      - click: {role: link, name: Pick list}
      - expect: {testid: pick, texts: [A1 TEA-01 10, C1 TEA-01 6, B2 OIL-01 3]}
      - expect: {label: Picked TEA-01 from A1, checked: false}
      - expect: {label: Picked OIL-01 from B2, checked: true}
      - check: {label: Picked TEA-01 from C1}
      - expect: {role: button, name: Ship, enabled: false}
      - check: {label: Picked TEA-01 from A1}
      - mock: {url: /api/shipments, status: 409, json: {error: No van}}
      - click: {role: button, name: Ship}
      - expect: {testid: notice, texts: [equals: The carrier could not be booked]}
      - mock: {url: /api/shipments, status: 201, json: {tracking: MF-3105}}
      - click: {role: button, name: Ship}
      - expect: {text: tracking MF-3105}
      - expect: {request: {url: /api/shipments, method: POST, body: {order: 1040, total: 27312}}}
      - expect: {role: button, name: Undo, enabled: false}
      - expect: {role: button, name: Redo, enabled: false}
      - click: {role: link, name: TEA-01}
      - expect: {testid: on-hand, texts: [equals: "44"]}
  - id: undo-and-redo
    penalty: 0.3
    journey:
      - click: {role: link, name: ECL-01}
      - fill: {label: Units received, value: "4"}
      - click: {role: button, name: Receive}
      - fill: {label: Units received, value: "20"}
      - click: {role: button, name: Receive}
      - click: {role: button, name: Undo}
      - fill: {label: Units received, value: "2x"}
      - click: {role: button, name: Receive}
      - expect: {label: Units received, value: {equals: "2x"}}
      - click: {role: button, name: Set price}
      - expect: {testid: notice, texts: [equals: Nothing changed]}
      - click: {role: button, name: Redo}
      - expect: {testid: on-hand, texts: [equals: "27"]}
      - click: {role: button, name: Undo}
      - fill: {label: Units received, value: "1"}
      - click: {role: button, name: Receive}
      - expect: {role: button, name: Redo, enabled: false}
      - click: {role: link, name: Catalogue}
      - focus: {label: Search}
      - press: Control+z
      - expect: {role: button, name: Redo, enabled: false}
      - click: {role: link, name: ECL-01}
      - expect: {testid: on-hand, texts: [equals: "8"]}
      - press: Control+z
      - expect: {testid: on-hand, texts: [equals: "7"]}
      - reload
      - expect: {testid: on-hand, texts: [equals: "7"]}
broken:
  - id: inexact-percentages
    edits: [{file: js/domain/money.js, find: "(pence * percent) / 100", replace: "pence * (percent / 100)"}]
    loses: [bills]
  - id: one-page-still-reprices
    edits: [{file: js/views/customer.js, find: pricesOf, replace: quote}]
    loses: [fixed-prices]
  - id: search-loses-its-undo
    edits: [{file: js/main.js, find: ", input[type=search]"}]
    loses: [undo-and-redo]
