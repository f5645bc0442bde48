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
  - id: prices-and-queue
    penalty: 0.2
    journey:
      - click: {role: link, name: OIL-01}
      - fill: {label: List price, value: "40"}
      - click: {role: button, name: Set price}
      - click: {role: link, name: Overview}
      - expect: {testid: waiting-value, texts: [equals: £946.24]}
      - click: {role: link, name: Orders}
      - expect: {testid: order, texts: [£170.11, £351.12, £322.00, £273.12, £277.71, £46.32, £187.50]}
      - goto: "#/customer/C1"
      - expect: {testid: order, texts: [£170.11, £273.12, £277.71]}
      - goto: "#/order/1041"
      - click: {role: button, name: Reopen}
      - expect: {testid: total, texts: [equals: £355.00]}
      - click: {role: button, name: Confirm}
      - expect: {testid: line, texts: ["10 reserved", "3 reserved, 3 short"]}
      - goto: "#/order/1043"
      - select: {label: Product, option: OIL-01}
      - fill: {label: Quantity, value: "2"}
      - click: {role: button, name: Add line}
      - click: {role: button, name: Confirm}
      - expect: {testid: line, texts: ["6 reserved", "4 reserved", "0 reserved, 2 short"]}
      - goto: "#/order/1042"
      - click: {role: button, name: Cancel order}
      - click: {role: link, name: Overview}
      - expect: {testid: queued, texts: ["1040 Harbour Café ready", "1041 The Copper Kettle ready", "1043 Harbour Café short"]}
  - id: stock-and-bills
    penalty: 0.2
    journey:
      - expect: {testid: stock-value, texts: [equals: "£4,528.10"]}
      - expect: {testid: low, texts: [ELD-01, OIL-01, ECL-01, CHO-01]}
      - goto: "#/location/B2"
      - select: {label: Product, option: OIL-01}
      - fill: {label: Units counted, value: "1"}
      - click: {role: button, name: Set count}
      - click: {role: link, name: Buying}
      - expect: {testid: suggestion, texts: ["0 8 20 £508.00", "0 4 24 £121.20", "3 0 7 £41.30", "12 0 12 £31.20"]}
      # A break applies even when the list price is under it. 35% of £7.10 is exactly 248.5p.
      - goto: "#/product/CHO-01"
      - fill: {label: List price, value: "7.1"}
      - click: {role: button, name: Set price}
      - goto: "#/customer/C3"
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
      - goto: "#/customer/C3"
      - select: {label: Product, option: RIC-01}
      - fill: {label: Contract price, value: "193.45"}
      - click: {role: button, name: Agree}
      - click: {role: link, name: "1044"}
      - select: {label: Product, option: RIC-01}
      - fill: {label: Quantity, value: "1"}
      - click: {role: button, name: Add line}
      - expect: {testid: goods, texts: [equals: £250.00]}
      - expect: {testid: total, texts: [equals: £261.31]}
  - id: picking
    penalty: 0.2
    journey:
      - goto: "#/picking/1040"
      - expect: {testid: pick, texts: [A1 TEA-01 2, B1 TEA-01 6, C1 TEA-01 8, B2 OIL-01 3]}
      - check: {label: Picked TEA-01 from A1}
      - check: {label: Picked OIL-01 from B2}
      # The pick from A1 changes and changes back while its list is not on show.
      - goto: "#/product/TEA-01"
      - fill: {label: Units to move, value: "8"}
      - select: {label: Source, option: B1}
      - click: {role: button, name: Move}
      - click: {role: button, name: Undo}
      - reload
      - goto: "#/picking/1040"
      - expect: {label: Picked TEA-01 from A1, checked: false}
      - check: {label: Picked TEA-01 from B1}
      - check: {label: Picked TEA-01 from C1}
      - expect: {role: button, name: Ship, enabled: false}
      - check: {label: Picked TEA-01 from A1}
      - mock: {url: /api/shipments, status: 409, json: {error: No van}}
      - click: {role: button, name: Ship}
      - expect: {testid: notice, texts: [equals: The carrier could not be booked]}
      - mock: {url: /api/shipments, status: 201, json: {tracking: MF-3105}}
      - click: {role: button, name: Ship}
      - expect: {text: tracking MF-3105, request: {url: /api/shipments, method: POST, body: {order: 1040, total: 27312}}}
      - click: {role: link, name: TEA-01}
      - expect: {testid: on-hand, texts: [equals: "44"]}
  - id: undo-and-redo
    penalty: 0.2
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
  - id: forms-and-history
    penalty: 0.3
    journey:
      - resize: 1280x420
      - goto: "#/ledger"
      - select: {label: Reason, option: count}
      - expect: {testid: entry, count: 1}
      - select: {label: Reason, option: All}
      - scroll: {to: bottom}
      - click: &oldest {role: link, within: {testid: entry, nth: -2}}
      - expect: &heading {css: h1, focused: true, in_view: true}
      - fill: {label: Units to move, value: "3"}
      - select: {label: Destination, option: C1}
      - fill: {label: List price, value: "13"}
      - fill: {label: Units received, value: "5"}
      - press: Enter
      - expect: {label: Units received, value: ""}
      - click: {role: button, name: Set price}
      - click: {role: button, name: Undo}
      - expect: {label: List price, value: "12.40"}
      - goto: "#/product/OIL-01"
      - expect: {label: Units to move, value: ""}
      - back
      - back
      - expect: {<<: *oldest, focused: true, in_view: true}
      - call: {function: history.forward}
      - click: {role: button, name: Move}
      - expect: {testid: shelf, texts: [A1 pick 14, B1 bulk 40, C1 pick 11, Q1 quarantine 6]}
      - fill: {label: Units to move, value: "6"}
      - goto: "#/customer/C2"
      - fill: {label: Contract price, value: "9.5"}
      - fill: {label: "Discount in %", value: "00"}
      - press: Enter
      - expect: {label: "Discount in %", value: "0"}
      - fill: {label: "Discount in %", value: "101"}
      - press: Enter
      - click: {role: button, name: Agree}
      - expect: {testid: contract, texts: [TEA-01 £9.50]}
      - expect: {label: "Discount in %", value: "101"}
      - click: {role: link, name: TEA-01}
      - expect: {label: Units to move, value: ""}
  - id: focus
    penalty: 0.3
    journey:
      - goto: "#/order/1043"
      - fill: {label: Quantity, value: "2"}
      - press: Enter
      - click: {role: button, name: Remove COL-01}
      - press: Control+z
      - expect: {role: button, name: Remove TEA-01, focused: true}
      - press: Enter
      - expect: {role: button, name: Remove COL-01, focused: true}
      - goto: "#/location/A1"
      - fill: {label: Units counted, value: "4"}
      - press: Enter
      - goto: "#/ledger"
      - focus: {role: link, within: {testid: entry, nth: 3}}
      - expect: {testid: entry, nth: 0, text: CHO-01 A1 -1 count}
      - press: Control+z
      - expect: {testid: entry, nth: 2, text: TEA-01 B1 -8 move, focused: true}
      - click: {role: button, name: Redo}
      - expect: *heading
      - goto: "#/catalogue?page=2"
      - click: {role: button, name: Next}
      - expect: *heading
      - goto: "#/order/1041"
      - focus: {role: link, name: Pick list}
      - press: Control+z
      - press: Enter
      - check: {label: Picked TEA-01 from A1}
      - check: {label: Picked OIL-01 from A2}
      - check: {label: Picked OIL-01 from B2}
      - mock: {url: /api/shipments, status: 503}
      - click: {role: button, name: Ship}
      - expect: {testid: notice, text: The carrier could not be booked}
      - expect: {role: button, name: Ship, focused: true}
      # The new line pushes the form out of the window.
      - resize: 1280x410
      - goto: "#/order/1043"
      - fill: {label: Quantity, value: "7"}
      - press: Enter
      - expect: {label: Quantity, focused: true, in_view: true}
      - press: Tab
      - scroll: {to: 0}
      - press: Enter
      - expect: {role: button, name: Add line, focused: true, in_view: true}
      # The heading takes the focus from a disabled button. Only a key brings it into view.
      - goto: "#/catalogue?page=2"
      - scroll: {to: bottom}
      - click: {role: button, name: Previous}
      - expect: {css: h1, focused: true, in_view: false}
      - click: {role: button, name: Next}
      - press: Enter
      - expect: *heading
      - remember: {css: h1, as: heading, what: text}
      - expect: {css: .toolbar, box: {since: heading, bottom: {max: -38}}}
      # Back, on the other hand, returns to the page as it was scrolled.
      - scroll: {to: bottom}
      - goto: "#/orders"
      - press: Tab
      - back
      - expect: {css: h1, focused: true, in_view: false}
  - id: small-windows
    penalty: 0.2
    journey:
      - resize: 1280x420
      - mock:
          url: /data/depot.json
          json:
            now: "2025-11-04T09:30:00Z"
            locations: [{id: A1, kind: pick, walk: 1}]
            products:
              - {sku: HAM-01, name: "Schwarzwälderschinkenspezialitätenplatte, sliced, 12 trays", category: Chilled meats and other delicatessen from the Continent, price: 900, cost: 500, vat: 0, reorderAt: 1}
            customers: [{id: C1, name: Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch Tea Rooms, discount: 0}]
            stock: {HAM-01: {A1: 296417}}
            orders: [{id: 7, customer: C1, status: draft, lines: [{sku: HAM-01, quantity: 2}]}]
            ledger: [&e {at: "2025-11-03T08:00:00Z", sku: HAM-01, location: A1, change: 1, reason: receipt}, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e, *e]
      - goto: "#/ledger"
      - scroll: {to: 360}
      - expect: {role: button, name: Undo, in_view: true}
      - remember: {role: link, within: {testid: entry, nth: 4}, as: link, what: text}
      - focus: {role: link, within: {testid: entry, nth: 6}}
      - press: Shift+Tab
      - press: Shift+Tab
      - expect: {css: .toolbar, box: {since: link, y: {max: -56}}}
      - resize: 360x640
      - goto: "#/"
      - expect: {testid: stock-value, text: "£1,482,085.00", box: {height: {max: 40}}}
      - check: [text-overflow]
      - resize: 320x640
      - goto: "#/order/7"
      - scroll: {testid: line, by: [70, 0]}
      - remember: {testid: line, as: line, what: text}
      - fill: {label: Quantity, value: "3"}
      - press: Enter
      - expect: {testid: line, text: £45.00, box: {since: line, x: 0}}
      - expect: &inside {css: "main :is(h1, .card, select, input, button):not(table *)", box: {x: {min: 0}, right: {max: 320}}}
      - goto: "#/orders"
      - expect: *inside
      - goto: "#/catalogue"
      - focus: {label: View name}
      - type: Wochenendbestellungsvorbereitungsliste_November
      - click: {role: button, name: Save view}
      - expect: {testid: view, count: 1}
      - expect: *inside
      - goto: "#/customer/C1"
    checks: [horizontal-scroll]
broken:
  - id: inexact-percentages
    edits: [{file: js/domain/money.js, find: "(pence * percent) / 100", replace: "pence * (percent / 100)"}]
    loses: [stock-and-bills]
  - id: toolbar-covers-the-focus
    edits: [{file: js/visits.js, find: "${toolbar.offsetHeight}px", replace: 0px}]
    loses: [focus, small-windows]
