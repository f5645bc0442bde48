format: 1
title: One advert in three sizes
tags: ["category:visual-design", "mode:from-scratch", "state:none", "difficulty:easy"]
viewports: [728x90, 300x250, 450x800]
rulebook: subtractive
items:
  - id: says-it
    penalty: fatal
    checks:
      - elements:
          expect:
            - &headline {role: heading, name: Lantern Night}
            - &link {role: link, name: Get free tickets}
      - content: {strings: [21 March, Ellerby Quay]}
  - id: fits
    penalty: 0.3
    states:
      - viewport: 728x90
        checks:
          - elements:
              expect:
                - {<<: *headline, box: &wide {x: {min: 0}, y: {min: 0}, right: {max: 728}, bottom: {max: 90}}}
                - {<<: *link, box: *wide}
                - {text: Ellerby Quay, box: *wide}
      - viewport: 300x250
        checks:
          - elements:
              expect:
                - {<<: *headline, box: &small {x: {min: 0}, y: {min: 0}, right: {max: 300}, bottom: {max: 250}}}
                - {<<: *link, box: *small}
                - {text: Ellerby Quay, box: *small}
      - viewport: 450x800
        checks:
          - elements:
              expect:
                - {<<: *headline, box: &tall {x: {min: 0}, y: {min: 0}, right: {max: 450}, bottom: {max: 800}}}
                - {<<: *link, box: *tall}
                - {text: Ellerby Quay, box: *tall}
      - checks: [overlap, text-overflow, horizontal-scroll]
  - id: suits-each-size
    penalty: 0.2
    states:
      - viewport: 728x90
        checks:
          - elements:
              expect:
                - {<<: *headline, style: {font-size: {matches: '^(2[89]|[3-9]\d|\d{3})\D'}}}
                - &no-wish {text: Float a wish, visible: false}
      - viewport: 300x250
        checks:
          - elements: {expect: [{<<: *headline, style: {font-size: {matches: '^(3[2-9]|[4-9]\d|\d{3})\D'}}}, *no-wish]}
      - viewport: 450x800
        checks:
          - elements: {expect: [{<<: *headline, style: {font-size: {matches: '^(6[4-9]|[7-9]\d|\d{3})\D'}}}]}
          - content: {strings: [Float a wish down the river]}
  - id: brand
    penalty: 0.2
    checks:
      - palette: {colors: ["#141b3d", "#ffc15e"]}
      - elements:
          expect:
            - {<<: *headline, style: {font-family: Playfair Display}}
            - {text: Ellerby Quay, style: {font-family: Poppins}}
            - <<: *link
              attribute: {href: "https://lanterns.example/tickets"}
              style: {background-color: "#ffc15e"}
              box: {height: {min: 40}}
  - id: legible
    penalty: 0.2
    checks: [contrast, contrast-aa, small-text: {minimum: 14}]
  - id: sound-page
    penalty: 0.1
    checks: [fabrication, broken-image, console-errors, external-requests]
  - id: composition
    penalty: 0.2
    judge: Each advert shows recognisable lanterns that cover none of the words, and its headline is the most prominent text.
broken:
  - id: one-layout-for-all
    edits:
      - {file: styles.css, find: "flex-direction: row; padding: 0 28px", replace: "padding: 12px 28px 0; height: auto"}
      - {file: styles.css, find: "font-size: 88px", replace: "font-size: 40px"}
    loses: [fits, suits-each-size]
