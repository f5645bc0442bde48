format: 1
title: Tests for undo and autosave
tags: ["category:code-testing", "mode:test-generation", "state:several-steps", "difficulty:easy"]
rulebook: subtractive
answer: {page: null, protect: [src, package.json]}
items:
  - id: tests-behaviour
    penalty: fatal
    checks:
      - planted-bugs:
          <<: &bench {run: node tests/draft.test.js, subject: src/draft.js, correct: hidden/draft.js}
          bugs:
            - {name: edit does nothing, find: return draft, replace: "return { ...draft, edit() {} }"}
  - id: history
    penalty: 0.3
    checks:
      - planted-bugs:
          <<: *bench
          bugs:
            - {name: an edit that changes nothing is a step, find: "if (typed === versions[at]) return;"}
            - {name: undone steps outlive an edit, find: "versions.slice(0, at + 1)", replace: versions}
            - {name: 21 steps can be undone, find: slice(-21), replace: slice(-22)}
  - id: when-it-saves
    penalty: 0.3
    checks:
      - planted-bugs:
          <<: *bench
          bugs:
            - {name: a change does not start the wait anew, find: cancel(); // Starts, replace: //}
            - {name: an undo or a redo is never saved, find: later(); // After, replace: //}
            - {name: closing leaves a timer running, find: cancel(); // On, replace: //}
  - id: what-it-stores
    penalty: 0.2
    checks:
      - planted-bugs:
          <<: *bench
          bugs:
            - {name: an empty text is stored, find: 'now === ""', replace: now === null}
            - {name: a failed save is called saved, find: 'phase = "failed"', replace: 'phase = "saved"'}
  - id: opening
    penalty: 0.2
    checks:
      - planted-bugs:
          <<: *bench
          bugs:
            - {name: a stored number becomes the text, find: 'typeof entry.text === "string"', replace: entry.text}
            - {name: the restored text can be undone, find: "[[first], 0,", replace: '[first ? ["", first] : [""], first ? 1 : 0,'}
broken:
  - id: two-cases-missing
    edits:
      - {file: tests/draft.test.js, find: "assert.equal(running.size, 0);"}
      - {file: tests/draft.test.js, find: ", '{\"text\":7}'"}
    loses: [when-it-saves, opening]
  - id: snapshot-of-the-source
    edits:
      - file: tests/draft.test.js
        append: |
          import { readFileSync } from "node:fs";
          test("text", () => assert.match(readFileSync("src/draft.js", "utf8"), /MOST_STEPS = 20/));
    loses: [tests-behaviour, history, when-it-saves, what-it-stores, opening]
