format: 1
title: A cup bracket with corrections, withdrawals and undo
tags: ["category:page-interaction", "mode:from-scratch", "state:persistence", "difficulty:medium"]
viewports: [1280x900]
rulebook: subtractive
items:
  - id: draws
    penalty: fatal
    journey:
      - &four {fill: {<<: &players {role: textbox, name: Players}, value: "Ines\nKofi\nLena\nMats"}}
      - &draw {click: {role: button, name: Make the draw}}
      - &m1-upper {fill: {<<: &m1 {role: textbox, within: {testid: r1m1}}, value: &upper "11-3, 11-4"}}
      - &enter {press: Enter}
      - expect: {testid: side, within: {testid: r2m1}, texts: [Ines, To come]}
  - id: seeding
    penalty: 0.2
    journey:
      - fill: {<<: *players, value: "Ines\n\n Kofi \nLena\nMats\nNoor\nOtto\n<b>Pia\nBye\nRui\n"}
      - *draw
      - expect: {testid: side, within: {testid: r1m2}, texts: [Bye, Rui]}
      - expect: {label: Score, within: {testid: r1m2}}
      - expect: {testid: side, within: {testid: r2m3}, texts: [Kofi, "<b>Pia"]}
      - expect: {label: Score, count: 4}
      - fill: {<<: *players, value: "Ines\nKofi\nINES "}
      - *draw
      - expect: {text: Enter 3 to 16 different names}
      - expect: {testid: r4m1}
      - fill: {<<: *players, value: "Ines\nKofi\nLena"}
      - *draw
      - &m2-lower {fill: {<<: &m2 {role: textbox, within: {testid: r1m2}}, value: &lower "5-11, 6-11"}}
      - *enter
      - expect: {testid: place, texts: [3. Kofi]}
  - id: scores
    penalty: 0.2
    journey:
      - *four
      - *draw
      - fill: {<<: *m1, value: "11-3, 11-4, 2-11"}
      - *enter
      - expect: {text: Not a finished match, within: {testid: r1m1}}
      - fill: {<<: *m2, value: "13-10, 11-4"}
      - *enter
      - expect: {testid: winner, count: 0}
      - fill: {<<: *m2, value: " 14 – 12,0-11 ,10-12"}
      - *enter
      - expect: {<<: *m2, value: "14-12, 0-11, 10-12"}
      - *m1-upper
      - *enter
      - fill: {<<: &final {role: textbox, within: {testid: r2m1}}, value: *upper}
      - *enter
      - &third {fill: {<<: &bronze {role: textbox, within: {testid: third}}, value: *upper}}
      - *enter
      - expect: {testid: place, texts: [3. Mats, 4. Kofi]}
  - id: corrections
    penalty: 0.3
    journey:
      - *four
      - *draw
      - *m1-upper
      - *enter
      - *m2-lower
      - *enter
      - &final-played {fill: {<<: *final, value: "11-1, 11-2, 11-3"}}
      - *enter
      - *third
      - *enter
      - fill: {<<: *m1, value: "11-9, 11-9"}
      - *enter
      - expect: {testid: place, texts: [1. Ines, 2. Lena, 3. Mats, 4. Kofi]}
      - &m1-lower {fill: {<<: *m1, value: *lower}}
      - *enter
      - expect: {testid: side, within: {testid: third}, texts: [Ines, Kofi]}
      - *m1-upper
      - *enter
      - expect: {testid: place, count: 0}
      - expect: {<<: *final, value: ""}
  - id: withdrawals
    penalty: 0.3
    journey:
      - fill: {<<: *players, value: "Ines\nKofi\nLena\nMats\nNoor\nOtto"}
      - *draw
      - *m2-lower
      - *enter
      - click: {role: button, name: Withdraw Kofi}
      - expect: {testid: winner, within: {testid: r2m2}, visible: false}
      - click: {role: button, name: Withdraw Noor}
      - expect: {role: button, name: Withdraw Mats, visible: false}
      - click: {role: button, name: Withdraw Otto}
      - expect: {testid: place, texts: [3. Noor, 4. Kofi, 5. Mats, 5. Otto]}
      - fill: {<<: *m2, value: ""}
      - *enter
      - expect: {testid: place, texts: [5. Noor, 5. Otto]}
      - expect: {<<: *m2, visible: false}
      - click: {role: button, name: Withdraw Ines}
      - expect: {testid: place, texts: [3. Ines, 4. Kofi, 5. Noor, 5. Otto]}
  - id: history
    penalty: 0.3
    journey:
      - expect: {<<: &undo {role: button, name: Undo}, enabled: false}
      - *four
      - *draw
      - *m1-upper
      - *enter
      - click: {role: button, name: Withdraw Lena}
      - *final-played
      - *enter
      - *m1-lower
      - *enter
      - fill: {<<: *m1, value: "5–11,6–11"}
      - *enter
      - click: *undo
      - reload
      - expect: {testid: place, texts: [1. Ines, 2. Kofi, 3. Mats, 4. Lena]}
      - click: &redo {role: button, name: Redo}
      - expect: {testid: place, texts: [3. Ines, 4. Lena]}
      - click: *undo
      - fill: {<<: *players, value: "Noor\nOtto\nLena"}
      - *draw
      - expect: {<<: *redo, enabled: false}
      - expect: {testid: winner, texts: [Noor]}
      - click: *undo
      - expect: {<<: *final, value: "11-1, 11-2, 11-3"}
  - id: typing
    penalty: 0.2
    journey:
      - *four
      - *draw
      - fill: {<<: *m2, value: 11-5}
      - *m1-upper
      - *enter
      - expect: {<<: *m1, focused: true}
      - click: *undo
      - expect: {<<: *m1, value: ""}
      - expect: {<<: *m2, value: 11-5}
      - click: *redo
      - *m2-lower
      - *enter
      - fill: {<<: *final, value: 11-8}
      - click: *undo
      - click: *redo
      - expect: {<<: *final, value: ""}
  - id: sound-page
    penalty: 0.1
    steps: [*four, *draw]
    checks: [console-errors, horizontal-scroll, contrast, accessibility: {impact: serious}]
broken:
  - id: scores-come-back
    edits:
      - {file: page.js, find: "pruned({ ...cup(), ...change })", replace: "{ ...cup(), ...change }"}
      - {file: page.js, find: "drafts.delete(key);", replace: "continue;"}
    loses: [corrections, typing]
  - id: games-run-on
    edits: [{file: score.js, find: ") !== Math.max(11", replace: ") < Math.max(11"}]
    loses: [scores]
