format: 1
title: Tests for a fare calculator
tags: ["category:code-testing", "mode:test-generation", "state:none", "difficulty:easy"]
rulebook: subtractive
answer: {page: null, protect: [src, package.json]}
items:
  - id: tests-behaviour
    penalty: fatal
    checks:
      - planted-bugs:
          <<: &bench {run: node tests/fares.test.js, subject: src/fares.js, correct: hidden/fares.js}
          bugs:
            - {name: every amount is wrong, find: return result, replace: "return { fares: 1, discount: 1, bikes: 1, total: 1 }"}
  - id: age-bands
    penalty: 0.3
    checks:
      - planted-bugs:
          <<: *bench
          bugs:
            - {name: a child of 5 travels free, find: years < 5, replace: years < 6}
            - {name: a child of 15 pays as an adult, find: years < 16, replace: years < 15}
            - {name: the senior fare starts at 65, find: years < 66, replace: years < 65}
  - id: summer-and-returns
    penalty: 0.2
    checks:
      - planted-bugs:
          <<: *bench
          bugs:
            - {name: summer ends on 30 August, find: day <= "08-31", replace: day < "08-31"}
            - {name: a return pays the supplement only once, find: (oneWay * 9) / 5, replace: ((oneWay - extra) * 9) / 5 + extra}
  - id: groups-and-bicycles
    penalty: 0.3
    checks:
      - planted-bugs:
          <<: *bench
          bugs:
            - {name: infants count towards a group, find: payers > 5, replace: party.length > 5}
            - {name: the discount is rounded up, find: Math.trunc((sum, replace: Math.ceil((sum}
            - {name: bicycles are discounted, find: (sum * 3), replace: ((sum + 200 * cycles) * 3)}
  - id: refusals
    penalty: 0.2
    checks:
      - planted-bugs:
          <<: *bench
          bugs:
            - {name: a passenger of 16 may not travel alone, find: (...party) < 16, replace: (...party) < 17}
            - {name: an age of 7.5 is accepted, find: " || !Number.isInteger(years)"}
            - {name: one bicycle too many is accepted, find: party.length < cycles, replace: party.length + 1 < cycles}
  - id: readable
    penalty: 0.1
    judge: {confirm: "The name of each test says which fare rule it checks.", read: [tests/fares.test.js]}
broken:
  - id: no-edges
    edits:
      - {file: tests/fares.test.js, find: "[65, 900], "}
      - {file: tests/fares.test.js, find: '"08-31": 1050, '}
    loses: [age-bands, summer-and-returns]
  - id: always-fails
    edits: [{file: tests/fares.test.js, append: 'test("fails", () => assert.fail());'}]
    loses: &all [tests-behaviour, age-bands, summer-and-returns, groups-and-bicycles, refusals]
  - id: reads-the-source
    edits:
      - file: tests/fares.test.js
        append: 'test("text", () => assert.match(String(quote), /paid.length >= 6/));'
    loses: *all
