format: 1
title: Add returns to an order desk
tags: ["category:page-interaction", "mode:extension", "state:several-steps", "difficulty:medium"]
viewports: [1280x800]
rulebook: subtractive
mocks:
  - &accepts {url: /api/returns, method: POST, status: 201, json: {note: CN-71}}
items:
  - id: books-a-return
    penalty: fatal
    journey:
      - goto: "/#/order/1038"
      - fill: {label: Damaged CHO-01, value: "1"}
      - click: {role: button, name: Book return}
      - expect: {testid: credit, text: CN-71}
  - id: window-and-refusals
    penalty: 0.2
    journey:
      - goto: "/#/order/1036"
      - expect: {text: Returns are closed}
      - expect: {role: button, name: Book return, visible: false}
      - click: {role: link, name: Orders}
      - click: {role: link, name: "1040"}
      - expect: {role: button, name: Book return, visible: false}
      # Shipped at 00:20 on 21 October in London, so 4 November is its last day.
      - click: {role: link, name: Orders}
      - click: {role: link, name: "1037"}
      - fill: {label: Good ELD-01, value: "0"}
      - click: {role: button, name: Book return}
      - expect: {testid: notice, texts: [equals: Enter what came back]}
      - fill: {label: Good ELD-01, value: "9"}
      - fill: {label: Damaged ELD-01, value: "1.0"}
      - click: {role: button, name: Book return}
      - expect: {testid: notice, texts: [equals: Enter whole numbers]}
      - fill: {label: Good ELD-01, value: "1"}
      - fill: {label: Damaged ELD-01, value: " 1 "}
      - click: {role: button, name: Book return}
      - expect: {testid: credit, text: CN-71}
      - fill: {label: Good ELD-01, value: "2"}
      - fill: {label: Damaged ELD-01, value: "3"}
      - click: {role: button, name: Book return}
      - expect: {testid: notice, texts: [equals: Only 4 of ELD-01 can come back]}
      - expect: {request: {url: /api/returns, count: 1}}
  - id: damaged-credit
    penalty: 0.3
    journey:
      - goto: "/#/order/1038"
      - fill: {label: Damaged TEA-01, value: "1"}
      - click: {role: button, name: Book return}
      - expect: {testid: credit, texts: [equals: CN-71 £10.92]}
      - fill: {label: Damaged TEA-01, value: "1"}
      - click: {role: button, name: Book return}
      - expect: {testid: credit, texts: [£10.92, £10.93]}
      - fill: {label: Damaged CHO-01, value: "2"}
      - fill: {label: Damaged NAP-01, value: "3"}
      - click: {role: button, name: Book return}
      - expect: {testid: credit, texts: [£10.92, £10.93, £23.95]}
      - expect: {testid: total, texts: [equals: £277.71]}
      - click: {role: link, name: Orders}
      - click: {role: link, name: "1037"}
      - fill: {label: Damaged ELD-01, value: "5"}
      - click: {role: button, name: Book return}
      - expect: {testid: credit, text: £26.10}
      - fill: {label: Damaged ELD-01, value: "1"}
      - click: {role: button, name: Book return}
      - expect: {testid: credit, texts: [£26.10, £20.22]}
      - expect: {request: {url: /api/returns, body: {order: 1037, sequence: 2, credit: 2022}}}
  - id: good-credit
    penalty: 0.3
    journey:
      - goto: "/#/order/1038"
      - fill: {label: Good NAP-01, value: "1"}
      - click: {role: button, name: Book return}
      - expect: {testid: credit, text: £2.10}
      - fill: {label: Good CHO-01, value: "1"}
      - click: {role: button, name: Book return}
      - expect: {testid: credit, texts: [£2.10, £0.00]}
      - fill: {label: Good TEA-01, value: "7"}
      - click: {role: button, name: Book return}
      - expect: {testid: credit, texts: [£2.10, £0.00, £54.73]}
      - click: {role: link, name: Customers}
      - expect: {testid: customer, texts: [£220.88, £0.00, £233.82]}
      - click: {role: link, name: Harbour Café}
      - expect: {testid: spent, texts: [equals: £220.88]}
  - id: stock
    penalty: 0.2
    journey:
      - goto: "/#/order/1038"
      - fill: {label: Good TEA-01, value: "4"}
      - fill: {label: Damaged TEA-01, value: "1"}
      - click: {role: button, name: Book return}
      - expect: {testid: credit, text: CN-71}
      - reload
      - fill: {label: Good TEA-01, value: "4"}
      - fill: {label: Good CHO-01, value: "3"}
      - fill: {label: Damaged TEA-01, value: "2"}
      - click: {role: button, name: Book return}
      - expect: {testid: credit, count: 2}
      - click: {role: link, name: TEA-01}
      - expect: {testid: shelf, texts: [equals: A1 pick 12, equals: B1 bulk 46, equals: C1 pick 10, equals: Q1 quarantine 9]}
      - expect: {testid: available, texts: [equals: "42"]}
      - click: {role: link, name: Ledger}
      - expect: {text: TEA-01 C1 +2 return 1038}
      - expect: {testid: entry, count: 25}
      - click: {role: link, name: TEA-01, within: {testid: entry, text: +2 return}}
      - expect: {testid: available, texts: [equals: "42"]}
      - back
      - click: {role: link, name: "1038", within: {testid: entry, text: +2 return}}
      - expect: {testid: credit, count: 2}
      - click: {role: link, name: Orders}
      - click: {role: link, name: "1042"}
      - expect: {text: "29 reserved, 1 short"}
  - id: request-and-undo
    penalty: 0.3
    journey:
      - click: {role: link, name: "1040"}
      - click: {role: button, name: Reopen}
      - click: {role: link, name: Orders}
      - click: {role: link, name: "1038"}
      - mock: {url: /api/returns, status: 409, json: {note: CN-0}}
      - fill: {label: Damaged NAP-01, value: "2"}
      - fill: {label: Good TEA-01, value: "0"}
      - click: {role: button, name: Book return}
      - expect: {testid: notice, texts: [equals: The return could not be booked]}
      - expect: {testid: credit, visible: false}
      - expect: {role: button, name: Undo, enabled: true}
      - mock: *accepts
      - fill: {label: Damaged NAP-01, value: "3"}
      - fill: {label: Damaged CHO-01, value: "2"}
      - click: {role: button, name: Book return}
      - expect: {testid: credit, texts: [equals: CN-71 £23.95]}
      - expect:
          request:
            url: /api/returns
            count: 1
            body:
              order: 1038
              sequence: 1
              credit: 2395
              lines: [{sku: CHO-01, good: 0, damaged: 2}, {sku: NAP-01, good: 0, damaged: 3}]
      - expect: {role: button, name: Undo, enabled: false}
      - click: {role: link, name: NAP-01}
      - expect: {testid: quarantined, texts: [equals: "3"]}
  - id: typed-values
    penalty: 0.2
    journey:
      - click: {role: link, name: "1040"}
      - click: {role: button, name: Reopen}
      - click: {role: link, name: Orders}
      - click: {role: link, name: "1038"}
      - fill: {label: Good NAP-01, value: "2"}
      - fill: {label: Damaged TEA-01, value: x}
      - click: {role: button, name: Undo}
      - expect: {label: Damaged TEA-01, value: {equals: x}}
      - click: {role: link, name: Orders}
      - click: {role: link, name: "1037"}
      - fill: {label: Good ELD-01, value: "2"}
      - click: {role: button, name: Book return}
      - expect: {testid: credit, text: CN-71}
      - expect: {label: Good ELD-01, value: {equals: ""}}
      - click: {role: link, name: Orders}
      - click: {role: link, name: "1038"}
      - expect: {label: Good NAP-01, value: {equals: "2"}}
broken:
  - id: a-day-too-long
    edits: [{file: js/domain/returns.js, find: "<= OPEN_DAYS", replace: "<= OPEN_DAYS + 1"}]
    loses: [window-and-refusals]
  - id: superseded-handling
    edits: [{file: js/domain/returns.js, find: HANDLING = 15, replace: HANDLING = 20}]
    loses: [good-credit]
  - id: retraces-the-walk-alone
    edits: [{file: js/domain/returns.js, find: '(b.kind === "bulk") - (a.kind === "bulk") || '}]
    loses: [stock]
