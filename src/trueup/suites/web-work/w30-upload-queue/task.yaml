format: 1
title: An upload queue of thousands of files that can be moved and renamed
tags: ["category:page-interaction", "mode:from-scratch", "state:several-steps", "difficulty:hard"]
notes: >-
  The stand-in server answers only when a journey tells it to. `open` lists the parts on their way, as name#index:bytes.
  `chooseTakes` puts take-0000.wav and so on, of one part each, into the file input.
viewports: [1000x760]
rulebook: subtractive
renders:
  input/api.js: {copy: solution/api.js}
  input/desktop.png:
    steps: &morning
      - upload:
          <<: &add {css: "input[type=file]"}
          file:
            - {name: bittern-at-dawn.wav, content: abc}
            - {name: eel-catcher-interview.flac, content: abcdefghijkl}
            - {name: sluice-gate.wav, content: abcdefghij}
            - {name: reed-cutting-song.flac, content: abcdefgh}
            - {name: curlews.wav, content: abcde}
      - call: {function: server.answer, args: [bittern-at-dawn.wav, 200]}
      - call: {function: server.answer, args: [eel-catcher-interview.flac, 413]}
      - call: {function: server.answer, args: [sluice-gate.wav, 200]}
      - call: {function: server.answer, args: [reed-cutting-song.flac, 200]}
      - click: {text: Your uploads}
  input/phone.png: {viewport: 375x760, steps: *morning}
mocks:
  - url: /api.js
    content_type: text/javascript
    body: |
      export const PART_BYTES = 4;
      export const MAX_BYTES = 12;
      const parts = [];
      export const sendPart = (part) => new Promise((resolve, reject) => parts.push({ ...part, resolve, reject }));
      window.server = {
        open: () => parts.filter((p) => !p.signal.aborted).map((p) => `${p.name}#${p.index}:${p.blob.size}`).sort().join(" "),
        answer(name, status, retryAfter) {
          const at = parts.findIndex((part) => part.name === name);
          if (at < 0) throw new Error(`has been sent no part of ${name}`);
          const [part] = parts.splice(at, 1);
          if (status === 200) part.resolve();
          else part.reject(Object.assign(new Error("Refused"), { status, retryAfter }));
        },
        confirmAfter: (name, delay) => void setTimeout(() => window.server.answer(name, 200), delay),
      };
      window.chooseTakes = (count) => {
        const chosen = new DataTransfer();
        for (let at = 0; at < count; at++) chosen.items.add(new File(["abc"], `take-${String(at).padStart(4, "0")}.wav`));
        const input = document.querySelector("input[type=file]");
        input.files = chosen.files;
        for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
      };
