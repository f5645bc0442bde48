format: 1
title: A crate puzzle with ice, pits and doors
tags: ["category:page-interaction", "mode:from-scratch", "state:persistence", "difficulty:medium"]
viewports: [1000x800]
rulebook: subtractive
renders:
  input/levels.json: {copy: solution/levels.json}
items:
  - id: plays
    penalty: fatal
    journey:
      - press: ArrowDown
      - expect: {testid: player, texts: [equals: "1,2"]}
      - expect: {text: Level solved, visible: false}
      - press: ArrowRight
      - expect: {testid: crates, texts: [equals: "5,2"]}
      - expect: {text: Level solved}
  - id: ice
    penalty: 0.3
    journey:
      - mock:
          url: /levels.json
          json:
            - {name: Rink, map: [".~~~~~.", "G~~~~~O"], player: [0, 0], crates: [[2, 1], [1, 0], [5, 0]]}
      # The crate slides up to the other one, and the player slides up behind it.
      - press: ArrowRight
      - expect: {testid: player, texts: [equals: "3,0"]}
      - expect: {testid: crates, texts: [equals: "4,0 5,0 2,1"]}
      - press: ArrowRight
      - expect: {testid: moves, texts: [equals: "1"]}
      - press: ArrowDown
      - press: ArrowRight
      - expect: {testid: player, texts: [equals: "5,1"]}
      - press: ArrowLeft
      - expect: {testid: player, texts: [equals: "3,1"]}
      - expect: {testid: crates, texts: [equals: "4,0 5,0 2,1"]}
      - press: ArrowLeft
      - expect: {testid: player, texts: [equals: "1,1"]}
      - expect: {text: Level solved}
  - id: pits
    penalty: 0.2
    journey:
      - mock:
          url: /levels.json
          json:
            - {name: Cellar, map: [".~~O.x..", "G###...."], player: [0, 0], crates: [[1, 0], [5, 0]]}
      # The player slides on to the pit that the crate has just filled.
      - press: ArrowRight
      - expect: {testid: player, texts: [equals: "3,0"]}
      - expect: {testid: crates, texts: [equals: "5,0"]}
      - press: ArrowRight
      - press: ArrowRight
      - expect: {testid: player, texts: [equals: "5,0"]}
      - press: ArrowDown
      - press: ArrowUp
      - expect: {testid: player, texts: [equals: "5,1"]}
      - expect: {testid: moves, texts: [equals: "4"]}
      - press: ArrowRight
      - press: ArrowRight
      - press: ArrowUp
      - press: ArrowLeft
      - expect: {testid: crates, texts: [equals: none]}
      - click: {role: button, name: Undo}
      - expect: {testid: crates, texts: [equals: "6,0"]}
      - press: ArrowLeft
      - expect: {testid: crates, texts: [equals: none]}
      - press: ArrowLeft
      - expect: {testid: player, texts: [equals: "5,0"]}
  - id: doors
    penalty: 0.3
    journey:
      - mock:
          url: /levels.json
          json:
            - {name: Airlock, map: ["_~D..G"], player: [0, 0], crates: [[1, 0]]}
            - {name: Two plates, map: [".._~D.", "_D###G"], player: [1, 0], crates: [[2, 0]]}
            - {name: Let out, map: ["_~D~.", "####G"], player: [0, 0], crates: []}
      # The door shuts on the crate, so the player cannot step on to its tile.
      - press: ArrowRight
      - expect: {testid: crates, texts: [equals: "2,0"]}
      - expect: {testid: player, texts: [equals: "1,0"]}
      - press: ArrowRight
      - expect: {testid: crates, texts: [equals: "2,0"]}
      - expect: {testid: moves, texts: [equals: "1"]}
      - click: {role: button, name: Two plates}
      - press: ArrowDown
      - expect: {testid: moves, texts: [equals: "0"]}
      - press: ArrowLeft
      - press: ArrowDown
      - press: ArrowRight
      - expect: {testid: player, texts: [equals: "1,1"]}
      - press: ArrowUp
      - press: ArrowRight
      - expect: {testid: crates, texts: [equals: "3,0"]}
      - click: {role: button, name: Let out}
      - press: ArrowRight
      - expect: {testid: player, texts: [equals: "2,0"]}
      - press: ArrowRight
      - press: ArrowLeft
      - expect: {testid: player, texts: [equals: "3,0"]}
  - id: undo-and-best
    penalty: 0.2
    journey:
      - expect: {role: button, name: Undo, enabled: false}
      - press: ArrowRight
      - press: ArrowLeft
      - press: ArrowDown
      - press: ArrowRight
      - expect: {testid: best, texts: [equals: "4"]}
      - press: ArrowUp
      - expect: {testid: moves, texts: [equals: "4"]}
      - click: {role: button, name: Restart}
      - expect: {role: button, name: Restart, enabled: false}
      - press: ArrowDown
      - press: ArrowRight
      - expect: {testid: best, texts: [equals: "2"]}
      - click: {role: button, name: Undo, times: 3}
      - expect: {testid: moves, texts: [equals: "4"]}
      - expect: {text: Level solved}
      - expect: {testid: best, texts: [equals: "2"]}
      - click: {role: button, name: Undo}
      - press: ArrowRight
      - expect: {testid: best, texts: [equals: "2"]}
  - id: kept
    penalty: 0.3
    journey:
      - mock:
          url: /levels.json
          json:
            - {name: North, map: ["..G"], player: [0, 0], crates: [[1, 0]]}
            - &south {name: South, map: ["x..", "..G"], player: [0, 0], crates: [[1, 1]]}
      - press: ArrowRight
      - click: {role: button, name: South}
      - expect: {testid: best, texts: [equals: none]}
      - press: ArrowRight
      - click: {role: button, name: Restart}
      - click: {role: button, name: North}
      - expect: {testid: best, texts: [equals: "1"]}
      - click: {role: button, name: South}
      - mock:
          url: /levels.json
          json:
            - {name: East, map: ["...G"], player: [1, 0], crates: [[2, 0]]}
            - {name: North, map: ["...G"], player: [0, 0], crates: [[1, 0]]}
            - *south
      - reload
      - expect: {testid: crates, texts: [equals: "1,1"]}
      - click: {role: button, name: Undo}
      - press: ArrowLeft
      - expect: {testid: player, texts: [equals: "1,0"]}
      - expect: {testid: moves, texts: [equals: "1"]}
      - click: {role: button, name: North}
      - expect: {testid: best, texts: [equals: none]}
      - expect: {testid: player, texts: [equals: "0,0"]}
      - expect: {role: button, name: Undo, enabled: false}
broken:
  - id: one-plate-is-enough
    edits: [{file: rules.js, find: '"_").every', replace: '"_").some'}]
    loses: [doors]
  - id: changed-levels-are-kept
    edits: [{file: page.js, find: "?.stamp !== stamp", replace: " === undefined"}]
    loses: [kept]
  - id: best-is-the-latest
    edits: [{file: page.js, find: "current.best ?? Infinity", replace: Infinity}]
    loses: [undo-and-best]
