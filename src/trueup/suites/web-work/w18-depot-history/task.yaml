format: 1
title: Chart a product's stock from its ledger
tags: ["category:data-visualisation", "mode:extension", "state:one-flow", "difficulty:hard"]
viewports: [1280x800]
rulebook: subtractive
renders:
  input/desktop.png: {route: "/#/product/TEA-01?from=2025-09-29&to=2025-10-13"}
  input/phone.png: {viewport: 390x800, route: "/#/product/TEA-01?weeks=26"}
items:
  - id: charted
    penalty: fatal
    journey:
      - goto: "/#/product/TEA-01"
      - expect: {testid: bar, count: 8}
      - expect: {testid: week, count: 8}
  - id: design
    penalty: 0.3
    checks:
      - fidelity: {design: input/desktop.png, min: 0.99, region: [240, 785, 1008, 806]}
      - fidelity: {design: input/phone.png, min: 0.99, region: [16, 1354, 358, 863]}
  - id: figures
    penalty: 0.2
    journey:
      - goto: "/#/product/TEA-01?at=Z9&weeks=9&from=2025-09-31&to=2025-10-13"
      - expect: {testid: selection, texts: [equals: No weeks selected]}
      - expect: {label: History of, value: {equals: All on hand}}
      - expect: {testid: week, texts: [equals: "2025-09-15 0 18 59", equals: "2025-09-22 48 0 107", equals: "2025-09-29 0 22 85", equals: "2025-10-06 0 2 83", equals: "2025-10-13 0 6 77", equals: "2025-10-20 0 15 62", equals: "2025-10-27 12 14 60", equals: "2025-11-03 0 0 60"]}
      - expect: {testid: cover, texts: [equals: "4.6 weeks"]}
      - expect: {testid: bar, nth: 1, box: {height: 171.2}}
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
      - select: {label: History of, option: Q1}
      - select: {label: Period, option: 26 weeks}
      - expect: {testid: week, nth: 11, texts: [equals: "2025-07-28 ? ? ?"]}
      - expect: {testid: week, nth: 12, texts: [equals: "2025-08-04 ? ? 0"]}
      - expect: {testid: week, nth: -4, texts: [equals: 2025-10-13 6 0 6]}
      - expect: {testid: bar, nth: -2, style: {fill: "#14604f"}}
      - fill: {label: List price, value: "13.10"}
      - click: {role: button, name: Set price}
      - expect: {testid: notice, text: Repriced TEA-01}
      - fill: {label: List price, value: "14.25"}
      - click: {role: button, name: Set price}
      - expect: {label: List price, value: {equals: "14.25"}}
      - click: {role: link, name: Catalogue}
      - click: {role: link, name: COL-01}
      - expect: {testid: cover, texts: [equals: No recent sales]}
      - expect: {testid: on-hand, texts: [equals: "108"]}
  - id: other-snapshot
    penalty: 0.2
    journey:
      # It is 00:30 on a Monday in London, a week after the clocks went forward.
      - &spring
        mock:
          url: /data/depot.json
          json:
            now: "2026-04-05T23:30:00Z"
            ledgerFrom: "2026-03-16T00:00:00Z"
            locations: [{id: H2, kind: quarantine, walk: 3}, {id: P1, kind: pick, walk: 1}, {id: R1, kind: bulk, walk: 2}]
            products:
              - &jam {sku: JAM-02, name: Damson jam, category: Pantry, price: 410, cost: 250, vat: 0, reorderAt: 20}
              - {<<: *jam, sku: SUG-01, name: Sugar sachets, reorderAt: 1200000}
            customers: []
            orders: []
            stock: {JAM-02: {P1: 16, R1: 30, H2: 4}, SUG-01: {R1: 900000}}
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
              - {at: "2026-04-05T23:05:00Z", sku: SUG-01, location: R1, change: 1200000, reason: receipt}
              - {at: "2026-04-05T23:20:00Z", sku: SUG-01, location: R1, change: -1100000, reason: shipment}
      - goto: "/#/product/JAM-02"
      - expect: {testid: week, texts: [equals: "2026-02-16 ? ? ?", equals: "2026-02-23 ? ? ?", equals: "2026-03-02 ? ? ?", equals: "2026-03-09 ? ? 47", equals: "2026-03-16 0 10 37", equals: "2026-03-23 0 17 20", equals: "2026-03-30 40 7 53", equals: "2026-04-06 0 7 46"]}
      # 46 units at 30 in three weeks are exactly 4.6 weeks.
      - expect: {testid: cover, texts: [equals: "4.6 weeks"]}
      - expect: {testid: bar, nth: 2, style: {fill: "#854d0e"}}
      - expect: {testid: bar, nth: 3, style: {fill: "#14604f"}}
      - click: {testid: slot, nth: 3}
      - press: Shift+ArrowRight
      - expect: {testid: selection, texts: [equals: "2 weeks: ? in, ? out"]}
      - check: [chart-bars: {file: hidden/jam.csv, bars: {testid: bar}}]
  - id: selecting
    penalty: 0.2
    journey:
      - goto: "/#/product/TEA-01?from=2025-09-10&to=2025-09-24"
      - expect: &first-two {testid: selection, texts: [equals: "2 weeks: 48 in, 18 out"]}
      - drag: {testid: slot, nth: 4, to: {testid: slot, nth: 2}}
      - expect: &middle {testid: selection, texts: [equals: "3 weeks: 0 in, 30 out"]}
      - expect: {testid: slot, nth: 2, focused: true}
      - press: Shift+ArrowRight
      - expect: {url: {matches: "(?=.*from=2025-10-06)(?=.*to=2025-10-13)"}}
      - back
      - expect: *middle
      - back
      - expect: *first-two
      # This drag leaves the plot at once, and ends over the sidebar.
      - drag: {testid: slot, nth: 3, grip: top, by: [-600, -90]}
      - hover: {testid: slot, nth: 6}
      - expect: {testid: selection, texts: [equals: "4 weeks: 48 in, 42 out"]}
      - expect: {url: {matches: "(?=.*from=2025-09-15)(?=.*to=2025-10-06)"}}
      - click: {testid: slot, nth: 6, holding: [Shift]}
      - expect: {testid: selection, texts: [equals: "4 weeks: 12 in, 37 out"]}
      - select: {label: History of, option: B2}
      - expect: {css: "[data-testid=slot][aria-pressed=true]", count: 4}
      - click: {testid: slot, nth: 7}
      - press: ArrowRight
      - press: End
      - expect: {testid: selection, texts: [equals: "1 week: 0 in, 0 out"]}
      - expect: {css: "[data-testid=slot]:not([tabindex='-1'])", count: 1}
      - press: Escape
      - expect: {testid: selection, texts: [equals: No weeks selected]}
      - expect: {url: {matches: "^(?!.*from=).*TEA-01.*at=B2"}}
      - back
      - back
      - expect: {testid: selection, text: 4 weeks}
  - id: side-by-side
    penalty: 0.3
    viewport: 1280x480
    journey:
      - goto: "/#/product/TEA-01"
      - fill: {label: Units received, value: "17"}
      - select: {label: Put in, option: B2}
      - select: {label: Period, option: 52 weeks}
      - select: {label: History of, option: B1}
      - scroll: {to: top}
      - back
      - expect: {role: heading, name: Assam tea, in_view: true}
      - expect: {label: History of, value: {equals: All on hand}}
      - scroll: {testid: slot, nth: 0}
      - click: {testid: slot, nth: 20}
      - press: End
      - expect: {testid: week, nth: -1, in_view: false}
      - scroll: {to: bottom}
      - expect: {testid: week, nth: -1, in_view: true}
      - click: {testid: slot, nth: 30}
      - remember: {css: th, text: Week, as: headings, what: text}
      - expect: {testid: week, nth: 30, box: {since: headings, y: {min: 30, max: 305}}}
      - expect: {label: Units received, value: {equals: "17"}}
      - click: {role: button, name: Receive}
      - expect: {testid: shelf, text: B2 bulk 17}
      # Back from another page returns to the place that was left, as it did without the card.
      - scroll: {to: 200}
      - click: {role: link, name: Ledger}
      - scroll: {to: top}
      - back
      - expect: {role: heading, name: Assam tea, in_view: false}
      - expect: {role: button, name: Set price, in_view: true}
  - id: keeps-its-place
    penalty: 0.3
    viewport: 1280x480
    journey:
      - goto: "/#/product/TEA-01?weeks=52"
      - fill: {label: Units received, value: "17"}
      - select: {label: Put in, option: B2}
      - click: {role: button, name: Receive}
      # The focus stays on the form while the buyer scrolls down to read.
      - scroll: {to: 900}
      - press: Control+z
      - expect: {testid: week, nth: -1, texts: [equals: 2025-11-03 0 0 60]}
      - expect: {testid: slot, nth: 0, in_view: true}
      - press: Control+Shift+z
      - expect: {testid: week, nth: -1, texts: [equals: 2025-11-03 17 0 77]}
      - click: {testid: slot, nth: 47}
      - press: Shift+ArrowLeft
      - scroll: {to: bottom}
      - expect: &in-place {testid: week, nth: 46, in_view: true}
      # The title is at the window's edge, and the undo takes a row out of a card above it.
      - scroll: {to: 846}
      - press: Control+z
      - expect: {testid: week, nth: -1, texts: [equals: 2025-11-03 0 0 60]}
      - expect: {role: heading, name: Stock by week, in_view: true}
      - scroll: {to: bottom}
      - expect: *in-place
      - expect: {testid: slot, nth: 46, focused: true}
      - press: Shift+End
      - expect: {testid: selection, texts: [equals: "5 weeks: 12 in, 37 out"]}
      # Here the focus is out of sight when the page is drawn again.
      - resize: 1280x320
      - scroll: {to: bottom}
      - press: Control+Shift+z
      - expect: {testid: selection, texts: [equals: "5 weeks: 29 in, 37 out"]}
      - expect: {testid: week, nth: -1, in_view: true}
  - id: axes
    penalty: 0.2
    journey:
      - *spring
      - goto: "/#/product/SUG-01?weeks=26"
      - expect: {testid: tick, count: 4, box: {x: {min: 255}}}
      - expect: {order: [{testid: tick, text: "1,500,000"}, {testid: tick, text: "1,000,000"}, {testid: tick, text: "0", exact: true}]}
      - remember: {testid: tick, text: "1,500,000", as: widest, what: text}
      - expect: {testid: slot, nth: 0, box: {since: widest, x: {min: 52}}}
      - expect: {testid: date, count: 13}
      - check: [accessibility: {impact: serious}]
      - select: {label: Period, option: 52 weeks}
      - expect: {testid: date, count: 18}
      - resize: 320x800
      - expect: {testid: date, count: {min: 3, max: 5}, box: {height: {min: 12}, right: {max: 303}}}
      - expect: {testid: date, text: 06/04}
      - expect: {testid: slot, box: {height: 240, x: {min: 85}, right: {max: 288}}}
      - expect: {testid: week, nth: -1, box: {right: {max: 303}}}
      - check: [horizontal-scroll, overlap, text-overflow, console-errors]
      - select: {label: History of, option: P1}
      - expect: {testid: tick, count: 2}
      - expect: {text: Reorder at, visible: false}
broken:
  - id: ledger-misread
    edits:
      - {file: js/domain/history.js, find: " || scans.has(entry.scan)"}
      - {file: js/domain/history.js, find: COMPLETE_DAYS = 90, replace: COMPLETE_DAYS = 97}
      - {file: css/history.css, append: ".history-cover { visibility: hidden; }"}
    loses: [design, figures, other-snapshot]
  - id: careless-in-the-browser
    edits:
      - {file: js/views/history.js, find: "box.scrollTo(0, scrollTop);"}
      - {file: js/views/history.js, find: 'scroll: "manual", '}
      - {file: js/ui/slots.js, find: '"lostpointercapture"', replace: '"pointermove"'}
      - {file: js/ui/chart.js, find: "Math.max(1, Math.ceil", replace: "Math.max(2, Math.ceil"}
    loses: [side-by-side, keeps-its-place, selecting, axes]
