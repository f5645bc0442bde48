format: 1
title: An invoice that prints across sheets
tags: ["category:page-implementation", "mode:from-scratch", "state:none", "difficulty:medium"]
viewports: [1000x800]
rulebook: subtractive
renders:
  input/invoice.json: {copy: solution/invoice.json}
items:
  - id: on-sheets
    penalty: fatal
    checks:
      - elements: {expect: [{testid: line, within: {testid: sheet}, count: 8}, {testid: line, text: Zinc anodes}]}
  - id: corrections
    penalty: 0.2
    journey:
      - mock:
          url: /invoice.json
          json:
            number: SB-2
            customer: Ivo Marsh
            entries:
              - &any {ref: 9, job: Keel, text: Bolts, quantity: "1", price: "10", vat: 20}
              - {<<: *any, ref: 7, job: "2024", text: "Teak <b>strip</b>", note: From stock}
              - {<<: *any, ref: 5, job: "12", text: Varnish, quantity: "0", vat: 5}
              - {<<: *any, ref: 3, job: "2024", text: Caulk, note: Black}
              - {<<: *any, ref: 1, job: Keel, text: Lead}
              - {ref: 9, quantity: "0.00"}
              - {ref: 5, quantity: "2", job: "2024", vat: 20}
              - {ref: 7, note: null}
      - expect: {testid: job, texts: ["2024", Keel]}
      - expect: {testid: line, texts: ["Teak <b>strip</b>", Varnish, Black, Lead]}
      - expect: {text: From stock, visible: false}
      - expect: {testid: vat, texts: [£10.00]}
  - id: amounts
    penalty: 0.3
    journey:
      - mock:
          url: /invoice.json
          json:
            number: SB-3
            customer: Ivo Marsh
            entries:
              - {<<: *any, ref: 1, quantity: "1.15", price: "3.30"}
              - {<<: *any, ref: 2, quantity: "0.5", price: "16.33"}
              - {<<: *any, ref: 3, quantity: "-0.5", price: "24.07", vat: 5}
              - {<<: *any, ref: 4, quantity: "1.0001", price: "1250.0001", vat: 12.5}
              - {<<: *any, ref: 5, quantity: "-0.0001", price: "3", vat: 0}
      - expect: {testid: line, texts: [£3.80, £8.16, (£12.04), "£1,250.13", {matches: '(?<!\()£0\.00'}]}
      - expect: {testid: vat, texts: [VAT at 0%, (£0.60), £156.26, £2.39]}
      - expect: {testid: net, text: "£1,250.05"}
      - expect: {testid: total, text: "£1,408.10"}
  - id: breaks
    penalty: 0.3
    journey:
      - &long
        mock:
          url: /invoice.json
          json:
            number: SB-4
            customer: Ivo Marsh
            entries:
              - &noted {<<: *any, ref: 1, note: Bronze}
              - {<<: *noted, ref: 2, text: &wordy "Drawing, inspecting and refitting every keel bolt, with new backing plates, washers and nuts, bedded in sealant and tightened again after a week afloat"}
              - {<<: *noted, ref: 3, note: *wordy}
              - {<<: *any, ref: 4}
              - &deck {<<: *noted, ref: 5, job: Deck, price: "100"}
              - {<<: *deck, ref: 6}
              - {<<: *deck, ref: 7}
              - {<<: *deck, ref: 8}
              - {<<: *deck, ref: 9}
              - {<<: *deck, ref: 10, note: null}
              - {<<: *deck, ref: 11}
              - &mast {<<: *noted, ref: 12, job: Mast, price: "1"}
              - {<<: *mast, ref: 13}
              - {<<: *mast, ref: 14}
              - {<<: *mast, ref: 15}
              - {<<: *mast, ref: 16}
              - {<<: *mast, ref: 17}
      - expect: {testid: job, texts: [Keel, Deck, Deck (continued), Mast, Mast (continued)]}
      - expect: {testid: carried, text: Carried forward, texts: [£40.00, £640.00, £744.00]}
      - expect: {testid: brought, text: Brought forward, texts: [£40.00, £640.00, £744.00]}
      - expect: {testid: subtotal, texts: [£40.00, £700.00, £6.00]}
      - expect: {testid: sheet, text: SB-4, texts: [Ivo Marsh, Sheet 2 of 4, Sheet 3 of 4, Sheet 4 of 4]}
  - id: last-sheet
    penalty: 0.3
    journey:
      - mock:
          url: /invoice.json
          json:
            number: SB-5
            customer: Ivo Marsh
            entries:
              - {<<: *any, ref: 1}
              - {<<: *any, ref: 2, vat: 5}
              - {<<: *any, ref: 3, text: Shackles, price: "7", vat: 0}
      - expect: {testid: sheet, texts: [Sheet 1 of 1]}
      - expect: {testid: carried, count: 0}
      - mock:
          url: /invoice.json
          json:
            number: SB-6
            customer: Ivo Marsh
            entries:
              - {<<: *any, ref: 1}
              - {<<: *any, ref: 2, vat: 5}
              - {<<: *noted, ref: 3, text: Shackles, price: "7", vat: 0}
      - reload
      - expect: {testid: sheet, nth: 1, order: [Brought forward, Keel (continued), Shackles, {testid: subtotal}, {testid: total}]}
      - expect: {testid: carried, texts: [£20.00]}
  - id: paper
    penalty: 0.2
    journey:
      - *long
      - expect: {role: button, name: Print}
      - &a4 {expect: {testid: sheet, box: {width: 793.7, height: 1122.5}}}
      - check: [text-overflow, overlap, source-pattern: {files: "*.{css,html,js}", require: ['@page[^{]*\{[^}]*size:\s*([Aa]4|210mm)']}]
      - emulate: {media: print}
      - *a4
      - expect: {role: button, name: Print, visible: false}
      - expect: {testid: sheet, nth: 2, box: {x: 0, y: 2245, tolerance: 2}}
  - id: sound-page
    penalty: 0.1
    checks: [console-errors, horizontal-scroll, contrast, accessibility: {impact: serious}]
broken:
  - id: near-enough
    edits:
      - {file: figures.js, find: "pence + (pence % 2n)", replace: "pence + 1n"}
      - {file: sheets.js, find: "LATER_ROWS = 14", replace: "LATER_ROWS = 15"}
      - {file: styles.css, find: "button { display: none; }"}
    loses: [amounts, breaks, paper]
