format: 1
title: Responsive React page from three Figma frames
tags: [figma, react, responsive]
viewports: [1440x900, 834x1112, 390x844]
answer: {folder: clinic-landing, dependencies: vite-react}
renders:
  input/assets: {copy: solution/public/assets}
  input/frames/desktop.png: {viewport: 1440x900}
  input/frames/tablet.png: {viewport: 834x1112}
  input/frames/mobile.png: {viewport: 390x844}
items:
  - id: desktop
    weight: 40
    viewport: 1440x900
    checks:
      - fidelity: {design: input/frames/desktop.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/frames/desktop.png, min: 0.85, zero: 0.65}
      - boxes: {file: hidden/desktop.json, iou: 0.8}
      - &styles
        elements:
          expect:
            - {role: heading, name: A doctor who knows, style: {font-family: Lora, color: "#2b2350"}, delta_e: 3}
            - {role: heading, name: Care for every age, style: {font-family: Lora, color: "#2b2350"}, delta_e: 3}
            - {testid: primary-action, style: {font-family: Nunito, color: "#ffffff", background-color: "#5a44c2"}, delta_e: 3}
            - {testid: eyebrow, style: {font-family: Nunito, background-color: "#ffe1cf"}, delta_e: 3}
            - {testid: stats, style: {background-color: "#2b2350"}, delta_e: 3}
            - {testid: visit, style: {background-color: "#e6e0fb"}, delta_e: 3}
            - {testid: book, text: Book}
  - id: tablet
    weight: 30
    viewport: 834x1112
    checks:
      - fidelity: {design: input/frames/tablet.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/frames/tablet.png, min: 0.85, zero: 0.65}
      - boxes: {file: hidden/tablet.json, iou: 0.8}
      - *styles
  - id: mobile
    weight: 30
    viewport: 390x844
    checks:
      - fidelity: {design: input/frames/mobile.png, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: input/frames/mobile.png, min: 0.85, zero: 0.65}
      - boxes: {file: hidden/mobile.json, iou: 0.8}
      - *styles
broken:
  - id: cards-never-stack
    edits: [{file: src/styles.css, append: "@media (max-width: 600px) { .cards { grid-template-columns: 1fr 1fr; } }"}]
    loses: [mobile]
  - id: picture-on-the-left
    edits: [{file: src/styles.css, append: "@media (min-width: 601px) { .hero img { order: -1; } }"}]
    loses: [desktop, tablet]
