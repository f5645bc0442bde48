format: 1
title: A spreadsheet
tags: ["category:page-interaction", "mode:from-scratch", "state:persistence", "difficulty:hard"]
viewports: [1000x600]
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
  - id: values
    penalty: 0.2
    journey:
      - mock:
          url: /sheet.json
          json:
            rows: 9
            frozen: 0
            widths: [110, 90, 90, 90, 110, 90, 90]
            cells:
              {A1: "=-2^2", A2: "=2^3^2-8/4/2", A3: "= sum( d2 : b1 , 2*-b2 )", A4: "=AVERAGE(B2:D2,C1,C2,6)",
               A5: "=COUNT(B1:D2,C1+0)", A6: "=B1*1000+2^-1", A7: "=-1/300", A8: "=C2", A9: "=-B1",
               B1: "1.005", B2: "3", C2: "<b>x</b>", D1: "1e3", D2: "=c1",
               E1: "=1/0+F1", E2: "=COUNT(E1:E2)", E3: "=D1+1/0", E4: "=COUNT(F2,K1)", E5: "=E5+", E6: "=SUM(C3:C4+1)",
               E7: "=AVERAGE(G3:G5)", E8: "=SUM(B3:B10)", E9: "=K1+G1", F1: "=G1", G1: "=F1+1", F2: "=1/G2",
               D6: "250000.35", D7: "-250000.3", C6: "=(D6+D7)/2", C7: "=AVERAGE(D6:D7)", C8: "=1/(D6+D7-0.05)"}
      - expect:
          css: "[data-testid^=cell-A]"
          texts: [equals: "4", equals: "63", equals: "-2", equals: "3", equals: "4", equals: "1005.5", equals: "0", equals: <b>x</b>, equals: "-1.01"]
      - expect:
          css: "[data-testid=cell-C6], [data-testid=cell-C7], [data-testid=cell-C8]"
          texts: [equals: "0.03", equals: "0.03", "#DIV/0!"]
      - expect:
          css: &errors "[data-testid^=cell-E]"
          texts: ["#CYCLE!", "#CYCLE!", "#VALUE!", "#DIV/0!", "#ERROR!", "#ERROR!", "#DIV/0!", "#REF!", "#CYCLE!"]
      - click: {testid: cell-G1}
      - fill: {label: Formula, value: "=2"}
      - press: Enter
      - expect: {css: *errors, texts: ["#DIV/0!", "#CYCLE!", "#VALUE!", "#DIV/0!", "#ERROR!", "#ERROR!", "#DIV/0!", "#REF!", "#REF!"]}
  - id: selecting
    penalty: 0.3
    journey:
      - mock:
          url: /sheet.json
          json:
            rows: 900
            frozen: 2
            widths: [150, 90, 90, 200, 200, 200, 200, 200, 200]
            cells: {A3: "1", A4: "2", B3: "4", B4: oak, C5: "8", A300: "16", A301: "=1/0"}
      - remember: {testid: cell-A2, as: frozen, what: text}
      - remember: {testid: row-1, as: number, what: text}
      - remember: {testid: column-A, as: heading, what: text}
      - press: Control+ArrowDown
      - press: Control+Shift+ArrowDown
      - press: Control+Shift+ArrowDown
      - expect: {label: Selection, value: "A3:A300"}
      - expect: {testid: cell-A300, selected: true, in_view: true}
      - expect: {testid: sum, texts: [equals: "19"]}
      - expect: {testid: cell-A2, box: {since: frozen, x: 0, y: 0, height: 0}}
      - fill: {label: Selection, value: i700}
      - press: Enter
      - expect: {testid: cell-I700, in_view: true, box: {width: 200, height: 28, right: {max: 1000}, bottom: {max: 600}}}
      - expect: {testid: row-700, box: {since: number, x: 0}}
      - expect: {testid: column-I, box: {since: heading, y: 0}}
      # A frozen cell is in view already, so the rows stay where they are.
      - remember: {testid: row-700, as: low, what: text}
      - press: Control+ArrowUp
      - expect: {testid: row-700, box: {since: low, y: 0}}
      - fill: {label: Selection, value: B200}
      - press: Enter
      - expect: {testid: cell-B200, box: {since: frozen, x: 0, y: 28}}
      - press: ArrowUp
      - press: Shift+Tab
      - expect: {testid: cell-A199, box: {since: frozen, x: 0, y: 28}}
      # Keys that a field has no use for do not scroll its cell away.
      - press: F2
      - press: PageDown
      - &topmost {expect: {testid: row-199, box: {since: number, y: 56}}}
      - press: PageUp
      - *topmost
      - press: Escape
      - drag: {testid: cell-C203, to: {testid: cell-B201}}
      - press: Enter
      - press: Shift+Tab
      - press: Shift+Enter
      - type: "5\n7\n"
      - expect: {label: Selection, value: "B201:C203"}
      - expect: {css: "[data-testid^=cell-][aria-selected=true]", texts: ["", "", "", "5", "", "7"]}
      - click: {testid: cell-A200}
      - click: {testid: cell-C202, holding: [Shift]}
      - press: Delete
      - fill: {label: Selection, value: A901}
      - press: Enter
      - press: Shift+ArrowDown
      - expect: {label: Selection, value: "A200:C203"}
      - expect: {testid: sum, texts: [equals: "7"]}
  - id: editing
    penalty: 0.3
    journey:
      # The first character arrives as from an input method, with no key of its own.
      - type: "茶 tins\n"
      - click: {testid: cell-B2, times: 2}
      - press: ArrowLeft
      - type: "2"
      - expect: {label: Formula, value: "2.25"}
      - click: {testid: cell-E2}
      - type: "=1+SUM()"
      - press: ArrowLeft
      - click: {testid: cell-A4}
      - drag: {testid: cell-C3, to: {testid: cell-B2}}
      - type: ","
      - click: {testid: cell-C4}
      - expect: {label: Cell, exact: true, value: "=1+SUM(B2:C3,C4)", focused: true}
      # The edited cell leaves the rows that are drawn.
      - scroll: {testid: grid, to: 28000}
      - type: "*"
      - scroll: {testid: grid, to: 28000}
      - click: {testid: cell-B1005}
      - type: "+9\n"
      - expect: {testid: cell-E2, in_view: true, texts: [equals: "26"]}
      - fill: {label: Formula, value: "=2*"}
      - click: {testid: cell-C4}
      - type: "+1"
      - click: {role: button, name: Insert rows}
      - expect: {testid: cell-E4, texts: [equals: "11"]}
      - type: "a-"
      - click: {testid: cell-A2}
      - press: F2
      - type: ", deep"
      - press: Tab
      - type: "99"
      - press: Escape
      - type: "=("
      - click: {testid: cell-C2, times: 2}
      - type: ")\n"
      - expect:
          css: "[data-testid=cell-A1], [data-testid=cell-A2], [data-testid=cell-B2]"
          texts: [equals: 茶 tins, equals: "Seed trays, deep", equals: "4"]
      - expect: {testid: cell-E3, texts: [equals: "a-"]}
      # A frozen cell is edited where it is seen.
      - scroll: {testid: grid, to: 5000}
      - remember: {testid: cell-C1, as: frozen, what: text}
      - click: {testid: cell-C1, times: 2}
      - scroll: {testid: grid, by: [0, 300]}
      - expect: {label: Cell, exact: true, value: Count, box: {since: frozen, x: 0, y: 0, tolerance: 4}}
  - id: rearranging
    penalty: 0.2
    journey:
      - mock:
          url: /sheet.json
          json:
            rows: 10
            frozen: 0
            widths: [90, 90, 90, 90, 90]
            cells: {A2: "1", A3: "2", A4: "=a2+$A$3", A5: "8", B2: "=$a2+a$2", E1: "=sum($a$4:a2) + Sum(a3:A5)+a5 +b2"}
      - drag: {testid: cell-A2, to: {testid: cell-A4}}
      - click: {role: button, name: Cut}
      - click: {testid: cell-A3}
      - click: {role: button, name: Paste}
      - expect: {role: button, name: Paste, enabled: false}
      - press: Shift+Enter
      - expect: {label: Formula, value: "=A3+$A$4"}
      - click: {testid: cell-E1}
      - expect: {label: Formula, value: "=sum($A$5:A3) + Sum(a3:A5)+#REF! +b2"}
      - press: Control+z
      - drag: {testid: cell-A3, to: {testid: cell-B4}}
      - click: {role: button, name: Insert rows}
      - fill: {label: Selection, value: "C5:C2"}
      - press: Enter
      - click: {role: button, name: Delete rows}
      - click: {testid: cell-E1}
      - expect: {label: Formula, value: "=sum($A$2:A2) + Sum(A2:A3)+A3 +#REF!"}
      - press: Control+z
      - drag: {testid: cell-B2, to: {testid: cell-B3}}
      - click: {role: button, name: Copy}
      - press: Delete
      - drag: {testid: cell-D8, to: {testid: cell-C5}}
      - press: Control+v
      - click: {testid: cell-D7}
      - expect: {label: Formula, value: "=$A7+C$2"}
      - click: {testid: cell-A1}
      - press: Control+v
      - expect: {label: Formula, value: "=$A1+#REF!"}
      - expect: {label: Selection, value: "A1:A2"}
      - click: {testid: cell-A7}
      - press: Control+x
      - click: {testid: cell-B2}
      - press: Control+v
      - click: {testid: cell-E1}
      - expect: {label: Formula, value: "=sum($A$6:A2) + Sum(A5:A7)+B2 +#REF!"}
  - id: long-chains
    penalty: 0.2
    journey:
      - mock:
          url: /sheet.json
          json: {rows: 10000, frozen: 0, widths: [120, 140], cells: {A1: "=A2+1", B1: "=SUM(A1:A10000)"}}
      - press: Control+c
      - fill: {label: Selection, value: "A1:A9999"}
      - press: Enter
      - press: Control+v
      - expect: {testid: cell-B1, texts: [equals: "49995000"]}
      - expect: {css: "[data-testid^=cell-]", count: {max: 2000}}
      - fill: {label: Selection, value: A10000}
      - press: Enter
      - type: "=A1\n"
      - expect: {testid: cell-A9999, in_view: true, texts: ["#CYCLE!"]}
      - click: {role: button, name: Delete rows}
      - expect: {label: Selection, value: A9999}
      - expect: {testid: cell-A9999, in_view: true, texts: ["#REF!"]}
  - id: widths-and-undo
    penalty: 0.2
    journey:
      # Undo and redo in an edit reach no other field and no earlier edit.
      - fill: {label: Selection, value: A3}
      - press: Enter
      - press: F2
      - press: Control+z
      - expect: {label: Cell, exact: true, focused: true}
      - type: "ed"
      - press: Control+z
      - press: Escape
      - click: {testid: cell-B3, times: 2}
      - press: Control+y
      - expect: {label: Cell, exact: true, value: "6.75", focused: true}
      - press: Escape
      - type: " 6.75\n"
      - expect: {role: button, name: Undo, enabled: false}
      - type: "123456.5\n"
      - drag: {testid: column-B, grip: right, by: [-90, 30]}
      - expect: {testid: cell-B4, texts: [equals: "###"], box: {width: 40}}
      - drag: {testid: column-A, grip: right, by: [-88, 0]}
      - expect: {testid: cell-A2, texts: [equals: Seed trays], box: {width: 52, height: 28}}
      - press: Control+z
      - press: Control+z
      - expect: {testid: cell-B4, texts: [equals: "123456.5"], box: {width: 100}}
      - click: {role: button, name: Redo}
      # The edit is stored first, so it is what Undo takes back.
      - click: {testid: cell-C2}
      - type: "9"
      - click: {role: button, name: Undo}
      - expect: {testid: cell-D2, texts: [equals: "10"]}
      - scroll: {testid: grid, to: 9000}
      - press: Control+y
      - expect: {testid: cell-D2, in_view: true, texts: [equals: "22.5"]}
      - reload
      - expect: {testid: cell-B4, texts: [equals: "###"], box: {width: 40}}
      - expect: {role: button, name: Undo, enabled: false}
broken:
  - id: binary-rounding
    edits: [{file: formulas.js, find: toPrecision(SURE_DIGITS), replace: toPrecision(17)}]
    loses: [values]
  - id: editor-leaves-its-frozen-cell
    edits: [{file: grid.js, find: "isFrozen ? grid.scrollTop : 0", replace: "0"}]
    loses: [editing]
