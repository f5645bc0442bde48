format: 1
title: Repair a wholesaler's lists and files
tags: ["category:page-interaction", "mode:bug-fix", "state:persistence", "difficulty:medium"]
viewports: [1280x800]
rulebook: subtractive
items:
  - id: search-from-a-later-page
    penalty: fatal
    journey:
      - click: {role: link, name: Catalogue}
      - click: {role: button, name: Next}
      - fill: {label: Search, value: salt}
      - expect: {testid: product, texts: [SAL-01]}
  - id: paging
    penalty: 0.2
    journey:
      - goto: "/#/catalogue?page=9"
      - expect: {testid: page, texts: [equals: Page 3 of 3]}
      - expect: {testid: product, texts: [SAL-01, TEA-01]}
      - click: {role: button, name: Previous}
      - expect: {testid: page, texts: [equals: Page 2 of 3]}
      - click: {role: button, name: Price}
      - expect: {testid: page, texts: [equals: Page 1 of 3]}
      - click: {role: button, name: Next}
      - fill: {label: Search, value: "01"}
      - expect: {testid: page, texts: [equals: Page 1 of 3]}
      - click: {role: button, name: Next}
      - reload
      - expect: {testid: page, texts: [equals: Page 2 of 3]}
      - fill: {label: Search, value: zebra}
      - expect: {testid: page, texts: [equals: Page 1 of 1]}
      - expect: {role: button, name: Next, enabled: false}
  - id: search-and-sort
    penalty: 0.2
    journey:
      - click: {role: link, name: Catalogue}
      - click: {role: button, name: Price}
      - click: {role: button, name: Price}
      - expect: {testid: product, texts: [CUP-01, OIL-01, COF-01, FLO-01, RIC-01]}
      - fill: {label: Search, value: CRÈME  cof}
      - expect: {testid: product, texts: [COF-01]}
      - fill: {label: Search, value: "01assam"}
      - expect: {testid: product, visible: false}
      - fill: {label: Search, value: clair}
      - press: Home
      - type: "éx"
      - press: Backspace
      - expect: {label: Search, value: {equals: "éclair"}}
      - expect: {testid: product, texts: [ECL-01]}
      - fill: {label: Search, value: ""}
      - check: {label: Low stock only}
      - click: {role: button, name: Name}
      - expect: {testid: product, texts: [CHO-01, ECL-01, ELD-01, OIL-01]}
  - id: saved-views
    penalty: 0.2
    journey:
      - click: {role: link, name: Catalogue}
      - click: {role: button, name: Next}
      - fill: {label: View name, value: "<i>Whole</i>"}
      - click: {role: button, name: Save view}
      - expect: {testid: notice, texts: [equals: "Saved <i>Whole</i>"]}
      - select: {label: Category, option: Bakery}
      - fill: {label: View name, value: Shelf}
      - click: {role: button, name: Save view}
      - select: {label: Category, option: Pantry}
      - fill: {label: View name, value: SHELF}
      - click: {role: button, name: Save view}
      - expect: {testid: view, count: 2}
      - check: {label: Low stock only}
      - click: {role: button, name: Price}
      - reload
      - click: {role: button, name: SHELF}
      - expect: {testid: product, texts: [FLO-01, OIL-01, RIC-01, SAL-01]}
      - click: {role: button, name: "<i>Whole</i>"}
      - expect: {testid: page, texts: [equals: Page 1 of 3]}
      - expect: {role: button, name: Undo, enabled: false}
  - id: exports
    penalty: 0.2
    journey:
      - click: {role: link, name: Catalogue}
      - click: {role: button, name: Price}
      - click: {role: button, name: Export CSV}
      - expect:
          download:
            name: catalogue.csv
            text:
              matches: >-
                ^sku,name,price,on_hand,available NAP-01,"Napkins; white",2.17,240,240 SAL-01,Sea.*CHO-01,Chocolate drops,7.85,26,0
                .*FLO-01,"Flour ""00"" for 12"" pizza",18.75,100,100 .*CUP-01,'\+Size paper cups,104.5,7,7$
  - id: good-file
    penalty: 0.3
    journey:
      - click: {role: link, name: Stock counts}
      - upload:
          label: Count file
          file:
            name: lyon.csv
            content: "\r\n\"Note, by, on, at, why\";Count;SKU;Location\r\n12\" tray;3; ecl-01 ;c1\r\n\"a;b\";4;ECL-01;C1\r\n;;;\r\n;0;TEA-01;A1\r\n;35;RIC-01;B1"
      - expect: {testid: notice, texts: [equals: Imported lyon.csv]}
      - click: {role: link, name: Ledger}
      - expect: {testid: entry, count: 21}
      - expect: {text: ECL-01 C1 +4 count}
      - expect: {text: TEA-01 A1 -12 count}
      - click: {role: button, name: Undo}
      - expect: {testid: entry, count: 19}
      - expect: {role: button, name: Undo, enabled: false}
  - id: bad-file
    penalty: 0.3
    journey:
      - click: {role: link, name: Stock counts}
      - upload:
          label: Count file
          file:
            name: monday.csv
            content: "sku,location,count,note\nTEA-01,A1,2,\"torn\nand wet\"\n\nCOF-01,A1,,\nCOF-01,Z9,1,\"see\r\nme\"\nCOL-01,A2,1e2,\nNUT-01,A2,4,\nSAL-01,C1,3.0,\n"
      - expect: {testid: problem, texts: ["Line 5: the count", "Line 6: unknown location", "Line 8: the count", "Line 9: unknown product", "Line 10: the count"]}
      - expect: {testid: notice, texts: [equals: Nothing was imported]}
      - expect: {role: button, name: Undo, enabled: false}
      - upload: {label: Count file, file: {name: open.csv, content: "sku,location,count\n\"TEA\n-01\",A1,2\nCOF-01,\"A1,3\n"}}
      - expect: {testid: notice, texts: [equals: "Line 4: a quote is never closed"]}
      - expect: {testid: problem, visible: false}
broken:
  - id: only-the-first-quote
    edits: [{file: js/domain/csv.js, find: text.replaceAll, replace: text.replace}]
    loses: [exports]
  - id: unchanged-counts-in-the-ledger
    edits: [{file: js/domain/stock.js, find: "if (change === 0) return;"}]
    loses: [good-file]
  - id: notice-as-markup
    edits: [{file: js/ui/notice.js, find: "textContent = message", replace: "innerHTML = message"}]
    loses: [saved-views]
