format: 1
title: An outline editor for the keyboard
tags: ["category:page-interaction", "mode:from-scratch", "state:several-steps", "difficulty:medium"]
viewports: [1000x800]
rulebook: subtractive
renders:
  input/outline.json: {copy: solution/outline.json}
items:
  - id: moves-an-item
    penalty: fatal
    journey:
      - click: {testid: row, text: Move in}
      - press: Shift+ArrowUp
      - expect: {text: "2 Move in"}
      - expect: {text: "3 Garden"}
  - id: walking
    penalty: 0.2
    journey:
      - mock:
          url: /outline.json
          json:
            - {title: Pack, children: [{title: <b>Tins</b>, folded: true, children: [{title: Pack}]}]}
            - {title: Go, children: []}
      - click: {testid: row, text: Go}
      - press: ArrowUp
      - expect: {testid: current, texts: [equals: "1.1 <b>Tins</b>"]}
      - press: ArrowLeft
      - press: ArrowLeft
      - expect: {testid: row, texts: [equals: "1 Pack", equals: "2 Go"]}
      - press: ArrowRight
      - expect: {testid: row, count: 3}
      - press: ArrowRight
      - press: ArrowRight
      - press: ArrowRight
      - expect: {testid: current, texts: [equals: "1.1.1 Pack"]}
      - press: ArrowDown
      - press: ArrowDown
      - expect: {role: treeitem, name: Go, exact: true, focused: true}
  - id: moving
    penalty: 0.3
    journey:
      - click: {testid: row, text: Paint}
      - press: Shift+ArrowDown
      - expect: {testid: current, texts: [equals: "2.1 Paint"]}
      - expect: {text: "2.3 Pond"}
      - press: ArrowUp
      - press: ArrowUp
      - press: Shift+ArrowDown
      - expect: {testid: current, texts: [equals: "1.2.2 Lay"]}
      - press: ArrowUp
      - press: Shift+ArrowUp
      - expect: {testid: current, texts: [equals: "1.1.1 Choose"]}
      - click: {testid: row, text: Strip}
      - press: ArrowLeft
      - press: Shift+ArrowLeft
      - expect: {testid: row, texts: [equals: "1 Kitchen", equals: "2 Strip", equals: "2.1 Choose", equals: "2.2 Tiles", equals: "2.2.1 Lay", equals: "3 Garden", equals: "3.1 Paint", equals: "3.2 Fence", equals: "3.3 Pond", equals: "4 Move in"]}
      - press: Shift+ArrowRight
      - expect: {testid: current, texts: [equals: "1.1 Strip"]}
      - expect: {role: treeitem, name: Strip, exact: true, focused: true}
  - id: ticks
    penalty: 0.3
    journey:
      - expect: {testid: progress, texts: [equals: "3 of 7 done"]}
      - click: {testid: row, text: Lay}
      - press: Delete
      - expect: {role: treeitem, name: Tiles, exact: true, attribute: {aria-checked: "true"}}
      - press: Delete
      - expect: {testid: progress, texts: [equals: "3 of 6 done"]}
      - expect: {role: treeitem, name: Kitchen, exact: true, attribute: {aria-checked: mixed}}
      - press: ArrowDown
      - press: Shift+ArrowRight
      - expect: {testid: progress, texts: [equals: "2 of 5 done"]}
      - press: Delete
      - expect: {testid: progress, texts: [equals: "2 of 5 done"]}
      - click: {testid: row, text: Garden}
      - press: Space
      - expect: {testid: progress, texts: [equals: "3 of 5 done"]}
      - press: Space
      - expect: {testid: progress, texts: [equals: "1 of 5 done"]}
      - click: {testid: row, text: Strip}
      - press: Shift+ArrowLeft
      - expect: {testid: progress, texts: [equals: "0 of 5 done"]}
  - id: titles
    penalty: 0.2
    journey:
      - click: {testid: row, text: Tiles}
      - press: Enter
      - type: "Fit a ink "
      - press: ArrowLeft
      - press: ArrowLeft
      - press: ArrowLeft
      - press: ArrowLeft
      - type: s
      - press: Enter
      - expect: {testid: current, texts: [equals: "1.3 Fit a sink"]}
      - expect: {role: treeitem, name: Fit a sink, exact: true, focused: true}
      - press: F2
      - expect: {label: Title, value: {equals: Fit a sink}}
      - fill: {label: Title, value: Plumb}
      - press: Escape
      - expect: {testid: current, texts: [equals: "1.3 Fit a sink"]}
      - press: F2
      - fill: {label: Title, value: Wire}
      - press: Enter
      - expect: {text: "1.3 Wire"}
      - press: F2
      - press: Enter
      - press: Enter
      - fill: {label: Title, value: " "}
      - press: Enter
      - expect: {testid: current, texts: [equals: "1.3 Wire"]}
      - press: Control+z
      - expect: {testid: current, texts: [equals: "1.3 Fit a sink"]}
      - press: Control+z
      - expect: {testid: current, texts: [equals: "1.2 Tiles"]}
      - expect: {testid: progress, texts: [equals: "3 of 7 done"]}
  - id: delete-and-undo
    penalty: 0.3
    journey:
      - click: {testid: row, text: Lay}
      - press: Space
      - press: Shift+ArrowLeft
      - press: Control+z
      - press: Shift+ArrowUp
      - press: Shift+ArrowRight
      - press: ArrowLeft
      - press: ArrowLeft
      - press: Delete
      - expect: {testid: current, texts: [equals: "1.2 Paint"]}
      - click: {testid: row, text: Garden}
      - press: ArrowRight
      - press: Control+z
      - expect: {testid: current, texts: [equals: "1.2 Tiles"]}
      - expect: {testid: row, texts: [equals: "1 Kitchen", equals: "1.1 Strip", equals: "1.2 Tiles", equals: "1.3 Paint", equals: "2 Garden", equals: "2.1 Fence", equals: "2.2 Pond", equals: "3 Move in"]}
      - press: Control+z
      - expect: {testid: current, texts: [equals: "1.2.2 Lay"]}
      - expect: {role: treeitem, name: Lay, exact: true, focused: true}
      - press: Control+z
      - expect: {testid: progress, texts: [equals: "3 of 7 done"]}
broken:
  - id: emptied-items-keep-a-stale-tick
    edits: [{file: outline.js, find: up.node.done = tickOf(up.node) === true;}]
    loses: [ticks]
  - id: adopted-children-stay-folded
    edits: [{file: page.js, find: "up.siblings && siblings[index + 1]", replace: "false"}]
    loses: [moving]
  - id: titles-are-not-trimmed
    edits: [{file: page.js, find: .value.trim(), replace: .value}]
    loses: [titles]
