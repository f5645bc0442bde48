format: 1
title: A catalogue search that lives in the address
tags: ["category:page-interaction", "mode:from-scratch", "state:several-steps", "difficulty:medium"]
viewports: [1100x760]
rulebook: subtractive
renders:
  input/api.js: {copy: solution/api.js}
mocks:
  - url: /api.js
    content_type: text/javascript; charset=utf-8
    body: |
      export const PAGE_SIZE = 3;
      const TOOLS = [["Anvil", "metal", 4000], ["Banana hook", "garden", 105], ["Clamp <b>3+</b> & pad", "wood", 350],
        ["Drill", "wood", 1200], ["Émery wheel", "metal", 900], ["Fret saw", "wood", 450], ["Mop", "cleaning", 200],
        ["Pruning saw", "garden", 650]].map(([name, kind, deposit]) => ({ name, kind, deposit }));
      const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
      const asked = [];
      window.asked = () => asked;
      export async function search({ q, kinds, sort, page }) {
        const fails = ["anvil", "mop"].includes(q) && !asked.includes(q);
        asked.push(q);
        await new Promise((resolve) => setTimeout(resolve, q === "anvil" || (q === "saw" && !kinds.length) ? 1500 : 100));
        if (fails) throw new Error("unreachable");
        const found = TOOLS.filter((tool) => fold(q).split(" ").every((word) => fold(tool.name).includes(word)))
          .filter((tool) => !kinds.length || kinds.includes(tool.kind))
          .sort((a, b) => (sort === "deposit" ? a.deposit - b.deposit : 0));
        return { total: found.length, tools: found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE) };
      }
items:
  - id: searches
    penalty: fatal
    journey:
      - &first {expect: {testid: tool, texts: [Anvil, Banana hook, Clamp]}}
      - &drill {fill: {<<: &field {any: [{role: searchbox}, {role: textbox}]}, value: drill}}
      - &drilled {expect: {testid: tool, texts: [Drill]}}
  - id: requests
    penalty: 0.2
    journey:
      - fill: {<<: *field, value: fr}
      - wait: 150
      - fill: {<<: *field, value: " fret   s "}
      - wait: 150
      - call: {function: asked, returns: [""]}
      - expect: {testid: tool, texts: [£4.50]}
      - type: aw
      - &enter {press: Enter}
      - call: &three {function: asked, returns: ["", fret s, fret s aw]}
      - type: " "
      - wait: 500
      - *enter
      - call: *three
      - fill: {<<: *field, value: zzz}
      - check: &wood {role: checkbox, name: Wood}
      - wait: 500
      - call: {function: asked, returns: ["", fret s, fret s aw, zzz]}
      - expect: {testid: status, text: No tools found}
  - id: late-answers
    penalty: 0.3
    journey:
      - fill: {<<: *field, value: saw}
      - *enter
      - expect: {testid: status, text: Searching}
      - *first
      - expect: {<<: &next {role: button, name: Next}, enabled: false}
      - fill: {<<: *field, value: anvil}
      - *enter
      - *drill
      - wait: 2s
      - *drilled
      - expect: {testid: status, text: 1–1 of 1}
      - expect: {<<: &retry {role: button, name: Try again}, visible: false}
      - fill: {<<: *field, value: mop}
      - expect: {testid: status, text: Search failed}
      - expect: {testid: tool, count: 0}
      - click: *retry
      - expect: {testid: tool, texts: [Mop]}
  - id: address
    penalty: 0.2
    journey:
      - goto: /?from=flyer&page=9&kind=metal,glass,wood,metal&sort=deposit
      - expect: {testid: status, text: 4–5 of 5}
      - expect: {testid: tool, texts: [Drill, Anvil]}
      - expect: &corrected {url: {matches: '\?kind=wood,metal&sort=deposit&page=2&from=flyer$'}}
      - fill: {<<: *field, value: "  "}
      - wait: 500
      - expect: *corrected
      - select: {label: Sort by, option: Name}
      - check: {role: checkbox, name: Cleaning}
      - fill: {<<: *field, value: "& pad"}
      - expect: {testid: tool, texts: [Clamp]}
      - goto: /?page=2.5&sort=price&q=%26+pad
      - expect: {url: {matches: '\?q=&[+ ]pad$'}}
      - expect: {testid: status, text: 1–1 of 1}
  - id: history
    penalty: 0.3
    journey:
      - check: *wood
      - fill: {<<: *field, value: r}
      - expect: {testid: tool, texts: [Drill, Fret saw]}
      - *drill
      - *drilled
      - select: {label: Sort by, option: Deposit}
      - fill: {<<: *field, value: fret}
      - back
      - wait: 600
      - expect: {<<: *field, value: drill}
      - expect: {label: Sort by, value: Name}
      - fill: {<<: *field, value: clamp}
      - expect: {testid: tool, texts: [Clamp]}
      - back
      - *drilled
      - back
      - expect: {testid: tool, texts: [Clamp, Drill, Fret saw]}
      - expect: {url: {matches: '\?kind=wood$'}}
  - id: chips-and-paging
    penalty: 0.2
    journey:
      - check: {role: checkbox, name: Metal}
      - check: {role: checkbox, name: Garden}
      - check: *wood
      - expect: {<<: *wood, focused: true}
      - click: *next
      - expect: {testid: status, text: 4–6 of 7}
      - expect: {role: heading, name: Results, focused: true}
      - click: {role: button, name: Previous}
      - *first
      - fill: {<<: *field, value: n}
      - click: *next
      - expect: {testid: tool, texts: [Anvil, Banana hook, Pruning saw]}
      - click: {role: button, name: Remove Wood}
      - wait: 300
      - expect: {role: button, name: Remove Metal, focused: true}
      - click: {role: button, name: Remove Metal}
      - expect: {testid: tool, texts: [Banana hook, Pruning saw]}
      - expect: {role: button, name: Remove Garden, focused: true}
      - *enter
      - expect: {<<: *field, focused: true}
  - id: marks
    penalty: 0.2
    journey:
      - fill: {<<: *field, value: ANA ho ok}
      - expect: {css: mark, texts: [{equals: anana}, {equals: hook}]}
      - fill: {<<: *field, value: eme}
      - expect: {css: mark, texts: [{equals: Éme}]}
      - fill: {<<: *field, value: "3+< am"}
      - expect: {css: mark, texts: [{equals: am}, {equals: "3+<"}]}
      - expect: {testid: tool, texts: ["Clamp <b>3+</b> & pad"]}
  - id: sound-page
    penalty: 0.1
    checks: [console-errors, horizontal-scroll, contrast, accessibility: {impact: serious}]
broken:
  - id: any-answer-counts
    edits: [{file: page.js, find: "if (mine !== latest) return;"}]
    loses: [late-answers]
  - id: an-entry-for-each-word
    edits:
      - {file: page.js, find: "isTyping = onlyWords;"}
      - {file: marks.js, find: "at + 1)", replace: "at + word.length)"}
    loses: [history, marks]
