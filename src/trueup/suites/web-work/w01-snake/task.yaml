format: 1
title: Snake, with buffered turns and a stored best score
tags: ["category:page-interaction", "mode:from-scratch", "state:persistence", "difficulty:easy"]
notes: The head's place is measured from where it began, 28 px to a cell. 50 ms pass after each key.
viewports: [1100x640]
rulebook: subtractive
renders:
  input/game.json: {copy: solution/game.json}
items:
  - id: plays
    penalty: fatal
    journey:
      - &origin {remember: {<<: &head {role: img, name: Head, exact: true}, as: origin, what: text}}
      - expect: {role: img, name: Food, exact: true}
      - &aim {hover: {role: button, name: Start}}
      - &start {click: {role: button, name: Start}}
      - &fed {expect: {text: "Score: 10", timeout: 1600}}
      - press: ArrowDown
      - expect: {<<: *head, box: {since: origin, y: {min: 26}}}
  - id: difficulty-tiers
    penalty: 0.2
    journey:
      - *origin
      - *aim
      - *start
      - expect: {<<: *head, box: &five-cells {since: origin, x: {min: 138}}, after: {min: 1950, max: 2150}}
      - reload
      - check: {role: radio, name: Steady}
      - *aim
      - *start
      - expect: {<<: *head, box: *five-cells, after: {min: 1200, max: 1400}}
      - expect: {text: "Score: 20", timeout: 0}
      - reload
      - check: {role: radio, name: Quick}
      - *aim
      - *start
      - expect: {<<: *head, box: *five-cells, after: {min: 750, max: 950}}
      - expect: {text: "Score: 30", timeout: 0}
      - reload
      - check: {role: radio, name: Fierce}
      - *aim
      - *start
      - expect: {<<: *head, box: {since: origin, x: {min: 110}}, after: {min: 360, max: 510}}
      - expect: {text: "Score: 50", timeout: 0}
  - id: turn-buffer
    penalty: 0.3
    journey:
      - *origin
      - *aim
      - *start
      # Before the first move: a reversal, a turn, its opposite, a second turn, and one too many.
      - press: ArrowLeft
      - press: ArrowUp
      - press: ArrowDown
      - press: ArrowLeft
      - press: ArrowUp
      - expect: {<<: *head, box: {since: origin, x: 0, y: -28, tolerance: 3}, timeout: 400}
      - expect: {<<: *head, box: {since: origin, x: -56, y: -28, tolerance: 3}, timeout: 1000}
      # A key that is held down must not fill the queue.
      - press: ArrowUp
      - press: ArrowUp
      - press: ArrowRight
      - expect: {<<: *head, box: {since: origin, x: -28, y: -56, tolerance: 3}, timeout: 1000}
      - &alive {expect: {text: Game over, visible: false, timeout: 0}}
  - id: tail-cell
    penalty: 0.2
    journey:
      - *origin
      - *aim
      - *start
      # The tightest loop ends on the tail of a snake of four, and on the body of a snake of five.
      - press: ArrowUp
      - expect: {<<: *head, box: {since: origin, x: 0, y: -28, tolerance: 3}, timeout: 600}
      - press: ArrowLeft
      - expect: {<<: *head, box: {since: origin, x: -28, y: -28, tolerance: 3}, timeout: 600}
      - press: ArrowDown
      - expect: {<<: *head, box: {since: origin, x: -28, y: 28, tolerance: 3}, timeout: 1000}
      - *alive
      - reload
      - *aim
      - *start
      - *fed
      - press: ArrowUp
      - expect: {<<: *head, box: {since: origin, x: 84, y: -28, tolerance: 3}, timeout: 600}
      - press: ArrowLeft
      - expect: {<<: *head, box: {since: origin, x: 56, y: -28, tolerance: 3}, timeout: 600}
      - press: ArrowDown
      - expect: {text: Game over, timeout: 600}
  - id: pace
    penalty: 0.1
    journey:
      - *origin
      - *aim
      - *start
      # Nine moves of 400 ms to the third food, then seven of 320 ms. At one pace it would be 6400 ms.
      - expect: {<<: *head, box: {since: origin, x: {min: 446}}, after: {min: 5750, max: 6150}}
  - id: best-score
    penalty: 0.2
    journey:
      - &no-best {expect: {text: "Best: 0"}}
      - &fierce {check: {role: radio, name: Fierce}}
      - *start
      - expect: {text: Game over, timeout: 2500}
      - &best {expect: {text: "Best: 150"}}
      - *aim
      - *start
      - expect: {text: "Score: 0", timeout: 0}
      - *alive
      - press: ArrowUp
      - expect: {text: Game over}
      - reload
      - *fierce
      - *best
      - check: {role: radio, name: Gentle}
      - *no-best
  - id: sound-page
    penalty: 0.1
    checks: [console-errors, external-requests, horizontal-scroll, contrast]
  - id: legible-board
    penalty: 0.1
    judge: On the game's board, the snake's body, its head and the food are easy to tell apart.
broken:
  - id: old-complaints
    edits:
      - {file: round.js, find: turns.length < 2, replace: turns.length < 1}
      - {file: round.js, find: body.some(, replace: this.snake.some(}
      - {file: round.js, find: "* 0.8", replace: "* 1"}
      - {file: game.json, find: '"interval": 160', replace: '"interval": 250'}
      - {file: main.js, find: "-${difficulty.name}"}
    loses: [turn-buffer, tail-cell, pace, difficulty-tiers, best-score]
