format: 1
title: An upload queue with retries, pauses and holds
tags: ["category:page-interaction", "mode:from-scratch", "state:several-steps", "difficulty:hard"]
notes: The stand-in server answers only when a journey tells it to. `open` lists the parts on their way, as name#index:bytes.
viewports: [1000x760]
rulebook: subtractive
renders:
  input/api.js: {copy: solution/api.js}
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
      };
items:
  - id: sends
    penalty: fatal
    journey:
      - upload: {<<: &add {css: "input[type=file]"}, file: {name: a.wav, content: abcdef}}
      - &a-ok {call: {function: server.answer, args: [a.wav, 200]}}
      - *a-ok
      - expect: {testid: state, texts: [Done]}
  - id: names
    penalty: 0.2
    journey:
      - upload:
          <<: *add
          file:
            - {name: owl.v1.WAV, content: abcdefghijkl}
            - {name: owl.wav.txt, content: ""}
            - {name: hush.flac, content: ""}
            - {name: dawn.wav, content: abcdefghijklm}
            - {name: Owl.v1.wav, content: abc}
            - {name: OWL.v1.wav, content: xyz}
            - {name: owl.v1.wav, content: ab}
      - expect:
          testid: refusal
          texts: [owl.wav.txt is not a recording, hush.flac is empty, dawn.wav is too large, OWL.v1.wav is already here]
      - call: {function: server.open, returns: "Owl.v1 (2).wav#0:3 owl.v1.WAV#0:4"}
      - click: {role: button, name: Remove Owl.v1 (2).wav}
      - upload: {<<: *add, file: [{name: owl.v1.wav, content: abc}, {name: "<i>x.flac", content: a}]}
      - expect: {testid: file, texts: [owl.v1.WAV, owl.v1 (3).wav, owl.v1 (2).wav, "<i>x.flac"]}
      - expect: {testid: refusal, count: 0}
  - id: places-and-progress
    penalty: 0.2
    journey:
      - expect: {text: Add recordings}
      - &three
        upload:
          <<: *add
          file: [{name: a.wav, content: abcdefghijk}, {name: b.wav, content: abcdef}, {name: c.wav, content: abcdefghi}]
      - expect: {testid: state, texts: [Sending, Sending, Waiting]}
      - &b-ok {call: {function: server.answer, args: [b.wav, 200]}}
      - expect: {testid: percent, texts: [{equals: 0%}, 66%, {equals: 0%}]}
      - &pause-a {click: {role: button, name: Pause a.wav}}
      - &resume-a {click: {role: button, name: Resume a.wav}}
      - &c-ok {call: {function: server.answer, args: [c.wav, 200]}}
      - call: {function: server.open, returns: "b.wav#1:2 c.wav#1:4"}
      - *b-ok
      - expect: {testid: state, texts: [Sending, Done, Sending]}
      - expect: {testid: overall, text: 38%}
      - call: {function: server.answer, args: [c.wav, 413]}
      - expect: {testid: overall, text: 35%}
  - id: retries
    penalty: 0.3
    journey:
      - upload: {<<: *add, file: {name: a.wav, content: abcdefghi}}
      - &a-down {call: {function: server.answer, args: [a.wav, 503]}}
      - &after-1 {expect: {<<: &sending {testid: state, texts: [Sending]}, after: {about: 1000, tolerance: 250}}}
      - *a-ok
      - call: {function: server.answer, args: [a.wav, 0]}
      - expect: {testid: state, texts: [Retrying]}
      - *after-1
      - *a-down
      - expect: {<<: *sending, after: {about: 2000, tolerance: 250}}
      - call: {function: server.answer, args: [a.wav, 429, 1]}
      - wait: 1200
      - *a-down
      - expect: {<<: *sending, after: {about: 4000, tolerance: 250}}
      - *a-down
      - expect: {testid: state, texts: [Failed]}
      - click: {role: button, name: Retry a.wav}
      - call: {function: server.open, returns: "a.wav#1:4"}
      - *a-down
      - *after-1
  - id: pausing
    penalty: 0.3
    journey:
      - *three
      - click: {role: button, name: Remove b.wav}
      - call: {function: server.answer, args: [b.wav, 429, 30]}
      - *pause-a
      - *resume-a
      - *a-ok
      - call: {function: server.open, returns: "a.wav#0:4 c.wav#0:4"}
      - expect: {testid: overall, texts: [{equals: 0%}]}
      - call: {function: server.answer, args: [c.wav, 500]}
      - click: {role: button, name: Pause c.wav}
      - wait: 1500
      - expect: {testid: state, texts: [Sending, Paused]}
      - click: {role: button, name: Resume c.wav}
      - *c-ok
      - call: {function: server.open, returns: "a.wav#0:4 c.wav#1:4"}
  - id: hold
    penalty: 0.2
    journey:
      - *three
      - call: {function: server.answer, args: [b.wav, 429, 3]}
      - expect: &busy {text: The archive is busy}
      - call: {function: server.answer, args: [a.wav, 429, 1]}
      - wait: 2s
      - call: {function: server.open, returns: ""}
      - expect: {testid: state, texts: [Sending, Sending, Waiting]}
      - expect: {<<: *busy, visible: false}
      - call: {function: server.answer, args: [a.wav, 429, 1]}
      - *b-ok
      - expect: {testid: state, texts: [Waiting, Waiting, Waiting], timeout: 0}
      - wait: 1200
      - call: {function: server.open, returns: "a.wav#0:4 b.wav#1:2"}
  - id: focus
    penalty: 0.1
    journey:
      - *three
      - *pause-a
      - *b-ok
      - expect: {role: button, name: Resume a.wav, focused: true}
      - click: {role: button, name: Remove b.wav}
      - expect: {role: button, name: Remove c.wav, focused: true}
      - press: Enter
      - expect: {role: button, name: Remove a.wav, focused: true}
  - id: sound-page
    penalty: 0.1
    steps: [*three]
    checks: [console-errors, horizontal-scroll, contrast, accessibility: {impact: serious}]
broken:
  - id: aborted-parts-count
    edits: [{file: queue.js, find: "if (signal.aborted) return;", replace: "if (signal.aborted && error) return;"}]
    loses: [pausing]
  - id: failures-add-up
    edits:
      - {file: queue.js, find: "entry.failures = 0;"}
      - {file: queue.js, find: "this.holds--", replace: "(this.holds = 0)"}
    loses: [retries, hold]
