format: 1
title: Scroll-driven hero from a recording
tags: [recording, static, animation]
viewports: [1280x720]
renders:
  input/turntable.svg: {copy: solution/turntable.svg}
  input/hero_scroll.mp4:
    fps: 10
    film: [{seconds: 0.5}, {scroll: 1200, seconds: 4.8}, {seconds: 0.3}]
  hidden/at-300.png: {screen: true, steps: [{scroll: {to: 300}}]}
  hidden/at-700.png: {screen: true, steps: [{scroll: {to: 700}}]}
  hidden/at-1200.png: {screen: true, steps: [{scroll: {to: 1200}}]}
items:
  - id: frames-ssim
    weight: 20
    journey:
      - scroll: {to: 100}
      - check_screen: [recording-frame: &frame {recording: input/hero_scroll.mp4, time: 0.9, min: 0.8, zero: 0.6}]
      - scroll: {to: 200}
      - check_screen: [recording-frame: {<<: *frame, time: 1.3}]
      - scroll: {to: 300}
      - check_screen: [recording-frame: {<<: *frame, time: 1.7}]
      - scroll: {to: 400}
      - check_screen: [recording-frame: {<<: *frame, time: 2.1}]
      - scroll: {to: 500}
      - check_screen: [recording-frame: {<<: *frame, time: 2.5}]
      - scroll: {to: 600}
      - check_screen: [recording-frame: {<<: *frame, time: 2.9}]
      - scroll: {to: 700}
      - check_screen: [recording-frame: {<<: *frame, time: 3.3}]
      - scroll: {to: 800}
      - check_screen: [recording-frame: {<<: *frame, time: 3.7}]
      - scroll: {to: 900}
      - check_screen: [recording-frame: {<<: *frame, time: 4.1}]
      - scroll: {to: 1000}
      - check_screen: [recording-frame: {<<: *frame, time: 4.5}]
      - scroll: {to: 1100}
      - check_screen: [recording-frame: {<<: *frame, time: 4.9}]
      - scroll: {to: 1200}
      - check_screen: [recording-frame: {<<: *frame, time: 5.3}]
  - id: frames-fidelity
    weight: 20
    journey:
      - scroll: {to: 300}
      - check_screen: [fidelity: {design: hidden/at-300.png, min: 0.98, zero: 0.4, finish: true}]
      - scroll: {to: 700}
      - check_screen: [fidelity: {design: hidden/at-700.png, min: 0.98, zero: 0.4, finish: true}]
      - scroll: {to: 1200}
      - check_screen: [fidelity: {design: hidden/at-1200.png, min: 0.98, zero: 0.4, finish: true}]
  - id: transform
    weight: 30
    journey:
      - scroll: {to: 100}
      - check: [elements: {expect: [{testid: product, transform: {scale: {about: 1.04, tolerance: 0.052}, rotate: {about: 7.5, tolerance: 5}}}]}]
      - scroll: {to: 200}
      - check: [elements: {expect: [{testid: product, transform: {scale: {about: 1.08, tolerance: 0.054}, rotate: {about: 15, tolerance: 5}}}]}]
      - scroll: {to: 300}
      - check: [elements: {expect: [{testid: product, transform: {scale: {about: 1.12, tolerance: 0.056}, rotate: {about: 22.5, tolerance: 5}}}]}]
      - scroll: {to: 400}
      - check: [elements: {expect: [{testid: product, transform: {scale: {about: 1.16, tolerance: 0.058}, rotate: {about: 30, tolerance: 5}}}]}]
      - scroll: {to: 500}
      - check: [elements: {expect: [{testid: product, transform: {scale: {about: 1.20, tolerance: 0.060}, rotate: {about: 37.5, tolerance: 5}}}]}]
      - scroll: {to: 600}
      - check: [elements: {expect: [{testid: product, transform: {scale: {about: 1.24, tolerance: 0.062}, rotate: {about: 45, tolerance: 5}}}]}]
      - scroll: {to: 700}
      - check: [elements: {expect: [{testid: product, transform: {scale: {about: 1.28, tolerance: 0.064}, rotate: {about: 52.5, tolerance: 5}}}]}]
      - scroll: {to: 800}
      - check: [elements: {expect: [{testid: product, transform: {scale: {about: 1.32, tolerance: 0.066}, rotate: {about: 60, tolerance: 5}}}]}]
      - scroll: {to: 900}
      - check: [elements: {expect: [{testid: product, transform: {scale: {about: 1.36, tolerance: 0.068}, rotate: {about: 67.5, tolerance: 5}}}]}]
      - scroll: {to: 1000}
      - check: [elements: {expect: [{testid: product, transform: {scale: {about: 1.40, tolerance: 0.070}, rotate: {about: 75, tolerance: 5}}}]}]
      - scroll: {to: 1100}
      - check: [elements: {expect: [{testid: product, transform: {scale: {about: 1.44, tolerance: 0.072}, rotate: {about: 82.5, tolerance: 5}}}]}]
      - scroll: {to: 1200}
      - check: [elements: {expect: [{testid: product, transform: {scale: {about: 1.48, tolerance: 0.074}, rotate: {about: 90, tolerance: 5}}}]}]
  - id: headline-fade
    weight: 15
    journey:
      - scroll: {to: 200}
      - check:
          - elements:
              zero: 1
              expect:
                - {testid: word-1, style: &half {opacity: {matches: '^0\.[3-6]'}}}
                - {testid: word-2, style: &whole {opacity: {matches: '^(1|0\.9)'}}}
      - scroll: {to: 400}
      - check:
          - elements:
              zero: 1
              expect:
                - {testid: word-1, visible: false}
                - {testid: word-2, style: *half}
                - {testid: word-3, style: *whole}
      - scroll: {to: 600}
      - check:
          - elements:
              zero: 1
              expect:
                - {testid: word-2, visible: false}
                - {testid: word-3, style: *half}
                - {testid: word-4, style: *whole}
      - scroll: {to: 800}
      - check:
          - elements:
              zero: 1
              expect:
                - {testid: word-3, visible: false}
                - {testid: word-4, style: *half}
                - {testid: word-5, style: *whole}
      - scroll: {to: 1000}
      - check:
          - elements:
              zero: 1
              expect:
                - {testid: word-4, visible: false}
                - {testid: word-5, style: *half}
      - scroll: {to: 1200}
      - check:
          - elements:
              zero: 1
              expect:
                - {testid: word-5, visible: false}
                - {testid: product}
  - id: background
    weight: 15
    journey:
      - scroll: {to: 100}
      - check: [elements: {expect: [{testid: stage, style: {background-color: "#f0dec0"}, delta_e: 5}]}]
      - scroll: {to: 200}
      - check: [elements: {expect: [{testid: stage, style: {background-color: "#e2d9c0"}, delta_e: 5}]}]
      - scroll: {to: 300}
      - check: [elements: {expect: [{testid: stage, style: {background-color: "#d3d4c1"}, delta_e: 5}]}]
      - scroll: {to: 400}
      - check: [elements: {expect: [{testid: stage, style: {background-color: "#c4cfc2"}, delta_e: 5}]}]
      - scroll: {to: 500}
      - check: [elements: {expect: [{testid: stage, style: {background-color: "#b6cac2"}, delta_e: 5}]}]
      - scroll: {to: 600}
      - check: [elements: {expect: [{testid: stage, style: {background-color: "#a7c6c3"}, delta_e: 5}]}]
      - scroll: {to: 700}
      - check: [elements: {expect: [{testid: stage, style: {background-color: "#98c1c4"}, delta_e: 5}]}]
      - scroll: {to: 800}
      - check: [elements: {expect: [{testid: stage, style: {background-color: "#8abcc4"}, delta_e: 5}]}]
      - scroll: {to: 900}
      - check: [elements: {expect: [{testid: stage, style: {background-color: "#7bb7c5"}, delta_e: 5}]}]
      - scroll: {to: 1000}
      - check: [elements: {expect: [{testid: stage, style: {background-color: "#6cb2c6"}, delta_e: 5}]}]
      - scroll: {to: 1100}
      - check: [elements: {expect: [{testid: stage, style: {background-color: "#5eadc6"}, delta_e: 5}]}]
      - scroll: {to: 1200}
      - check: [elements: {expect: [{testid: stage, style: {background-color: "#4fa8c7"}, delta_e: 5}]}]
broken:
  - id: turns-too-little
    edits: [{file: styles.css, find: "* 90deg", replace: "* 82deg"}]
    loses: [transform, frames-fidelity]
  - id: nothing-moves
    edits: [{file: hero.js, find: 'addEventListener("scroll", follow);', replace: ""}]
    loses: [frames-ssim, frames-fidelity, transform, headline-fade, background]
