format: 1
title: A 3D harbour, with drag and zoom
tags: ["category:page-implementation", "mode:from-scratch", "state:light", "difficulty:easy"]
notes: Each region and pin was worked out from model.json by casting rays, which is not how the solution draws.
viewports: [1000x700]
rulebook: subtractive
renders:
  input/model.json: {copy: solution/model.json}
items:
  - id: drawn
    penalty: fatal
    checks:
      - palette: {colors: ["#6db3c4", "#b5523b", "#3c5a73", "#5d8a5e"], area: 400}
  - id: first-view
    penalty: 0.2
    checks:
      - paint: {color: "#6db3c4", region: [493, 441, 8, 8]}
      - paint: {color: "#faf6ec", region: [601, 391, 8, 8]}
      - paint: {color: "#f0dfc2", region: [359, 267, 8, 8]}
      - paint: {color: "#c2853f", region: [585, 239, 8, 8]}
      - elements:
          expect:
            - &first {<<: &lighthouse {role: button, name: Lighthouse}, box: {x: 610, y: 278, tolerance: 3}}
            - {<<: &market {role: button, name: Fish market}, box: {x: 400, y: 208, tolerance: 3}}
            - {<<: &customs {role: button, name: Customs house}, box: {x: 538, y: 175, tolerance: 3}}
            - {<<: &loft {role: button, name: Net loft}, box: {x: 684, y: 286, tolerance: 3}}
  - id: drag
    penalty: 0.3
    journey:
      # To a yaw of -150 and a pitch of 20, where the customs house hides a part of the net loft.
      - &turn {drag: {at: [300, 480], by: [360, -20]}}
      - hover: {at: [100, 300]}
      - expect: {<<: *lighthouse, box: {x: 410, y: 134, tolerance: 3}}
      - expect: {<<: *market, box: {x: 609, y: 341, tolerance: 3}}
      - check:
          - paint: {color: "#e2a55e", region: [369, 331, 8, 8]}
          - paint: {color: "#f0dfc2", region: [591, 425, 8, 8]}
          - paint: {color: "#c2853f", region: [475, 315, 8, 8]}
      - drag: {at: [100, 300], by: [0, 200]}
      - expect: {<<: *customs, box: {x: 422, y: 433, tolerance: 3}}
      - expect: {<<: *loft, box: {x: 280, y: 334, tolerance: 3}}
  - id: zoom
    penalty: 0.2
    journey:
      - wheel: {by: [0, 200]}
      - expect: {<<: *loft, box: {x: 650, y: 292, tolerance: 3}}
      - wheel: {by: [0, 600]}
      - expect: {<<: *loft, box: {x: 615, y: 299, tolerance: 3}}
      - wheel: {by: [0, -1200]}
      - expect: {<<: *loft, box: {x: 772, y: 270, tolerance: 3}}
      - check:
          - paint: {color: "#ead6cc", region: [801, 363, 8, 8]}
          - paint: {color: "#f0dfc2", region: [311, 239, 8, 8]}
  - id: pins-and-reset
    penalty: 0.1
    journey:
      - expect: {<<: &lit {text: Lit from dusk}, visible: false}
      - click: *lighthouse
      - expect: *lit
      - click: *market
      - expect: {text: The catch is sold here}
      - expect: {<<: *lit, visible: false}
      - *turn
      - wheel: {by: [0, 100]}
      - click: {role: button, name: Reset view}
      - expect: *first
  - id: sound-page
    penalty: 0.1
    checks: [console-errors, external-requests, horizontal-scroll, contrast]
  - id: discoverable
    penalty: 0.1
    judge: {operate: "Follow the page's own hint to turn the model half round. The Lighthouse pin is then above the Fish market pin."}
broken:
  - id: careless-camera
    edits:
      - {file: scene.js, find: "of backToFront(blocks, eye)", replace: of blocks}
      - {file: main.js, find: "18, 40", replace: "5, 400"}
      - {file: main.js, find: "  camera = { ...model.camera };", replace: "  camera.yaw = model.camera.yaw;"}
    loses: [drag, zoom, pins-and-reset]
