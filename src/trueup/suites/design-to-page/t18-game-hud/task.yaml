format: 1
title: Game HUD overlay from a mockup
tags: [screenshot, static, overlay, api]
viewports: [1920x1080]
renders:
  input/hud.png: {}
  hidden/fresh.png:
    steps: &fresh
      - call:
          function: hud.update
          args:
            - {health: 98, armor: 85, weapon: Rivet gun, ammo: 24, reserve: 144,
               cooldowns: {sonar: {remaining: 8, total: 8}, dash: {remaining: 1.5, total: 3}, flare: {remaining: 5, total: 20}}}
  hidden/grazed.png:
    steps: &grazed
      - call:
          function: hud.update
          args:
            - {health: 63, armor: 27, weapon: Rivet gun, ammo: 7, reserve: 96,
               cooldowns: {sonar: {remaining: 2, total: 8}, dash: {remaining: 2.5, total: 3}, flare: {remaining: 18, total: 20}}}
  hidden/stripped.png:
    steps: &stripped
      - call:
          function: hud.update
          args:
            - {health: 34, armor: 0, weapon: Harpoon, ammo: 1, reserve: 5,
               cooldowns: {sonar: {remaining: 5, total: 8}, dash: {remaining: 0, total: 3}, flare: {remaining: 11, total: 20}}}
  hidden/critical.png:
    steps: &critical
      - call:
          function: hud.update
          args:
            - {health: 6, armor: 12, weapon: Harpoon, ammo: 0, reserve: 3,
               cooldowns: {sonar: {remaining: 1, total: 8}, dash: {remaining: 3, total: 3}, flare: {remaining: 2, total: 20}}}
  hidden/boosted.png:
    steps: &boosted
      - call:
          function: hud.update
          args:
            - {health: 140, armor: 58, weapon: Arc welder, ammo: 60, reserve: 300,
               cooldowns: {sonar: {remaining: 0, total: 8}, dash: {remaining: 0.5, total: 3}, flare: {remaining: 15, total: 20}}}
  hidden/downed.png:
    steps: &downed
      - call:
          function: hud.update
          args:
            - {health: -15, armor: 93, weapon: Arc welder, ammo: 42, reserve: 0,
               cooldowns: {sonar: {remaining: 7, total: 8}, dash: {remaining: 2, total: 3}, flare: {remaining: 0, total: 20}}}
items:
  - id: static-match
    weight: 40
    checks:
      - fidelity: {design: input/hud.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/hud.png, min: 0.85, zero: 0.65}
  # Most of the screen is empty, so the states are compared where they differ.
  - id: state-frames
    weight: 10
    checks:
      - fidelity: {design: hidden/fresh.png, region: &panels [48, 864, 1824, 168], min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: hidden/fresh.png, region: *panels, min: 0.85, zero: 0.65}
      - fidelity: {design: hidden/grazed.png, region: *panels, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: hidden/grazed.png, region: *panels, min: 0.85, zero: 0.65}
      - fidelity: {design: hidden/stripped.png, region: *panels, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: hidden/stripped.png, region: *panels, min: 0.85, zero: 0.65}
      - fidelity: {design: hidden/critical.png, region: *panels, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: hidden/critical.png, region: *panels, min: 0.85, zero: 0.65}
      - fidelity: {design: hidden/boosted.png, region: *panels, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: hidden/boosted.png, region: *panels, min: 0.85, zero: 0.65}
      - fidelity: {design: hidden/downed.png, region: *panels, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: hidden/downed.png, region: *panels, min: 0.85, zero: 0.65}
  - id: bars
    weight: 15
    states:
      - steps: *fresh
        checks:
          - paint: &health {color: "#3ddc84", region: [56, 876, 440, 144], width: 392}
          - paint: &armor {color: "#4cb8ff", region: [56, 876, 440, 144], width: 340}
      - steps: *grazed
        checks:
          - paint: {<<: *health, width: 252}
          - paint: {<<: *armor, width: 108}
      - steps: *stripped
        checks:
          - paint: {<<: *health, width: 136}
          - paint: {<<: *armor, width: 0}
      - steps: *critical
        checks:
          - paint: {<<: *health, width: 24}
          - paint: {<<: *armor, width: 48}
      - steps: *boosted
        checks:
          - paint: {<<: *health, width: 398}
          - paint: {<<: *armor, width: 232}
      - steps: *downed
        checks:
          - paint: {<<: *health, width: 0}
          - paint: {<<: *armor, width: 372}
  - id: ammunition
    weight: 5
    states:
      - steps: *fresh
        checks: [elements: {expect: [{testid: ammo, texts: [equals: "24"]}, {testid: reserve, texts: [equals: "144"]}]}]
      - steps: *grazed
        checks: [elements: {expect: [{testid: ammo, texts: [equals: "7"]}, {testid: reserve, texts: [equals: "96"]}]}]
      - steps: *stripped
        checks: [elements: {expect: [{testid: ammo, texts: [equals: "1"]}, {testid: reserve, texts: [equals: "5"]}]}]
      - steps: *critical
        checks: [elements: {expect: [{testid: ammo, texts: [equals: "0"]}, {testid: reserve, texts: [equals: "3"]}]}]
      - steps: *boosted
        checks: [elements: {expect: [{testid: ammo, texts: [equals: "60"]}, {testid: reserve, texts: [equals: "300"]}]}]
      - steps: *downed
        checks: [elements: {expect: [{testid: ammo, texts: [equals: "42"]}, {testid: reserve, texts: [equals: "0"]}]}]
  - id: cooldowns
    weight: 20
    states:
      - steps: *fresh
        checks:
          - paint: &sonar {color: "#ffb020", region: [788, 884, 96, 96], angle: 360}
          - paint: &dash {color: "#ffb020", region: [912, 884, 96, 96], angle: 180}
          - paint: &flare {color: "#ffb020", region: [1036, 884, 96, 96], angle: 90}
      - steps: *grazed
        checks:
          - paint: {<<: *sonar, angle: 90}
          - paint: {<<: *dash, angle: 300}
          - paint: {<<: *flare, angle: 324}
      - steps: *stripped
        checks:
          - paint: {<<: *sonar, angle: 225}
          - paint: {<<: *dash, angle: 0}
          - paint: {<<: *flare, angle: 198}
      - steps: *critical
        checks:
          - paint: {<<: *sonar, angle: 45}
          - paint: {<<: *dash, angle: 360}
          - paint: {<<: *flare, angle: 36}
      - steps: *boosted
        checks:
          - paint: {<<: *sonar, angle: 0}
          - paint: {<<: *dash, angle: 60}
          - paint: {<<: *flare, angle: 270}
      - steps: *downed
        checks:
          - paint: {<<: *sonar, angle: 315}
          - paint: {<<: *dash, angle: 240}
          - paint: {<<: *flare, angle: 0}
  - id: transparency
    weight: 10
    part: floor
    checks:
      - transparency: {min: 0.75, regions: [[560, 0, 960, 820], [0, 440, 1920, 380]]}
broken:
  - id: white-backdrop-and-short-arcs
    edits:
      - {file: hud.css, append: "html { background: #fff; }"}
      - {file: hud.js, find: "360 * remaining", replace: "350 * remaining"}
    loses: [transparency, cooldowns]
  - id: short-bars
    edits: [{file: hud.js, find: "`${value}%`", replace: "`${value * 0.98}%`"}]
    loses: [bars]
