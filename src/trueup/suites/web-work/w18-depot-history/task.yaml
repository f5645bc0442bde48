format: 1
title: Chart a product's stock from its ledger
tags: ["category:data-visualisation", "mode:extension", "state:one-flow", "difficulty:hard"]
viewports: [1280x800]
rulebook: subtractive
items:
  - id: charted
    penalty: fatal
    journey:
      - goto: "/#/product/TEA-01"
      - expect: {testid: bar, count: 8}
      - expect: {testid: week, count: 8}
  - id: given-snapshot
    penalty: 0.2
    journey:
      - goto: "/#/product/TEA-01"
      - expect: {testid: week, texts: [equals: "2025-09-15 0 18 59", equals: "2025-09-22 48 0 107", equals: "2025-09-29 0 22 85", equals: "2025-10-06 0 2 83", equals: "2025-10-13 0 6 77", equals: "2025-10-20 0 15 62", equals: "2025-10-27 12 14 60", equals: "2025-11-03 0 0 60"]}
      - expect: {testid: cover, texts: [equals: "4.6 weeks"]}
      - check: [chart-bars: {file: hidden/tea.csv, bars: {testid: bar}}]
      - click: {role: link, name: Catalogue}
      - click: {role: link, name: COL-01}
      - expect: {testid: cover, texts: [equals: No recent sales]}
      - expect: {testid: on-hand, texts: [equals: "108"]}
  - id: follows-the-state
    penalty: 0.3
    journey:
      - goto: "/#/product/TEA-01"
      - fill: {label: Units received, value: "11"}
      - click: {role: button, name: Receive}
      - fill: {label: Units received, value: "50"}
      - select: {label: Put in, option: Q1}
      - click: {role: button, name: Receive}
      - fill: {label: Units to move, value: "3"}
      - select: {label: Destination, option: Q1}
      - click: {role: button, name: Move}
      - fill: {label: Units to move, value: "2"}
      - select: {label: Source, option: Q1}
      - click: {role: button, name: Move}
      - fill: {label: Units to move, value: "5"}
      - select: {label: Source, option: B1}
      - click: {role: button, name: Move}
      - expect: {testid: week, nth: -1, texts: [equals: 2025-11-03 13 3 70]}
      - expect: {testid: week, nth: -2, texts: [equals: 2025-10-27 12 14 60]}
      - expect: {testid: cover, texts: [equals: "6.0 weeks"]}
      - click: {role: button, name: Undo}
      - click: {role: button, name: Undo}
      - expect: {testid: week, nth: -1, texts: [equals: 2025-11-03 11 3 68]}
  - id: one-location
    penalty: 0.2
    journey:
      - goto: "/#/product/TEA-01?at=Z9"
      - expect: {label: History of, value: {equals: All on hand}}
      - select: {label: History of, option: B1}
      - expect: {testid: week, nth: -2, texts: [equals: 2025-10-27 0 14 40]}
      - expect: {testid: cover, texts: [equals: "4.6 weeks"]}
      - reload
      - expect: {label: History of, value: {equals: B1}}
      - fill: {label: Units received, value: "4"}
      - select: {label: Put in, option: B1}
      - click: {role: button, name: Receive}
      - expect: {testid: week, nth: -1, texts: [equals: 2025-11-03 4 0 44]}
      - select: {label: History of, option: Q1}
      - expect: {testid: week, nth: 4, texts: [equals: 2025-10-13 6 0 6]}
      - expect: {testid: bar, nth: -1, style: {fill: "#14604f"}}
      - select: {label: History of, option: All on hand}
      - expect: {testid: week, nth: -1, texts: [equals: 2025-11-03 4 0 64]}
  - id: other-table
    penalty: 0.3
    journey:
      # It is 00:30 on a Monday in London, a week after the clocks went forward.
      - &spring
        mock:
          url: /data/depot.json
          json:
            now: "2026-04-05T23:30:00Z"
            ledgerFrom: "2026-03-16T00:00:00Z"
            locations: [{id: H2, kind: quarantine, walk: 3}, {id: P1, kind: pick, walk: 1}, {id: R1, kind: bulk, walk: 2}]
            products: [{sku: JAM-02, name: Damson jam, category: Pantry, price: 410, cost: 250, vat: 0, reorderAt: 20}]
            customers: []
            orders: []
            stock: {JAM-02: {P1: 16, R1: 30, H2: 4}}
            ledger:
              - {at: "2026-03-04T10:00:00Z", sku: JAM-02, location: P1, change: -9, reason: shipment}
              - {at: "2026-03-15T23:30:00Z", sku: JAM-02, location: P1, change: -1, reason: shipment}
              - {at: "2026-03-23T00:30:00+01:00", sku: JAM-02, location: P1, change: -10, reason: shipment, scan: a1}
              - {at: "2026-03-29T23:10:00Z", sku: JAM-02, location: R1, change: 40, reason: receipt}
              - {at: "2026-03-29T22:50:00Z", sku: JAM-02, location: P1, change: -13, reason: shipment}
              - {at: "2026-03-24T09:00:00Z", sku: JAM-02, location: R1, change: -4, reason: move, scan: a2}
              - {at: "2026-03-24T09:00:00Z", sku: JAM-02, location: H2, change: 4, reason: move, scan: a3}
              - {at: "2026-03-24T09:00:00Z", sku: JAM-02, location: R1, change: -12, reason: move}
              - {at: "2026-03-24T09:00:00Z", sku: JAM-02, location: P1, change: 12, reason: move}
              - {at: "2026-03-31T08:00:00Z", sku: JAM-02, location: P1, change: -10, reason: shipment, scan: a1}
              - {at: "2026-03-31T08:00:00Z", sku: JAM-02, location: R1, change: -4, reason: move, scan: a2}
              - {at: "2026-03-31T08:00:00Z", sku: JAM-02, location: H2, change: 4, reason: move, scan: a3}
              - {at: "2026-04-01T12:00:00+01:00", sku: JAM-02, location: P1, change: -7, reason: shipment}
              - {at: "2026-04-14T08:00:00Z", sku: JAM-02, location: P1, change: -7, reason: count, scan: a4}
      - goto: "/#/product/JAM-02"
      - expect: {testid: week, texts: [equals: "2026-02-16 ? ? ?", equals: "2026-02-23 ? ? ?", equals: "2026-03-02 ? ? ?", equals: "2026-03-09 ? ? 47", equals: "2026-03-16 0 10 37", equals: "2026-03-23 0 17 20", equals: "2026-03-30 40 7 53", equals: "2026-04-06 0 7 46"]}
      # 46 units at 30 in three weeks are exactly 4.6 weeks.
      - expect: {testid: cover, texts: [equals: "4.6 weeks"]}
  - id: other-bars
    penalty: 0.2
    journey:
      - *spring
      - goto: "/#/product/JAM-02"
      - expect: {testid: bar, count: 5}
      - expect: {testid: bar, nth: 2, style: {fill: "#854d0e"}}
      - expect: {testid: bar, nth: 3, style: {fill: "#14604f"}, box: {height: {min: 99}}}
      - check: [chart-bars: {file: hidden/jam.csv, bars: {testid: bar}}]
broken:
  - id: copies-count
    edits: [{file: js/domain/history.js, find: " || scans.has(entry.scan)"}]
    loses: [other-table, other-bars]
  - id: cover-is-rounded
    edits: [{file: js/domain/history.js, find: Math.floor, replace: Math.round}]
    loses: [given-snapshot, follows-the-state, one-location]
  - id: no-warning-at-the-level
    edits: [{file: js/views/history.js, find: "close <= product", replace: "close < product"}]
    loses: [other-bars]
