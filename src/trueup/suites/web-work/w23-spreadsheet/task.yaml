format: 1
title: A small spreadsheet
tags: ["category:page-interaction", "mode:from-scratch", "state:persistence", "difficulty:hard"]
viewports: [1000x800]
rulebook: subtractive
renders:
  input/sheet.json: {copy: solution/sheet.json}
items:
  - id: calculates
    penalty: fatal
    journey:
      - expect: {testid: cell-D6, texts: [equals: "43.5"]}
      - click: {testid: cell-C2}
      - fill: {label: Formula, value: "8"}
      - press: Enter
      - expect: {testid: cell-D5, texts: [equals: "46.25"]}
  - id: arithmetic
    penalty: 0.2
    journey:
      - mock:
          url: /sheet.json
          json:
            rows:
              - ["=-2^2", "1.005", "", "1e3"]
              - ["=2^3^2-8/4/2", "3", "<b>x</b>", "=c1"]
              - ["= sum( d2 : b1 , 2*-b2 )", "", "", ""]
              - ["=AVERAGE(B2:D2,C1,C2,6)", "", "", ""]
              - ["=COUNT(B1:D2,C1+0)", "", "", ""]
              - ["=B1*1000+2^-1", "", "", ""]
              - ["=-1/300", "", "", ""]
              - ["=C2", "", "", ""]
      - expect:
          css: &first "[data-testid^=cell-A]"
          texts: [equals: "4", equals: "63", equals: "-2", equals: "3", equals: "4", equals: "1005.5", equals: "0", equals: <b>x</b>]
      - expect: {testid: cell-B1, texts: [equals: "1.01"]}
  - id: errors
    penalty: 0.3
    journey:
      - mock:
          url: /sheet.json
          json:
            rows:
              - ["=1/0+B1", "=C1", "=B1+1", "oak"]
              - ["=COUNT(A1:A2)", "=1/D2", "", ""]
              - ["=D1+1/0", "", "", ""]
              - ["=COUNT(B2,F1)", "", "", ""]
              - ["=A5+", "", "", ""]
              - ["=SUM(C3:C4+1)", "", "", ""]
              - ["=AVERAGE(D1:D3)", "", "", ""]
              - ["=SUM(B3:B9)", "", "", ""]
      - expect: {css: *first, texts: ["#CYCLE!", "#CYCLE!", "#VALUE!", "#DIV/0!", "#ERROR!", "#ERROR!", "#DIV/0!", "#REF!"]}
      - click: {testid: cell-C1}
      - fill: {label: Formula, value: "=2"}
      - press: Enter
      - expect: {testid: cell-B1, texts: [equals: "2"]}
      - expect: {testid: cell-A1, texts: [equals: "#DIV/0!"]}
      - expect: {testid: cell-A2, texts: [equals: "#CYCLE!"]}
  - id: rows
    penalty: 0.3
    journey:
      - click: {testid: cell-C6}
      - fill: {label: Formula, value: "=sum($c$4:c2) + c1*0 + Sum(b3:c3)"}
      - press: Enter
      - click: {testid: cell-A2}
      - click: {role: button, name: Insert row above}
      - click: {testid: cell-A5}
      - click: {role: button, name: Insert row above}
      - expect: {testid: selected, texts: [equals: A5]}
      - click: {testid: cell-C8}
      - expect: {label: Formula, value: {equals: "=sum($C$6:C3) + c1*0 + Sum(B4:C4)"}}
      - click: {testid: cell-A6}
      - click: {role: button, name: Delete row}
      - expect: {testid: cell-D6, texts: [equals: "30.25"]}
      - click: {testid: cell-A4}
      - click: {role: button, name: Delete row}
      - click: {testid: cell-C6}
      - expect: {label: Formula, value: {equals: "=sum($C$4:C3) + c1*0 + Sum(#REF!)"}}
      - click: {testid: cell-A3}
      - click: {role: button, name: Delete row}
      - click: {testid: cell-D4}
      - expect: {label: Formula, value: {equals: "=SUM(D3:D3)"}}
      - click: {testid: cell-B5}
      - click: {role: button, name: Delete row}
      - expect: {testid: selected, texts: [equals: B4]}
  - id: copy-and-paste
    penalty: 0.2
    journey:
      - expect: {role: button, name: Paste, enabled: false}
      - click: {testid: cell-C5}
      - fill: {label: Formula, value: "=$b2+b$2 +sum(B3:$C4)+$c$2"}
      - press: Enter
      - click: {role: button, name: Copy}
      - fill: {label: Formula, value: B2}
      - press: Enter
      - click: {testid: cell-D6}
      - click: {role: button, name: Paste}
      - expect: {label: Formula, value: {equals: "=$B3+C$2 +sum(C4:$C5)+$c$2"}}
      - expect: {testid: cell-D6, texts: [equals: "19.75"]}
      - click: {testid: cell-A4}
      - click: {role: button, name: Paste}
      - expect: {label: Formula, value: {equals: "=$B1+#REF! +sum(#REF!)+$c$2"}}
      - click: {testid: cell-C5}
      - click: {role: button, name: Copy}
      - click: {testid: cell-A1}
      - click: {role: button, name: Paste}
      - expect: {testid: cell-A1, texts: [equals: B2]}
  - id: undo-and-reload
    penalty: 0.2
    journey:
      - click: {testid: cell-B3}
      - fill: {label: Formula, value: " 6.75"}
      - press: Enter
      - expect: {role: button, name: Undo, enabled: false}
      - fill: {label: Formula, value: "7"}
      - press: Enter
      - click: {testid: cell-C6}
      - click: {role: button, name: Delete row}
      - click: {testid: cell-A1}
      - click: {role: button, name: Undo}
      - expect: {testid: selected, texts: [equals: C6]}
      - expect: {testid: cell-D6, texts: [equals: "44.4"]}
      - click: {testid: cell-A2}
      - click: {role: button, name: Insert row above}
      - click: {role: button, name: Undo}
      - reload
      - expect: {testid: cell-D6, texts: [equals: "44.4"]}
      - expect: {role: button, name: Undo, enabled: false}
broken:
  - id: binary-rounding
    edits: [{file: formulas.js, find: toPrecision(12), replace: toPrecision(17)}]
    loses: [arithmetic]
  - id: cycles-hide-behind-errors
    edits: [{file: formulas.js, find: 'fault.message === "#CYCLE!"', replace: "false"}]
    loses: [errors]
  - id: ranges-swallow-the-next-row
    edits: [{file: page.js, find: row > top, replace: "false"}]
    loses: [rows]
