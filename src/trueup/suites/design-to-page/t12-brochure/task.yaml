format: 1
title: Responsive page from a PDF brochure
tags: [pdf, static, responsive]
viewports: [1200x900]
renders:
  input/brochure.pdf: {page: hidden/brochure.html}
  input/saltpans.svg: {copy: solution/saltpans.svg}
items:
  - id: desktop
    weight: 45
    checks:
      - fidelity: {design: &page {file: input/brochure.pdf, page: 2}, min: 0.98, zero: 0.4, finish: true}
      - ssim: {design: *page, min: 0.82, zero: 0.62}
  - id: one-column
    weight: 20
    viewport: 600x900
    journey:
      - expect: {text: Twice a month, box: &wide {width: {min: 400}, right: {max: 600}}}
      - expect: {text: By the last pond, box: *wide}
      - expect: {text: The tools have hardly changed, box: *wide}
      - expect: {text: Come between May and September, box: *wide}
      - expect: {order: [Twice a month, By the last pond, The tools have, Come between May, Dawn birds]}
      - check: [horizontal-scroll]
  - id: quote-order
    weight: 10
    viewport: 600x900
    checks:
      - elements:
          expect: [{order: [By the last pond, We do not make the salt, The tools have hardly changed]}]
      - source-pattern:
          files: index.html
          require: ['last\s+pond[\s\S]*make\s+the\s+salt[\s\S]*hardly\s+changed']
  - id: semantics
    weight: 15
    checks:
      - elements:
          zero: 1
          expect:
            - {css: table th, text: Starts}
            - {css: table tr, text: Dawn birds}
            - {css: table tr, text: Sunset}
      - elements:
          expect:
            - css: "img[alt*=pans]"
              attribute: {alt: {matches: "^The lower pans at dusk, with the day['’]s salt heaped to drain$"}}
  - id: text
    weight: 10
    checks:
      - text-similarity: {design: *page, min: 0.97, zero: 0.5}
broken:
  - id: never-reflows
    edits: [{file: styles.css, find: "max-width: 900px", replace: "max-width: 300px"}]
    loses: [one-column, quote-order]
  - id: vague-alt
    edits: [{file: index.html, find: 'alt="The lower pans at dusk, with', replace: 'alt="Some pans with'}]
    loses: [semantics]
