format: 1
title: Merging two edited copies of a member list
tags: ["category:page-interaction", "mode:from-scratch", "state:several-steps", "difficulty:medium"]
viewports: [1100x900]
rulebook: subtractive
renders:
  input/lists.json: {copy: solution/lists.json}
items:
  - id: lists-conflicts
    penalty: fatal
    checks:
      - elements:
          expect:
            - {testid: subject, text: m3 phone}
            - {testid: member, text: Ada Quill}
  - id: merge-rules
    penalty: 0.3
    journey:
      - mock:
          url: /lists.json
          json:
            base:
              - {id: m10, name: Di Fenn, email: di@example.com, phone: 01 23, tags: [alto, tea]}
              - {id: m2, name: Ed Roe, email: ed@example.com, phone: 04 56, tags: [bass, van]}
              - {id: m4, name: Flo Way, email: flo@example.com, phone: 07 89, tags: [alto]}
              - {id: m5, name: Gus Orr, email: gus@example.com, phone: "", tags: []}
            mine:
              - {id: m10, name: "Di  Fenn ", email: DI@example.com, phone: "", tags: [tea, keys]}
              - {id: m4, name: Flo Way, email: Flo@example.com, phone: 07 89, tags: []}
              - {id: m9, name: Hal <b>Ide</b>, email: Hal@example.com, phone: "", tags: [van]}
            theirs:
              - {id: m9, name: Hal Ide, email: hal@example.com, phone: 05 55, tags: [bass]}
              - {id: m10, name: Di Fenner, email: Di@example.com, phone: 01 24, tags: [alto, tea, books]}
              - {id: m2, name: " Ed Roe", email: ED@example.com, phone: (04) 5-6, tags: [van, bass]}
              - {id: m11, name: Ivy Lum, email: "", phone: 09 99, tags: [tea, alto]}
      - expect: {testid: subject, texts: [{equals: "m4 deleted"}, {equals: "m9 name"}, {equals: "m10 phone"}]}
      - expect:
          testid: member
          texts:
            - {equals: "m4; Flo Way; Flo@example.com; 07 89; -"}
            - {equals: "m9; ?; Hal@example.com; 05 55; bass, van"}
            - {equals: "m10; Di Fenner; di@example.com; ?; books, keys, tea"}
            - {equals: "m11; Ivy Lum; -; 09 99; alto, tea"}
      - click: {role: button, name: Keep theirs, nth: 0}
      - click: {role: button, name: All mine}
      - expect: {testid: member, texts: ["m9; Hal <b>Ide</b>;", "di@example.com; -; books", "m11"]}
  - id: filter-and-bulk
    penalty: 0.2
    journey:
      - click: {role: button, name: Keep theirs, within: &phone {testid: conflict, text: m3 phone}}
      - fill: {label: Filter, value: M3}
      - expect: {testid: subject, texts: [{equals: "m3 name"}, {equals: "m3 phone"}]}
      - click: {role: button, name: All mine}
      - expect: {testid: open, texts: [{equals: "1 open"}]}
      - expect:
          testid: member
          texts: ["m1", "marsh@example.com", {equals: "m3; Cy Thorne; cy@example.com; 0100 335; tenor"}]
      - expect: {role: button, name: Keep theirs, within: *phone, attribute: {aria-pressed: true}}
      - fill: {label: Filter, value: del}
      - expect: {testid: subject, texts: [{equals: "m2 deleted"}]}
      - click: {role: button, name: Keep mine}
      - expect: {testid: member, texts: ["m1", "m3"]}
  - id: undo
    penalty: 0.2
    journey:
      - click: {role: button, name: Keep mine, within: *phone}
      - click: {role: button, name: All theirs}
      - expect: {testid: member, text: "Cyril Thorn; cy@example.com; 0100 334"}
      - click: {role: button, name: All mine}
      - click: {role: button, name: Undo}
      - expect: {testid: open, texts: [{equals: "2 open"}]}
      - click: {role: button, name: Keep mine, within: *phone}
      - click: {role: button, name: Redo}
      - expect: {testid: open, texts: [{equals: "0 open"}]}
      - click: {role: button, name: Undo}
      - click: {role: button, name: Keep theirs, within: *phone}
      - expect: {role: button, name: Redo, enabled: false}
      - click: {role: button, name: Undo}
      - expect: {testid: member, text: "?; cy@example.com; 0100 334"}
      - click: {role: button, name: Undo}
      - expect: {role: button, name: Undo, enabled: false}
  - id: saving
    penalty: 0.2
    journey:
      - mock: {url: /api/members, status: 503}
      - expect: {role: button, name: Save, enabled: false}
      - click: {role: button, name: All mine}
      - click: {role: button, name: Save}
      - expect: {text: Saving failed}
      - mock: {url: /api/members, status: 200}
      - click: {role: button, name: Keep theirs, within: *phone}
      - click: {role: button, name: Save}
      - expect:
          request:
            url: /api/members
            method: POST
            body:
              members:
                - {id: m1, name: Ada Quill, email: ada@example.com, phone: 0100 111, tags: [alto, rota]}
                - {id: m3, name: Cy Thorne, email: cy@example.com, phone: 0100 335, tags: [tenor]}
      - expect: {text: All saved}
      - click: {role: button, name: Undo}
      - expect: {text: All saved, visible: false}
      - click: {role: button, name: Keep theirs, within: *phone}
      - expect: {text: All saved}
  - id: sound-page
    penalty: 0.1
    checks: [overlap, contrast, console-errors]
broken:
  - id: ids-sorted-as-text-and-bulk-overrides
    edits:
      - {file: merge.js, find: a.slice(1) - b.slice(1), replace: a.localeCompare(b)}
      - {file: page.js, find: 'shown().filter(isOpen), "mine"', replace: 'conflicts.filter(isOpen), "mine"'}
    loses: [merge-rules, filter-and-bulk]
  - id: empty-steps-and-saved-for-good
    edits:
      - {file: page.js, find: "if (sameChoices(next, steps[step])) return;", replace: ""}
      - {file: page.js, find: "saved && sameChoices(saved, steps[step])", replace: saved}
    loses: [undo, saving]
  - id: faint
    edits: [{file: styles.css, append: "li { color: #ddd; }"}]
    loses: [sound-page]
