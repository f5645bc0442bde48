format: 1
title: Responsive e-mail for the major clients
tags: [screenshot, email, responsive, renderer]
notes: >-
  The three client items need the renderers apple-mail, gmail and outlook, and are skipped without them. This task has
  never been run in a real mail client, so their thresholds are untried.
viewports: [600x800]
answer: {page: newsletter.html, dependencies: mjml}
renders:
  input/images: {copy: solution/images}
  input/newsletter.png: {}
  input/newsletter-dark.png: {scheme: dark}
  input/newsletter-mobile.png: {viewport: 375x800}
items:
  - id: apple-mail
    weight: 15
    checks:
      - rendered-ssim: {renderer: {name: apple-mail, viewport: 600x800}, design: input/newsletter.png, min: 0.85, zero: 0.65}
  - id: gmail
    weight: 15
    checks:
      - rendered-ssim: {renderer: {name: gmail, viewport: 600x800}, design: input/newsletter.png, min: 0.85, zero: 0.65}
  - id: outlook
    weight: 15
    checks:
      - rendered-ssim: {renderer: {name: outlook, viewport: 600x800}, design: input/newsletter.png, min: 0.75, zero: 0.55}
  - id: mobile-stack
    weight: 20
    viewport: 375x800
    checks:
      - fidelity: {design: input/newsletter-mobile.png, min: 0.98, zero: 0.4, finish: true}
      - elements:
          zero: 1
          expect:
            - order: [Saturn rises early, Look low in the south-east, Sketch the Moon]
            - {text: A pencil class for beginners, box: {x: {max: 60}, right: {max: 375}}}
  - id: dark-mode
    weight: 15
    scheme: dark
    checks:
      - email-dark-mode: {file: newsletter.html}
      - fidelity: {design: input/newsletter-dark.png, min: 0.98, zero: 0.4, finish: true}
  - id: email-rules
    weight: 20
    part: floor
    checks:
      - email-markup: {file: newsletter.html, max_kb: 100}
      - email-css: {file: newsletter.html}
broken:
  - id: columns-never-stack
    edits: [{file: newsletter.html, find: "max-width: 479px", replace: "max-width: 200px"}]
    loses: [mobile-stack]
  - id: always-light
    edits: [{file: newsletter.html, find: "(prefers-color-scheme: dark)", replace: "print"}]
    loses: [dark-mode]
  - id: picture-without-alt
    edits: [{file: newsletter.html, find: ' alt="A crescent Moon"', replace: ""}]
    loses: [email-rules]
