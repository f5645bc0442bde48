format: 1
title: A ledger of shared expenses
tags: ["category:page-interaction", "mode:from-scratch", "state:persistence", "difficulty:medium"]
viewports: [1100x900]
rulebook: subtractive
renders:
  input/trip.json: {copy: solution/trip.json}
items:
  - id: adds
    penalty: fatal
    journey:
      - fill: {label: What, value: Taxi}
      - fill: {label: Date, value: "2025-06-09"}
      - fill: {label: Amount, value: "18"}
      - click: {role: button, name: Save}
      - expect: {text: "2025-06-09 Taxi £18.00"}
  - id: rates
    penalty: 0.2
    journey:
      - mock:
          url: /trip.json
          json:
            people: [Bo]
            currencies: {GBP: 2, CHF: 2, KWD: 3}
            rates:
              - {currency: CHF, from: "2025-03-10", pounds: "0.5"}
              - {currency: CHF, from: "2025-03-20", pounds: "2"}
              - {currency: CHF, from: "2025-03-01", pounds: "0.35"}
              - {currency: KWD, from: "2025-03-01", pounds: "2.5"}
            expenses:
              - &alone {what: Stamp, date: "2025-03-10", amount: "2.01", currency: CHF, payer: Bo, shares: {Bo: 1}}
              - {<<: *alone, what: <i>Tram</i>, date: "2025-03-09", amount: "-7.1"}
              - {<<: *alone, what: Hotel, amount: "1000.002", currency: KWD}
              - {<<: *alone, what: Gum, date: "2025-03-09", amount: "-0.01"}
      - expect: {testid: expense, texts: [equals: "2025-03-09 <i>Tram</i> -£2.49", equals: "2025-03-09 Gum £0.00", equals: "2025-03-10 Stamp £1.01", equals: "2025-03-10 Hotel £2,500.01"]}
      - expect: {testid: balance, texts: [equals: Bo £0.00]}
      - expect: {text: All square}
  - id: splitting
    penalty: 0.3
    journey:
      # Mina bears the ferry's odd penny, and Joss the lunch's. Then Ada and Mina bear the map's, and Mina gets one back.
      - expect: {testid: balance, texts: [equals: Mina £53.33, equals: Joss -£6.67, equals: Ada -£46.66]}
      - fill: {label: What, value: Map}
      - fill: {label: Date, value: "2025-06-06"}
      - fill: {label: Amount, value: "0.05"}
      - select: {label: Paid by, option: Ada}
      - click: {role: button, name: Save}
      - expect: {testid: balance, texts: [equals: Mina £53.31, equals: Joss -£6.68, equals: Ada -£46.63]}
      - fill: {label: What, value: Deposit}
      - fill: {label: Date, value: "2025-06-07"}
      - fill: {label: Amount, value: "-1"}
      - click: {role: button, name: Save}
      - expect: {testid: balance, texts: [equals: Mina £52.65, equals: Joss -£6.35, equals: Ada -£46.30]}
      - fill: {label: What, value: Noodles}
      - fill: {label: Date, value: "2025-06-08"}
      - fill: {label: Amount, value: "1943"}
      - select: {label: Currency, option: JPY}
      - fill: {label: Share of Mina, value: ""}
      - fill: {label: Share of Joss, value: "2"}
      - fill: {label: Share of Ada, value: "5"}
      - click: {role: button, name: Save}
      - expect: {testid: balance, texts: [equals: Mina £62.66, equals: Joss -£9.21, equals: Ada -£53.45]}
  - id: settling
    penalty: 0.2
    journey:
      - mock:
          url: /trip.json
          json:
            people: [Zed, Uma, Kit, Bo, Eve, Al]
            currencies: {GBP: 2}
            rates: []
            expenses:
              - &paid {what: Van, date: "2025-03-10", amount: "9", currency: GBP, payer: Zed, shares: {Bo: 1}}
              - {<<: *paid, what: Tent, amount: "1", payer: Uma}
              - {<<: *paid, what: Gas, amount: "7", payer: Uma, shares: {Eve: 6, Al: 1}}
              - {<<: *paid, what: Rope, amount: "1", payer: Kit, shares: {Eve: 1}}
              - {<<: *paid, what: Pegs, amount: "2", payer: Kit, shares: {Al: 1}}
      # Zed 9, Uma 8 and Kit 3 are owed; Bo 10, Eve 7 and Al 3 owe.
      - expect: {testid: transfer, texts: [equals: Al pays Kit £3.00, equals: Bo pays Zed £9.00, equals: Eve pays Uma £7.00, equals: Bo pays Uma £1.00]}
      - click: {role: button, name: Delete Rope}
      - click: {role: button, name: Delete Pegs}
      - expect: {testid: transfer, texts: [equals: Bo pays Zed £9.00, equals: Eve pays Uma £6.00, equals: Bo pays Uma £1.00, equals: Al pays Uma £1.00]}
  - id: refusals
    penalty: 0.2
    journey:
      - fill: {label: What, value: " "}
      - fill: {label: Date, value: "2025-06-02"}
      - click: {role: button, name: Save}
      - expect: {testid: problem, texts: [equals: Say what and when]}
      - fill: {label: What, value: Tea}
      - select: {label: Currency, option: JPY}
      - fill: {label: Amount, value: "300.0"}
      - fill: {label: Share of Ada, value: "1.5"}
      - click: {role: button, name: Save}
      - expect: {testid: problem, texts: [equals: Check the amount]}
      - fill: {label: Amount, value: "300"}
      - click: {role: button, name: Save}
      - expect: {testid: problem, texts: [equals: No rate for that date]}
      - fill: {label: Date, value: "2025-06-03"}
      - click: {role: button, name: Save}
      - expect: {testid: problem, texts: [equals: Check the shares]}
      - fill: {label: Share of Ada, value: "3"}
      - fill: {label: Amount, value: "-0"}
      - click: {role: button, name: Save}
      - expect: {testid: problem, texts: [equals: Check the amount]}
      - expect: {testid: expense, count: 2}
  - id: editing
    penalty: 0.3
    journey:
      - fill: {label: What, value: Bus}
      - fill: {label: Date, value: "2025-06-05"}
      - fill: {label: Amount, value: "6"}
      - fill: {label: Share of Mina, value: "4"}
      - fill: {label: Share of Joss, value: "0"}
      - click: {role: button, name: Save}
      - expect: {testid: balance, texts: [equals: Mina £54.53, equals: Joss -£6.67, equals: Ada -£47.86]}
      - click: {role: button, name: Edit Ferry}
      - expect: {label: What, value: {equals: Ferry}}
      - fill: {label: Share of Mina, value: "1.5"}
      - click: {role: button, name: Save}
      - expect: {testid: problem, texts: [equals: Check the shares]}
      - click: {role: button, name: Edit Lunch}
      - expect: {label: Amount, value: {equals: "47.55"}}
      - fill: {label: Date, value: "2025-06-05"}
      - click: {role: button, name: Delete Ferry}
      - click: {role: button, name: Save}
      - reload
      - expect: {testid: expense, texts: [equals: "2025-06-05 Lunch £40.42", equals: "2025-06-05 Bus £6.00"]}
      - expect: {testid: balance, texts: [equals: Mina -£12.28, equals: Joss £26.95, equals: Ada -£14.67]}
      - click: {role: button, name: Edit Bus}
      - click: {role: button, name: Delete Bus}
      - expect: {label: What, value: {equals: ""}}
      - expect: {label: Share of Mina, value: {equals: "1"}}
      - click: {role: button, name: Delete Lunch}
      - reload
      - expect: {text: All square}
broken:
  - id: odd-pennies-by-order-alone
    edits: [{file: ledger.js, find: " || sign * (a.person.odd - b.person.odd)"}]
    loses: [splitting, editing]
  - id: no-exact-matches
    edits: [{file: ledger.js, find: "debtors.find(match) ?? "}]
    loses: [settling]
  - id: any-decimals
    edits: [{file: ledger.js, find: "<= trip.currencies[currency]", replace: "<= 9"}]
    loses: [refusals]
