format: 1
title: Tests for CSV and prices
tags: ["category:code-testing", "mode:test-generation", "state:none", "difficulty:medium"]
rulebook: subtractive
answer: {page: null, protect: [js, package.json]}
items:
  - id: tests-behaviour
    penalty: fatal
    checks:
      - planted-bugs:
          <<: &csv {run: node tests/csv.test.js, subject: js/domain/csv.js, correct: hidden/csv.js}
          bugs: [{name: no file has rows, find: return rows;, replace: "return [];"}]
      - planted-bugs:
          <<: &prices {run: node tests/pricing.test.js, subject: js/domain/pricing.js, correct: hidden/pricing.js}
          bugs:
            - name: every amount is wrong
              find: "{ lines, goods, carriage, vat, total: goods + carriage + vat }"
              replace: "{ lines: [], goods: 1, carriage: 1, vat: 1, total: 1 }"
  - id: separator
    penalty: 0.3
    checks:
      - planted-bugs:
          <<: *csv
          bugs:
            - {name: a tie goes to semicolons, find: '.length > first', replace: '.length >= first'}
            - {name: only the first quoted field is left out of the count, find: '/"[^"]*"/g', replace: '/"[^"]*"/'}
            - {name: a line of spaces decides the separator, find: (line) => line.trim(), replace: (line) => line}
            - {name: the first line runs on past a CR, find: 'split(/[\r\n]/)', replace: 'split(/\r?\n/)'}
  - id: reading
    penalty: 0.3
    checks:
      - planted-bugs:
          <<: *csv
          bugs:
            - {name: a quote after a space opens a field, find: "&& atStart)", replace: "&& !field.trim())"}
            - {name: CRLF in a field becomes LF, find: "\"closing\";\n      else field += piece", replace: "\"closing\";\n      else field += piece.slice(-1)"}
            - {name: a lone CR in a field is no line, find: "if (endsLine) line", replace: "if (endsLine && !(quoted === true && piece === \"\\r\")) line"}
            - {name: U+FEFF is dropped anywhere, find: '/^\uFEFF/', replace: '/\uFEFF/'}
  - id: writing
    penalty: 0.2
    checks:
      - planted-bugs:
          <<: *csv
          bugs:
            - {name: a lone CR is not quoted, find: '/[",;\r\n]/', replace: '/[",;\n]/'}
            - {name: a formula on a field's second line is defused, find: "@]/.test", replace: "@]/m.test"}
            - {name: text that is a number is not defused, find: 'typeof value === "string"', replace: "Number.isNaN(Number(value))"}
  - id: line-prices
    penalty: 0.3
    checks:
      - planted-bugs:
          <<: *prices
          bugs:
            - {name: the cheapest break wins, find: b.from - a.from, replace: a.price - b.price}
            - {name: a free break is ignored, find: "?.price ?? product.price", replace: "?.price || product.price"}
            - {name: a contract at the list price is discounted, find: contract === undefined, replace: "(contract ?? product.price) === product.price"}
            - {name: some half pennies are rounded down, find: "percentOf(full, customer.discount)", replace: "Math.round(full * (customer.discount / 100))"}
  - id: carriage-and-vat
    penalty: 0.2
    checks:
      - planted-bugs:
          <<: *prices
          bugs:
            - {name: free goods pay no carriage, find: lines.length > 0, replace: goods > 0}
            - name: VAT is rounded once over all rates
              find: "sum([...bands], ([rate, net]) => percentOf(net, rate))"
              replace: "Math.round(sum([...bands], ([rate, net]) => net * rate) / 100)"
broken:
  - id: no-edges
    edits:
      - {file: tests/csv.test.js, find: 'test("only the first line', replace: 'test.skip("only the first line'}
      - {file: tests/pricing.test.js, find: 'test("a break may', replace: 'test.skip("a break may'}
    loses: [separator, line-prices]
  - id: plain-cases-only
    edits:
      - {file: tests/csv.test.js, find: 'test("a BOM', replace: 'test.skip("a BOM'}
      - {file: tests/csv.test.js, find: 'test("formulas', replace: 'test.skip("formulas'}
      - {file: tests/pricing.test.js, find: 'test("VAT', replace: 'test.skip("VAT'}
    loses: [reading, writing, carriage-and-vat]
  - id: always-fails
    edits:
      - {file: tests/csv.test.js, append: 'test("fails", () => assert.fail());'}
      - {file: tests/pricing.test.js, append: 'test("fails", () => assert.fail());'}
    loses: [tests-behaviour, separator, reading, writing, line-prices, carriage-and-vat]
