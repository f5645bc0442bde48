format: 1
title: An invoice that prints across sheets
tags: ["category:page-implementation", "mode:from-scratch", "state:none", "difficulty:hard"]
viewports: [1000x800]
rulebook: subtractive
renders:
  input/invoice.json: {copy: solution/invoice.json}
  input/design.png: {}
items:
  - id: on-sheets
    penalty: fatal
    checks:
      - elements: {expect: [{testid: line, within: {testid: sheet}, count: 10}, {testid: line, text: Zinc anodes}]}
  - id: design
    penalty: 0.3
    checks: [fidelity: {design: input/design.png, min: 0.99}]
  - id: lines-and-amounts
    penalty: 0.2
    journey:
      - mock:
          url: /invoice.json
          json:
            <<: &ivo {number: SB-2, customer: Ivo Marsh, address: []}
            entries:
              - &any {ref: 9, job: Keel, text: Bolts, quantity: "1", price: "10", vat: 20}
              - {<<: *any, ref: 7, job: "2024", text: "Teak <b>strip</b>", note: From stock, quantity: "1.15", price: "3.30"}
              - {<<: *any, ref: 5, job: "12", text: Varnish, quantity: "0", price: "16.33", vat: 5}
              - {<<: *any, ref: 3, job: "2024", text: Caulk, note: Black, quantity: "-0.5", price: "24.07", vat: 5}
              - {<<: *any, ref: 1, text: Lead, quantity: "1.0001", price: "1250.0001", vat: 12.5}
              - {<<: *any, ref: 2, text: Offcut, quantity: "-0.0001", price: "3", vat: 0}
              - {ref: 9, quantity: "0.00"}
              - {ref: 5, quantity: "0.5", job: "2024", vat: 20}
              - {ref: 7, note: null}
      - expect: {testid: job, texts: ["2024", Keel]}
      - expect: {testid: line, texts: ["Teak <b>strip</b>", Varnish, Caulk, Lead, Offcut]}
      - expect: {testid: note, texts: [equals: Black]}
      - expect: {testid: line, texts: [£3.80, £8.16, (£12.04), "£1,250.13", {matches: '(?<!\()£0\.00'}]}
      - expect: {testid: subtotal, texts: [(£0.08), "£1,250.13"]}
      - expect: {testid: vat, texts: [VAT at 0%, (£0.60), £156.26, £2.39]}
      - expect: {testid: net, text: "£1,250.05"}
      - expect: {testid: total, text: "£1,408.10"}
  - id: breaks
    penalty: 0.3
    journey:
      # Filling each sheet would break inside two jobs, and starting Mast on a sheet of its own would take four sheets.
      - &three-jobs
        mock:
          url: /invoice.json
          json:
            <<: *ivo
            entries:
              - {<<: *any, ref: 1, note: "Bolt 1\nBolt 2\nBolt 3\nBolt 4\nBolt 5\nBolt 6\nBolt 7\nBolt 8\nBolt 9\nBolt 10"}
              - {<<: *any, ref: 2}
              - &deck {<<: *any, ref: 3, job: Deck, price: "100", note: "Day 1\nDay 2\nDay 3\nDay 4\nDay 5\nDay 6"}
              - {<<: *deck, ref: 4}
              - {<<: *deck, ref: 5}
              - {<<: *deck, ref: 6}
              - &mast {<<: *deck, ref: 7, job: Mast, price: "1"}
              - {<<: *mast, ref: 8}
              - {<<: *mast, ref: 9}
              - {<<: *mast, ref: 10}
              - {<<: *mast, ref: 11}
              - {<<: *mast, ref: 12}
      - expect: {testid: job, texts: [equals: Keel, equals: Deck, equals: Mast, equals: Mast (continued)]}
      - expect: {testid: carried, text: Carried forward, texts: [£20.00, £421.00]}
      - expect: {testid: brought, text: Brought forward, texts: [£20.00, £421.00]}
      - expect: {testid: subtotal, texts: [£20.00, £400.00, £6.00]}
      - expect: {testid: sheet, text: SB-2, texts: [Ivo Marsh, Sheet 2 of 3, Sheet 3 of 3]}
      - remember: {testid: sheet, nth: 2, as: third, what: text}
      - expect: {testid: total, box: {since: third, y: 960, tolerance: 2}}
      # These rows take 656 px of the 660 that there are under one line of address.
      - mock:
          url: /invoice.json
          json:
            <<: *ivo
            entries: &snug
              - {<<: *any, ref: 1, note: "Bolt 1\nBolt 2\nBolt 3\nBolt 4\nBolt 5\nBolt 6\nBolt 7\nBolt 8\nBolt 9\nBolt 10\nBolt 11\nBolt 12\nBolt 13\nBolt 14\nBolt 15\nBolt 16\nBolt 17\nBolt 18\nBolt 19\nBolt 20\nBolt 21"}
              - {<<: *deck, ref: 2, job: Keel, text: Shackles}
      - reload
      - expect: {testid: sheet, texts: [Sheet 1 of 1]}
      - expect: {testid: carried, count: 0}
      - mock:
          url: /invoice.json
          json: {<<: *ivo, customer: The Honourable Company of Tollfleet Oyster Dredgermen, entries: *snug}
      - reload
      - expect: {testid: sheet, nth: 1, order: [Brought forward, Keel (continued), Shackles, {testid: subtotal}, {testid: total}]}
      - expect: {testid: carried, texts: [£10.00]}
      - expect: {testid: rest, count: 0}
  - id: long-texts
    penalty: 0.3
    journey:
      # The first break falls inside a paragraph. The job's name takes a second line only with "(continued)" or "Subtotal".
      - mock:
          url: /invoice.json
          json:
            number: SB-7
            customer: Ivo Marsh
            address: [accounts.payable.department.tollfleetoysterdredgermen.example]
            entries:
              - <<: *any
                ref: 1
                job: &repairs Structural repairs recommended by the hull survey
                text: Frames to drawing SB7_PORT_AND_STARBOARD_FRAMES_AS_SURVEYED_IN_NOVEMBER_REVISION_C
                price: "8765432"
                note: "Frame 1\nFrame 2\nFrame 3\nFrame 4\nFrame 5\nFrame 6\nFrame 7\nFrame 8\nFrame 9\nFrame 10\nFrame 11\nFrame 12\nFrame 13\nFrame 14\nFrame 15\nFrame 16\nFrame 17\nFrame 18\nFrame 19\nFrame 20\nFrame 21\nFrame 22\nFrame 23\nFrame 24\nFrame 25\nFrame 26\nFrame 27\nFrame 28\nSister frames were laminated from seasoned larch throughout, fastened alongside the originals with phosphor bronze screws, bedded thoroughly in thickened epoxy, and afterwards painted underneath the floorboards with traditional bilge enamel, following the recommendations that the surveyor's November inspection contained.\nRib 1\nRib 2\nRib 3\nRib 4\nRib 5\nRib 6\nRib 7\nRib 8\nRib 9\nRib 10\nRib 11\nRib 12\nRib 13\nRib 14\nRib 15\nRib 16\nRib 17\nRib 18\nRib 19\nRib 20\nRib 21\nRib 22\nRib 23\nRib 24\nRib 25\nRib 26\nRib 27\nRib 28\nRib 29\nRib 30\nRib 31\nRib 32\nRib 33\nRib 34\nRib 35\nRib 36\nRib 37\nRib 38\nRib 39\nRib 40\nRib 41"
              - {<<: *any, ref: 2, job: *repairs, text: Survey fee, quantity: "-1", price: "1200000"}
      - expect:
          testid: note
          texts: [matches: "^Frame 1 .* bronze screws,$", matches: "^bedded thoroughly .* Rib 39$", equals: Rib 40 Rib 41]
      - expect: {testid: rest, count: 2}
      - expect: {testid: carried, texts: ["£8,765,432.00", "£8,765,432.00"]}
      - expect: {testid: sheet, nth: 2, order: [Brought forward, (continued), {testid: rest}, Survey fee, {testid: total}]}
      - expect: {testid: line, nth: 0, text: REVISION_C}
      - check: [text-overflow, overlap]
      # Figures that are longer than any in the design.
      - mock:
          url: /invoice.json
          json:
            <<: *ivo
            entries:
              - {<<: *any, ref: 1, quantity: "37", price: "1.9"}
              - {<<: *any, ref: 2, text: Electricity for the dredger and its workshop this winter, quantity: "-128400.2500", price: "0.2875"}
              - {<<: *any, ref: 3, text: Share of the new hull, quantity: "0.75", price: "2480000.0000"}
      - reload
      - remember: {text: "37", within: &short {testid: line, nth: 0}, as: quantity, what: text}
      - remember: {text: "1.9", within: *short, as: price, what: text}
      - expect: {text: "128400.2500", box: {since: quantity, right: 0, tolerance: 3}}
      - expect: {text: "0.2875", box: {since: price, right: 0, tolerance: 3}}
      - expect: {text: "0.75", box: {since: quantity, right: 0, tolerance: 3}}
      - expect: {text: "000.0000", box: {since: price, right: 0, tolerance: 3}}
      - check: [text-overflow, overlap]
  - id: window-and-paper
    penalty: 0.2
    viewport: 360x740
    journey:
      - *three-jobs
      - &same {expect: {testid: sheet, texts: [Keel, Deck, Mast]}}
      - expect: {testid: sheet, box: {x: 16, width: 328, height: 463.9}}
      - remember: {testid: sheet, nth: 0, as: first, what: text}
      - expect: {testid: sheet, nth: 2, box: {since: first, y: 959.8, tolerance: 2}}
      - scroll: {to: bottom}
      - expect: {testid: total, in_view: true}
      - expect: {testid: brought, nth: 0, in_view: false}
      - emulate: {media: print}
      - &a4 {expect: {testid: sheet, box: {width: 793.7, height: 1122.5}}}
      - expect: {role: button, name: Print, visible: false}
      - expect: {testid: sheet, nth: 2, box: {x: 0, y: 2245, tolerance: 2}}
      - emulate: {media: screen}
      - resize: 600x740
      - expect: {testid: sheet, box: {x: 16, width: 568}}
      - resize: 1000x800
      - *a4
      - *same
      - expect: {role: button, name: Print}
      - resize: 320x640
      - check: [horizontal-scroll, source-pattern: {files: "*.{css,html,js}", require: ['@page[^{]*\{[^}]*size:\s*([Aa]4|210mm)']}]
  - id: sound-page
    penalty: 0.1
    checks: [console-errors, horizontal-scroll, contrast, accessibility: {impact: serious}]
broken:
  - id: near-enough
    edits:
      - {file: figures.js, find: "pence + (pence % 2n)", replace: "pence + 1n"}
      - {file: sheets.js, find: "(to.inJob ? 1 : 0)", replace: "0"}
      - {file: styles.css, find: ".toolbar { display: none; }"}
    loses: [lines-and-amounts, breaks, window-and-paper]
  - id: one-line-left-over
    edits: [{file: sheets.js, find: "LEAST_NOTE_LINES = 2", replace: "LEAST_NOTE_LINES = 1"}]
    loses: [long-texts]
