format: 1
title: Tests for an offline outbox
tags: ["category:code-testing", "mode:test-generation", "state:several-steps", "difficulty:medium"]
rulebook: subtractive
answer: {page: null, protect: [js, data, package.json]}
items:
  - id: tests-behaviour
    penalty: fatal
    checks:
      - planted-bugs:
          <<: &bench {run: node tests/outbox.test.js, subject: js/sync/outbox.js, correct: hidden/outbox.js}
          bugs:
            - name: nothing is ever sent
              find: "if (isBusy || timer !== null) return;"
              replace: "return;"
  - id: queueing
    penalty: 0.2
    checks:
      - planted-bugs:
          <<: *bench
          bugs:
            - name: a change back to the stored value is lost
              find: "!same(given[name], shown?.[name])"
              replace: "!same(given[name], shown?.[name]) && !same(given[name], server[key]?.[name])"
            - name: nested values are not copied
              find: "structuredClone(pick(given, names))"
              replace: "pick(given, names)"
            - name: a change joins one in conflict
              find: "tail?.state === \"waiting\" &&"
              replace: "tail &&"
            - name: only the very last change can be joined
              find: "log.findLast((item) => item.key === key)"
              replace: "log.slice(-1).find((item) => item.key === key)"
            - name: a refusal does not hold back its record
              find: "if (item.state !== \"waiting\") blocked.add(item.key);"
              replace: "if (item.state === \"refused\") continue;\n      if (item.state !== \"waiting\") blocked.add(item.key);"
  - id: versions
    penalty: 0.2
    checks:
      - planted-bugs:
          <<: *bench
          bugs:
            - name: a repeat takes a newer base
              find: "send(item.key, item.request)"
              replace: "send(item.key, { ...item.request, baseVersion: server[item.key]?.version ?? 0 })"
            - name: a late 200 overwrites a newer copy
              find: "!copy || body.version >= copy.version"
              replace: "true"
            - name: the version is counted and not read
              find: "version: body.version }"
              replace: "version: item.request.baseVersion + 1 }"
            - name: a copy of the same version is taken
              find: "record.version > server[key].version"
              replace: "record.version >= server[key].version"
  - id: clashes
    penalty: 0.3
    checks:
      - planted-bugs:
          <<: *bench
          bugs:
            - name: values are compared by identity in a clash
              find: "!same(theirs, before[name])"
              replace: "theirs !== before[name]"
            - name: a field that was absent is forgotten on joining
              find: "...pick(tail.before, Object.keys(tail.fields))"
              replace: "...JSON.parse(JSON.stringify(tail.before))"
            - name: a conflict that is found stops the queue
              find: "publish();\n        return pump();"
              replace: "publish();\n        return;"
            - name: keepMine wins every later clash too
              find: "item.before = { ...item.before, ...pick(server[item.key], item.clashes) };"
              replace: "Object.defineProperty(item, \"before\", { get: () => server[item.key], set() {} });"
            - name: takeTheirs leaves an empty change
              find: "if (!rest.length) drop(item);"
  - id: delays
    penalty: 0.2
    checks:
      - planted-bugs:
          <<: *bench
          bugs:
            - name: the delay goes on doubling to 32 s
              find: "LONGEST_DELAY = 30000"
              replace: "LONGEST_DELAY = 32000"
            - name: a 422 does not reset the delay
              find: "      delay = FIRST_DELAY;\n      publish"
              replace: "      if (answer.status !== 422) delay = FIRST_DELAY;\n      publish"
            - name: a flush leaves the old timer running
              find: "if (timer !== null) timers.clearTimeout(timer);"
            - name: a 409 with the same version is usable
              find: "body.record.version > item"
              replace: "body.record.version >= item"
  - id: restarts
    penalty: 0.3
    checks:
      - planted-bugs:
          <<: *bench
          bugs:
            - name: a request is not saved before it leaves
              find: "      storage.save({ server, log, serial });\n    }\n    isBusy"
              replace: "    }\n    isBusy"
            - name: nextId is not saved
              find: "storage.save({ server, log, serial });\n    return `"
              replace: "return `"
            - name: a stored copy always wins over the export
              find: "Object.entries(stored.server)) accept(key, record)"
              replace: "Object.entries(stored.server)) server[key] = record"
            - name: a received copy is announced and not saved
              find: "accept(key, record);\n      publish();"
              replace: "accept(key, record);\n      onChange();"
            - name: a conflict is announced and not saved
              find: "clashes });\n        publish();"
              replace: "clashes });\n        onChange();"
            - name: settling is saved and not announced
              find: "clashes: [] });\n    publish();"
              replace: "clashes: [] });\n    storage.save({ server, log, serial });"
broken:
  - id: the-usual-cases-only
    edits:
      - {file: tests/outbox.test.js, find: "of [200, 409, 422]", replace: "of [200]"}
      - {file: tests/outbox.test.js, find: 'test("a joined change', replace: 'test.skip("a joined change'}
    loses: [delays, clashes]
