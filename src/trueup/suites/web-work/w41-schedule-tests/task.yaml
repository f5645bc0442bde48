format: 1
title: Tests for a diary's rules
tags: ["category:code-testing", "mode:test-generation", "state:none", "difficulty:medium"]
rulebook: subtractive
answer: {page: null, protect: [js, data, package.json]}
items:
  - id: tests-behaviour
    penalty: fatal
    checks:
      - planted-bugs:
          <<: &bench {run: node tests/schedule.test.js, subject: js/domain/schedule.js, correct: hidden/schedule.js}
          bugs:
            - name: no problem is ever found
              find: "(code) => faults[code]"
              replace: "() => false"
  - id: hours-and-shifts
    penalty: 0.2
    checks:
      - planted-bugs:
          <<: *bench
          bugs:
            - name: cleaning may run past closing
              find: "covers(hours, start, clean)"
              replace: "covers(hours, start, end)"
            - name: cleaning needs the vet
              find: "covers(shift, start, end)"
              replace: "covers(shift, start, clean)"
            - name: a visit may span two shifts that touch
              find: "!shifts.some((shift) => covers(shift, start, end))"
              replace: "![start, end - 1].every((at) => shifts.some((shift) => covers(shift, at, at + 1)))"
            - name: a visit may start a minute early
              find: "toMinutes(from) <= start"
              replace: "toMinutes(from) <= start + 1"
  - id: in-the-way
    penalty: 0.3
    checks:
      - planted-bugs:
          <<: *bench
          bugs:
            - name: only booked visits are in the way
              find: "&& isLive(rival)"
              replace: "&& rival.status === \"booked\""
            - name: its own cleaning does not hold the room
              find: "rival.start < clean"
              replace: "rival.start < end"
            - name: another's cleaning holds the pet
              find: "during.some((rival) => rival.pet === asked.pet)"
              replace: "rivals.some((rival) => rival.pet === asked.pet && rival.start < end && start < rival.clean)"
            - name: its own cleaning holds the vet
              find: "during.some((rival) => rival.vet === asked.vet)"
              replace: "rivals.some((rival) => rival.vet === asked.vet && rival.start < clean && start < rival.end)"
            - name: a shorter visit wholly inside it is missed
              find: "rival.start < end && start < rival.end"
              replace: "rival.start < end && start < rival.end && (rival.start <= start || rival.end >= end)"
  - id: daily-limit
    penalty: 0.2
    checks:
      - planted-bugs:
          <<: *bench
          bugs:
            - name: types that share a room share a limit
              find: "rival.type === asked.type"
              replace: "practice.types[rival.type].room === type.room"
            - name: only earlier visits count
              find: "rival.type === asked.type"
              replace: "rival.type === asked.type && rival.start <= start"
            - name: a limit that is already exceeded is no limit
              find: "peers.length >= ("
              replace: "peers.length === ("
            - name: every limit is two
              find: "(type.dailyLimit ?? Infinity)"
              replace: "(type.dailyLimit ? 2 : Infinity)"
  - id: codes-and-arguments
    penalty: 0.2
    checks:
      - planted-bugs:
          <<: *bench
          bugs:
            - name: a past date hides the other codes
              find: "  return Object.keys(faults)"
              replace: "  if (faults.past) return [\"past\"];\n  return Object.keys(faults)"
            - name: a wrong room is never busy
              find: "  return Object.keys(faults)"
              replace: "  faults[\"room-busy\"] &&= !faults[\"wrong-room\"];\n  return Object.keys(faults)"
            - name: the diary is sorted in place
              find: "const rivals = diary"
              replace: "const rivals = diary.sort(byTime)"
            - name: freeSlots writes into its request
              find: "{ ...request, start }"
              replace: "Object.assign(request, { start })"
  - id: slots
    penalty: 0.3
    checks:
      - planted-bugs:
          <<: *bench
          bugs:
            - name: quarters are counted from opening
              find: "Math.ceil(opens / QUARTER) * QUARTER"
              replace: "opens"
            - name: a short visit cannot take the last part of a quarter
              find: "at < closes"
              replace: "at + QUARTER <= closes"
            - name: rooms are tried in alphabetical order
              find: "...Object.keys(practice.rooms)"
              replace: "...Object.keys(practice.rooms).sort()"
            - name: a vet stays in the room of the slot before
              find: "roomFor(practice, diary, { ...request, start })"
              replace: "free.length && !problems(practice, diary, { ...request, start, room: free.at(-1).room }).length ? free.at(-1).room : roomFor(practice, diary, { ...request, start })"
            - name: a room is offered although the limit is reached
              find: "{ ...asked, room }).length"
              replace: "{ ...asked, room }).filter((code) => code !== \"limit\").length"
broken:
  - id: the-usual-cases-only
    edits:
      - {file: tests/schedule.test.js, find: 'rule("a visit may not span', replace: '// rule("a visit may not span'}
      - {file: tests/schedule.test.js, find: 'rule("a short visit', replace: '// rule("a short visit'}
    loses: [hours-and-shifts, in-the-way]
