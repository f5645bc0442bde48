format: 1
title: A family of banners in many languages
tags: ["category:visual-design", "mode:from-scratch", "state:none", "difficulty:medium"]
viewports: [300x250]
rulebook: subtractive
renders:
  input/copy.json: {copy: solution/copy.json}
items:
  - id: says-it
    penalty: fatal
    checks:
      - elements:
          expect:
            - {css: "h1", texts: ["The islands are closer"]}
            - {role: link, name: Book now}
  - id: placement
    penalty: 0.2
    journey:
      - expect: {testid: mark, box: {x: 16, y: 16, width: 32, height: 32}}
      - expect: {role: link, box: {x: 16, bottom: 234, height: 40, width: {about: 111, tolerance: 2}}}
      - expect: {testid: offer, count: 0}
      - resize: 728x90
      - expect: {testid: mark, box: {x: 12, y: 21, width: 48, height: 48}}
      - expect: {role: link, box: {right: 716, y: 25, height: 40}}
      - expect: {css: h1, box: {x: {min: 75}, y: {min: 11}, bottom: {max: 79}}}
      - resize: 360x640
      - expect: {testid: mark, box: {x: 24, y: 80, width: 64, height: 64}}
      - expect: {role: link, box: {x: 24, width: 312, bottom: 520, height: 48}}
      - expect: {testid: offer, box: {bottom: 448, tolerance: 2}}
    checks: [overlap, horizontal-scroll]
  - id: headline-size
    penalty: 0.3
    route: /?lang=de
    journey:
      - &other
        mock:
          url: /copy.json
          json:
            url: https://example.com/winter
            languages:
              en: {dir: ltr, headline: Go by sea and see it all on the way to the far isles, short: Go by sea, offer: "Bicycles, dogs and small children travel free on every crossing", button: Book}
              de: {headline: Hochgeschwindigkeitsfährverbindung ab Mai, short: Schnell ans Ziel, button: Jetzt die Überfahrt buchen}
              de-AT: {headline: Mit dem Schiff zu den Inseln im Norden, offer: ""}
              he: {dir: rtl, headline: מפליגים אל האיים, button: להזמנה}
      - expect: {css: h1, text: Schnell ans Ziel, style: {font-size: 48px}}
      - resize: 728x90
      - expect: {css: h1, text: Schnell ans Ziel, style: {font-size: 40px}}
      - goto: "?lang=en"
      - expect: {css: h1, text: far isles, style: {font-size: 24px}}
      - resize: 360x640
      - expect: {css: h1, text: far isles, style: {font-size: 40px}}
  - id: fallbacks
    penalty: 0.2
    route: /?lang=DE-at
    viewport: 360x640
    steps: [*other]
    checks:
      - elements:
          expect:
            - {css: h1, text: Mit dem Schiff, style: {font-size: 56px}}
            - {role: link, name: Jetzt die Überfahrt buchen, attribute: {href: "https://example.com/winter"}}
            - {text: Bicycles, visible: false}
  - id: mirrored
    penalty: 0.2
    route: /?lang=he-IL
    journey:
      - *other
      - expect: {testid: mark, box: {right: 284, y: 16}}
      - expect: {role: link, name: להזמנה, box: {right: 284}}
      - resize: 728x90
      - expect: {role: link, box: {x: 12}}
  - id: brand
    penalty: 0.1
    checks:
      - palette: {colors: ["#0b3250"]}
      - elements:
          expect:
            - {css: h1, style: {font-family: Poppins, font-weight: bold, color: "#ffffff", line-height: "1.2"}}
            - {role: link, style: {background-color: "#ffd166", color: "#0b3250", font-size: 16px}}
      - contrast-aa
  - id: drawing
    penalty: 0.1
    judge: The banner's square mark shows a recognisable boat, and there is ornament that covers none of the words.
broken:
  - id: long-words-overflow-and-no-mirror
    edits:
      - {file: page.js, find: " && headline.scrollWidth <= room.clientWidth", replace: ""}
      - {file: page.js, find: "dir: copy.dir", replace: 'dir: "ltr"'}
    loses: [headline-size, mirrored]
  - id: tags-keep-their-case
    edits: [{file: page.js, find: name.toLowerCase(), replace: name}]
    loses: [fallbacks]
  - id: small-mark-and-wrong-gold
    edits:
      - {file: styles.css, find: "#ffd166", replace: "#ffa500"}
      - {file: styles.css, append: "svg { scale: 1 0.7; transform-origin: top; }"}
    loses: [placement, brand]
