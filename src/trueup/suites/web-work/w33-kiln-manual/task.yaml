format: 1
title: A manual with routes, redirects and a scroll-spy
tags: ["category:page-implementation", "mode:from-scratch", "state:one-flow", "difficulty:medium"]
notes: The header stays on the screen, so its place on the page tells how far the window has scrolled. A journey that opens at a section has a scroll step, so that the page is not scrolled through first.
viewports: [1200x700]
rulebook: subtractive
renders:
  input/manual.json: {copy: solution/manual.json}
items:
  - id: shows-pages
    penalty: fatal
    journey:
      - expect: {role: heading, name: Welcome}
      - click: {role: link, name: Firing, within: &pages {role: navigation, name: Pages}}
      - expect: {role: heading, name: Bisque}
  - id: content
    penalty: 0.2
    journey:
      - &other-manual
        mock:
          url: /manual.json
          json:
            name: Flue 9
            redirects: {old: older, older: care, care/sweeping: care/ash, older/ash: faults/smoke, ping: pong/x, pong: ping, help: faults/smoke}
            pages:
              - {slug: news, title: News, draft: true, blocks: []}
              - slug: start
                title: Starting
                blocks:
                  - p: "Type `[a](care) <b>` or see [sweeping](old/sweeping), [the news](news), [below](/etape-2-2) and <i>more</i>."
                  - {h2: Étape}
                  - {h2: "Étape 2!"}
                  - {h3: étape}
                  - {h2: "???"}
                  - {h2: " Etape  (2)"}
              - {slug: fuel, title: Fuel, draft: true, blocks: []}
              - slug: care
                title: Care
                blocks:
                  - {figure: The stove, height: 400}
                  - {h2: Glass}
                  - {figure: The door, height: 900}
                  - {h3: Ash}
                  - {figure: The pan, height: 1200}
                  - {h2: Seals}
                  - {p: Once a year.}
                  - {h2: Paint}
                  - {p: When it is cold.}
              - slug: faults
                title: Faults
                blocks: [{figure: The flue, height: 900}, {h2: Smoke}, {figure: The damper, height: 1200}]
      - expect: {title: Starting · Flue 9, url: "#/start"}
      - expect: {css: main code, texts: [{equals: "[a](care) <b>"}]}
      - expect: {text: "the news, below and <i>more</i>."}
      - expect: {role: link, name: news, visible: false}
      - expect: {role: link, name: sweeping, attribute: {href: {matches: "#/care/ash$"}}}
      - expect: {role: link, name: below, attribute: {href: {matches: "#/start/etape-2-2$"}}}
      - expect: {role: link, within: &here {role: navigation, name: On this page}, nth: 2, attribute: {href: {matches: /etape-3$}}}
      - expect: {role: link, within: *here, nth: 3, attribute: {href: {matches: /section$}}}
      - click: {role: link, name: "Next: Care"}
      - expect: {role: link, name: "Previous: Starting"}
      - expect: {css: "[aria-current=page]", within: *pages, texts: [Care]}
  - id: redirects
    penalty: 0.3
    journey:
      - *other-manual
      - goto: /#/old/ash
      - expect: {url: "#/faults/smoke"}
      - goto: "#/old/glass"
      - expect: {url: "#/care/glass"}
      - goto: "#/help/glass"
      - expect: {url: "#/faults/smoke"}
      - goto: "#/older/soot"
      - expect: {url: "#/care"}
      - scroll: {to: top}
      - goto: "#/ping"
      - &lost {expect: {role: heading, name: Page not found}}
      - expect: {url: "#/ping"}
      - back
      - expect: {role: heading, name: Care, in_view: true}
      - back
      - expect: {url: "#/faults/smoke"}
      - goto: "#/fuel"
      - *lost
      - goto: "#/constructor"
      - *lost
  - id: scroll-spy
    penalty: 0.3
    journey:
      - *other-manual
      - goto: /#/care/ash
      - scroll: {by: [0, -15]}
      - expect: {<<: &current {css: "[aria-current=location]", within: *here}, texts: [Ash]}
      - scroll: {by: [0, -10]}
      - expect: {<<: *current, texts: [Glass]}
      - expect: {url: "#/care/glass"}
      - scroll: {to: bottom}
      - expect: {<<: *current, texts: [Paint]}
      - scroll: {to: top}
      - expect: {<<: *current, count: 0}
      - expect: {url: "#/care"}
  - id: near-the-end
    penalty: 0.2
    journey:
      - *other-manual
      - goto: /#/care
      - click: {role: link, name: Seals, within: *here}
      - wait: 1500
      - expect: {<<: *current, texts: [Seals]}
      - expect: {url: "#/care/seals"}
      - click: {role: link, name: Paint, within: *here}
      - expect: {<<: *current, texts: [Paint]}
      - scroll: {by: [0, -40]}
      - expect: {<<: *current, texts: [Ash]}
  - id: history
    penalty: 0.3
    journey:
      - *other-manual
      - click: {role: link, name: sweeping}
      - expect: {role: heading, name: Ash, focused: true, in_view: true}
      - remember: {css: header, nth: 0, as: landed, what: text}
      - scroll: {by: [0, 300]}
      - click: {role: link, name: Ash, within: *here}
      - expect: {css: header, nth: 0, box: {y: 0, since: landed, tolerance: 2}}
      - scroll: {by: [0, 450]}
      - wait: 500
      - click: {role: link, name: Faults, within: *pages}
      - expect: {role: heading, name: Faults, focused: true, in_view: true}
      - back
      - &same-place {expect: {css: header, nth: 0, box: {y: 450, since: landed, tolerance: 2}}}
      - reload
      - *same-place
      - back
      - expect: {role: heading, name: Starting}
  - id: sound-page
    penalty: 0.1
    checks: [console-errors, horizontal-scroll, contrast, accessibility: {impact: serious}]
broken:
  - id: headings-only
    edits:
      - {file: page.js, find: " || scrollY === placedAt"}
      - {file: page.js, find: "{ y: scrollY }", replace: "null"}
    loses: [near-the-end, history]
