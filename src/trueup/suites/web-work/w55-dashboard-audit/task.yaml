format: 1
title: Audit a dashboard's code and data
tags: ['category:analysis-report', 'mode:review', 'state:none', 'difficulty:medium']
rulebook: subtractive
answer: {page: null}
items:
  - id: audited
    penalty: fatal
    checks:
      - json-field: {path: audit.json, field: mutations.0, text: {matches: '\.js:\w+$'}}
      - file: {path: audit.md}
  - id: mutations
    penalty: 0.3
    checks:
      - json-field:
          path: audit.json
          field: mutations
          equals:
            - 'js/charts/lines.js:lineChart'
            - 'js/data/tariffs.js:versionOn'
            - 'js/views/coverage.js:table'
            - 'js/views/meter.js:timed'
            - 'js/views/meters.js:table'
  - id: markup
    penalty: 0.3
    checks:
      - json-field:
          path: audit.json
          field: markup
          equals: ['js/charts/strip.js:dayStrip', 'js/components/card.js:note', 'js/components/fields.js:setOptions']
  - id: leaks
    penalty: 0.2
    checks:
      - json-field:
          path: audit.json
          field: leaks
          equals:
            - 'js/charts/tooltip.js:attachTooltip'
            - 'js/components/correction-form.js:correctionForm'
            - 'js/components/pager.js:paged'
  - id: stale
    penalty: 0.2
    checks:
      - json-field:
          path: audit.json
          field: stale
          equals: ['js/data/pipeline.js:meterSlots', 'js/data/pipeline.js:overTime', 'js/views/tariffs.js:ratesOf']
  - id: time-zones
    penalty: 0.1
    checks:
      - json-field:
          path: audit.json
          field: time_zones
          equals: ['js/data/calendar.js:lengthOf', 'js/data/calendar.js:weekdayOf']
  - id: data
    penalty: 0.2
    checks:
      - json-field: {path: audit.json, field: misreadings, equals: [R20, R233, R234, R38]}
      - json-field: {path: audit.json, field: long_day_wh, equals: {Green: 37532, Mill: 57700, Wharf: 39600}}
  - id: report-agrees
    penalty: 0.1
    checks:
      - file:
          path: audit.md
          text:
            - attachTooltip
            - correctionForm
            - dayStrip
            - lengthOf
            - lineChart
            - meterSlots
            - note
            - overTime
            - paged
            - ratesOf
            - setOptions
            - table
            - timed
            - versionOn
            - weekdayOf
broken:
  - id: a-false-alarm
    edits:
      - file: audit.json
        find: '"js/components/card.js:note"'
        replace: '"js/components/card.js:card", "js/components/card.js:note"'
    loses: [markup]
  - id: a-shallow-copy-is-trusted
    edits: [{file: audit.json, find: '"js/views/coverage.js:table",', replace: ''}]
    loses: [mutations]
  - id: a-silent-report
    edits: [{file: audit.md, find: weekdayOf, replace: one function}]
    loses: [report-agrees]