items:
  - id: sends
    penalty: fatal
    journey:
      - upload: {<<: *add, file: {name: a.wav, content: abcdef}}
      - &a-ok {call: {function: server.answer, args: [a.wav, 200]}}
      - *a-ok
      - expect: {testid: state, texts: [Done]}
  - id: names-and-places
    penalty: 0.2
    journey:
      - expect: {text: Add recordings}
      - upload:
          <<: *add
          file:
            - {name: owl.v1.WAV, content: abcdefghijkl}
            - {name: owl.wav.txt, content: ""}
            - {name: hush.flac, content: ""}
            - {name: dawn.wav, content: abcdefghijklm}
            - {name: Owl.v1.wav, content: abc}
            - {name: OWL.v1.wav, content: xyz}
            - {name: owl.v1.wav, content: abcdef}
      - expect:
          testid: refusal
          texts: [owl.wav.txt is not a recording, hush.flac is empty, dawn.wav is too large, OWL.v1.wav is already here]
      - call: {function: server.open, returns: "Owl.v1 (2).wav#0:3 owl.v1.WAV#0:4"}
      - click: {role: button, name: Remove Owl.v1 (2).wav}
      - upload: {<<: *add, file: [{name: owl.v1.wav, content: abc}, {name: "<i>x.flac", content: a}]}
      - expect: {testid: file, texts: [owl.v1.WAV, owl.v1 (3).wav, owl.v1 (2).wav, "<i>x.flac"]}
      - expect: {testid: refusal, count: 0}
      - call: {function: server.answer, args: [owl.v1 (3).wav, 200]}
      - expect: {testid: percent, texts: [{equals: 0%}, 66%, {equals: 0%}, {equals: 0%}]}
      - call: {function: server.answer, args: [owl.v1.WAV, 413]}
      - expect: {testid: state, texts: [Failed, Sending, Sending, Waiting]}
      - expect: {testid: overall, text: 40%}
  - id: retries-and-holds
    penalty: 0.2
    journey:
      - &three
        upload:
          <<: *add
          file: [{name: a.wav, content: abcdefghijk}, {name: b.wav, content: abcdef}, {name: c.wav, content: abcdefghi}]
      - click: {role: button, name: Remove b.wav}
      - call: {function: server.answer, args: [b.wav, 429, 30]}
      - click: {role: button, name: Pause a.wav}
      - click: {role: button, name: Resume a.wav}
      - *a-ok
      - call: {function: server.open, returns: "a.wav#0:4 c.wav#0:4"}
      - &a-down {call: {function: server.answer, args: [a.wav, 503]}}
      - &after-1 {expect: {<<: &sending {testid: state, texts: [Sending, Sending]}, after: {about: 1000, tolerance: 250}}}
      - *a-ok
      - call: {function: server.answer, args: [a.wav, 0]}
      - expect: {testid: state, texts: [Retrying, Sending]}
      - *after-1
      - *a-down
      - expect: {<<: *sending, after: {about: 2000, tolerance: 250}}
      - call: {function: server.answer, args: [a.wav, 429, 3]}
      - expect: &busy {text: The archive is busy}
      - call: {function: server.answer, args: [c.wav, 429, 1]}
      - wait: 2s
      - call: {function: server.open, returns: ""}
      - expect: *sending
      - expect: {<<: *busy, visible: false}
      - *a-down
      - wait: 3500
      - expect: {testid: state, texts: [Retrying, Sending], timeout: 0}
      - wait: 700
      - *a-down
      - click: {role: button, name: Retry a.wav}
      - call: {function: server.open, returns: "a.wav#1:4 c.wav#0:4"}
  - id: renaming
    penalty: 0.3
    journey:
      - upload:
          <<: *add
          file:
            - {name: fen1.wav, content: abcdef}
            - {name: fen2.wav, content: abc}
            - {name: fen3.wav, content: abc}
            - {name: fen4.wav, content: abc}
            - {name: fen5.wav, content: abc}
            - {name: fen6.wav, content: abc}
            - {name: fen7.wav, content: abc}
      - &hide {check: {role: checkbox, name: Hide finished}}
      - click: {role: button, name: Rename fen2.wav}
      - type: ow
      - press: ArrowLeft
      - call: {function: server.answer, args: [fen2.wav, 200]}
      - type: x
      - expect: {<<: &field {role: textbox, name: New name}, value: {equals: oxw}}
      - press: Enter
      - expect: {role: button, name: Rename oxw.wav, focused: true}
      - expect: {testid: state, texts: [Sending, Waiting, Sending, Waiting, Waiting, Waiting, Waiting]}
      - fill: {<<: &find {label: Find}, value: FEN}
      - click: {role: button, name: Rename fen3.wav}
      - type: " OXW"
      - press: Enter
      - expect: {text: Choose another name}
      - type: "2"
      - press: Escape
      - expect: {role: button, name: Rename fen3.wav, focused: true}
      - press: Enter
      - type: rail
      - click: {role: button, name: Pause fen4.wav}
      - expect: {role: button, name: Resume fen4.wav, focused: true}
      - call: {function: server.open, returns: "fen1.wav#0:4 rail.wav#0:3"}
      - click: {role: button, name: Rename fen5.wav}
      - type: teal
      - press: Enter
      - expect: {role: button, name: Remove fen6.wav, focused: true}
      - click: {role: button, name: Rename fen6.wav}
      - type: coot
      - press: Tab
      - expect: {role: button, name: Remove fen7.wav, focused: true}
      - expect: {testid: count, texts: [{equals: 3 of 7 shown}]}
      - call: {function: server.answer, args: [fen1.wav, 413]}
      - click: {role: button, name: Rename fen1.wav}
      - type: fen8
      - click: {role: button, name: Retry fen1.wav}
      - expect: {testid: state, texts: [Waiting, Paused, Waiting]}
  - id: moving
    penalty: 0.2
    journey:
      - upload:
          <<: *add
          file:
            - {name: a1.wav, content: abc}
            - {name: a2.wav, content: abcdef}
            - {name: b3.wav, content: abc}
            - {name: a4.wav, content: abc}
            - {name: b5.wav, content: abc}
      - call: {function: server.confirmAfter, args: [a2.wav, 130]}
      - drag: {role: button, name: Move b5.wav, by: [0, -120]}
      - expect: {testid: file, texts: [a1.wav, a2.wav, b5.wav, b3.wav, a4.wav]}
      - focus: {role: button, name: Pause a1.wav}
      - call: {function: server.answer, args: [a1.wav, 200]}
      - expect: {role: button, name: Remove a1.wav, focused: true}
      - call: {function: server.open, returns: "a2.wav#1:2 b5.wav#0:3"}
      - fill: {<<: *find, value: b}
      - drag: {role: button, name: Move b5.wav, by: [0, 60]}
      - fill: {<<: *find, value: a4}
      - focus: {role: button, name: Remove a4.wav}
      - press: Space
      - expect: {css: "body:has(input[type=file]:focus)"}
      - fill: {<<: *find, value: ""}
      - *hide
      - focus: {role: button, name: Move a2.wav}
      - press: ArrowDown
      - press: ArrowDown
      - expect: {testid: file, texts: [b3.wav, b5.wav, a2.wav]}
      - press: Home
      - uncheck: {role: checkbox, name: Hide finished}
      - expect: {testid: file, texts: [a1.wav, a2.wav, b3.wav, b5.wav]}
      - resize: 700x400
      - focus: {role: button, name: Move a1.wav}
      - scroll: {to: 0}
      - press: End
      - expect: {role: button, name: Move a1.wav, focused: true, in_view: true}
  - id: stays-still
    penalty: 0.3
    journey:
      - &takes {call: {function: chooseTakes, args: [2000]}}
      - *hide
      - focus: {role: button, name: Pause take-0000.wav}
      - scroll: {testid: list, to: 60020}
      - &box {remember: {testid: list, as: list, what: text}}
      - expect: {testid: file, count: {min: 8, max: 40}}
      - call: {function: server.answer, args: [take-0001.wav, 200]}
      - &still {expect: {testid: file, text: take-1000.wav, box: {since: list, y: -20, tolerance: 2}}}
      - call: {function: server.answer, args: [take-0000.wav, 200]}
      - *still
      - expect: {role: button, name: Remove take-0002.wav, focused: true}
      - scroll: {testid: list, to: 113900}
      - resize: 500x760
      - *box
      - &top {expect: {testid: file, text: take-1900.wav, box: {since: list, y: -20, tolerance: 2}}}
      - resize: 900x760
      - *box
      - *top
      - scroll: {testid: list, to: bottom}
      - call: {function: server.answer, args: [take-0002.wav, 200]}
      - expect: {testid: file, text: take-1993.wav, box: {since: list, y: 0, tolerance: 2}}
      - fill: {<<: *find, value: take-1}
      - expect: {testid: file, text: take-1000.wav, box: {since: list, y: 0, tolerance: 2}}
  - id: as-if-all-were-there
    penalty: 0.2
    journey:
      - *takes
      - click: {text: take-0003.wav}
      - &away {scroll: {testid: list, to: 30000}}
      - press: Tab
      # Where the box itself takes the focus of the click, Tab goes to the first row.
      - expect:
          any:
            - {css: &focused-row "[data-testid=file]:focus-within", text: take-0003.wav}
            - {css: *focused-row, text: take-0000.wav}
          in_view: true
      - click: {role: button, name: Rename take-0003.wav}
      - type: hern
      - press: ArrowLeft
      - *away
      - call: {function: server.answer, args: [take-0000.wav, 200]}
      - type: o
      - *away
      - press: Enter
      - expect: {role: button, name: Rename heron.wav, focused: true, in_view: true}
      - press: Tab
      - expect: {role: button, name: Remove heron.wav, focused: true}
      - *away
      - press: Tab
      - expect: {role: button, name: Move take-0004.wav, focused: true, in_view: true}
      - press: End
      - *box
      - expect: {testid: file, text: take-0004.wav, box: {since: list, y: 360, tolerance: 2}}
      - *away
      - press: Shift+Tab
      - expect: {role: button, name: Remove take-1999.wav, focused: true, in_view: true}
      - *away
      - press: Enter
      - expect: {role: button, name: Remove take-0004.wav, focused: true, in_view: true}
      - scroll: {testid: list, by: [0, -10]}
      - press: Shift+Tab
      - *box
      - expect: {testid: file, text: take-0004.wav, focused: true, box: {since: list, y: 360, tolerance: 2}}
  - id: design
    penalty: 0.3
    checks:
      - fidelity: {design: input/desktop.png, min: 0.98}
      - fidelity: {design: input/phone.png, min: 0.98}
  - id: sound-page
    penalty: 0.1
    viewport: 340x760
    steps:
      - upload:
          <<: *add
          file:
            - {name: 20250412_051500_WickenFen_NorthHide_ShotgunMicrophone_unedited.wav, content: abc}
            - {name: 20250412_051500_WickenFen_NorthHide_ShotgunMicrophone_fieldnotes.txt, content: abc}
    checks: [console-errors, horizontal-scroll, overlap, accessibility: {impact: serious}]
broken:
  - id: rows-move-under-a-click
    edits: [{file: page.js, find: "pressed || settling ? list.items : shown()", replace: "shown()"}]
    loses: [renaming]
  - id: only-the-box-follows-the-focus
    edits: [{file: list.js, find: '"nearest" });', replace: '"nearest" }); scrollTo(0, 0);'}]
    loses: [moving]
  - id: tab-skips-missing-rows
    edits: [{file: page.js, find: 'box.addEventListener("keydown", revealFocus);'}]
    loses: [as-if-all-were-there]
