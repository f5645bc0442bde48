format: 1
title: Tests for a dashboard's data pipeline
tags: ['category:code-testing', 'mode:test-generation', 'state:none', 'difficulty:medium']
rulebook: subtractive
answer: {page: null, protect: [js, package.json]}
items:
  - id: tests-behaviour
    penalty: fatal
    checks:
      - planted-bugs:
          run: node tests/pipeline.test.js
          subject: js/data/readings.js
          correct: hidden/readings.js
          bugs:
            - {name: every interval is wrong, find: turned * whPerStep, replace: '-1'}
  - id: corrections
    penalty: 0.2
    checks:
      - planted-bugs:
          run: node tests/pipeline.test.js
          subject: js/data/readings.js
          correct: hidden/readings.js
          bugs:
            - {name: seq is compared as text, find: q.seq - p.seq, replace: '`${q.seq}`.localeCompare(`${p.seq}`)'}
            - {name: the corrections are sorted in place, find: '[...fixes].sort', replace: fixes.sort}
            - {name: a correction to zero strikes out, find: 'value: fix.value', replace: 'value: fix.value || null'}
  - id: order
    penalty: 0.3
    checks:
      - planted-bugs:
          run: node tests/pipeline.test.js
          subject: js/data/readings.js
          correct: hidden/readings.js
          bugs:
            - {name: one instant in two offsets is two instants, find: when(p) === when(q), replace: p.at === q.at}
            - name: a reading that is struck out displaces its twin
              find: live.slice(at + 1)
              replace: list.slice(list.indexOf(item) + 1)
            - name: a new dial may come before the old one's last reading
              find: ' || rank(p) - rank(q)'
              replace: ''
  - id: dials
    penalty: 0.2
    checks:
      - planted-bugs:
          run: node tests/pipeline.test.js
          subject: js/data/readings.js
          correct: hidden/readings.js
          bugs:
            - {name: a fall of just half is a rollover, find: fall * 2 <= full, replace: fall * 2 < full}
            - name: a rise of more than half is a misreading
              find: if (fall > 0 && fall * 2 <= full)
              replace: if ((fall > 0 && fall * 2 <= full) || -fall * 2 > full)
            - name: a misreading shortens the gap of an estimate
              find: end - start > 24
              replace: 'end - when(single[single.indexOf(item) - 1]) > 24'
            - name: hours of no energy are left out
              find: instant < interval.end;
              replace: instant < interval.end && left > 0;
  - id: tariffs
    penalty: 0.3
    checks:
      - planted-bugs:
          run: node tests/pipeline.test.js
          subject: js/data/tariffs.js
          correct: hidden/tariffs.js
          bugs:
            - name: before all versions the first in the list applies
              find: newestFirst.at(-1)
              replace: 'versions[0]'
            - {name: a window that ends where it begins is empty, find: 'to > from ?', replace: 'to >= from ?'}
            - name: a price of zero is no price
              find: 'rate = { band, price };'
              replace: 'rate = { band, price: price || version.price };'
            - name: a night that begins on Sunday is a weeknight on Monday
              find: (today + 6) % 7
              replace: '(today > 1 ? today - 1 : today ? 1 : 6)'
  - id: cache
    penalty: 0.3
    checks:
      - planted-bugs:
          run: node tests/pipeline.test.js
          subject: js/data/cache.js
          correct: hidden/cache.js
          bugs:
            - {name: undefined is not kept, find: 'if (hit) {', replace: 'if (hit && hit.value !== undefined) {'}
            - name: room is made before compute can fail
              find: const value = compute();
              replace: if (kept.length >= limit) kept.shift(); const value = compute();
            - {name: the caller's tags are not copied, find: '[...tags]', replace: tags}
            - name: a hit adds its tags
              find: return hit.value;
              replace: hit.labels.push(...tags); return hit.value;
            - name: a tag matches by its beginning
              find: one.labels.includes(tag)
              replace: 'one.labels.some((label) => `${label}`.startsWith(tag))'
broken:
  - id: inputs-are-not-watched
    edits: [{file: tests/pipeline.test.js, find: Object.freeze(list.map(Object.freeze)), replace: list}]
    loses: [corrections]
  - id: no-undefined
    edits: [{file: tests/pipeline.test.js, find: '[undefined, null,', replace: '[null,'}]
    loses: [cache]
  - id: no-exact-half
    edits: [{file: tests/pipeline.test.js, find: 'read(1, 200)', replace: 'read(1, 300)'}]
    loses: [dials]
