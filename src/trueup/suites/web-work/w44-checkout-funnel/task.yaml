format: 1
title: A checkout funnel from an event log
tags: ['category:data-visualisation', 'mode:from-scratch', 'state:none', 'difficulty:medium']
viewports: [1100x900]
rulebook: subtractive
renders:
  input/events.csv: {copy: solution/events.csv}
items:
  - id: drawn
    penalty: fatal
    checks: [{elements: {expect: [{testid: row, count: 4}, {testid: bar-view}], zero: 1}}]
  - id: figures
    penalty: 0.2
    checks:
      - elements:
          expect:
            - testid: row
              texts:
                - {equals: View 64 n/a 100.0%}
                - {equals: Basket 35 54.7% 54.7%}
                - {equals: Address 25 71.4% 39.1%}
                - {equals: Pay 22 88.0% 34.4%}
            - testid: figure
              texts: [{equals: 'Sessions: 64'}, {equals: 'Robots: 1'}, {equals: 'Median time to pay: 13:00'}]
          zero: 1
  - id: bars
    penalty: 0.1
    journey:
      - remember: {testid: plot, as: plot, what: text}
      - expect: {testid: bar-view, box: {since: plot, x: 0.0, right: 0.0, y: 0.0, bottom: -192.0, tolerance: 2}}
      - expect:
          testid: bar-basket
          box: {since: plot, x: 135.9, right: -135.9, y: 60.0, bottom: -132.0, tolerance: 2}
      - expect:
          testid: bar-address
          box: {since: plot, x: 182.8, right: -182.8, y: 120.0, bottom: -72.0, tolerance: 2}
      - expect: {testid: bar-pay, box: {since: plot, x: 196.9, right: -196.9, y: 180.0, bottom: -12.0, tolerance: 2}}
  - id: clocks
    penalty: 0.2
    journey:
      - mock:
          url: /events.csv
          content_type: text/csv
          body: |
            time,name,id,user,device,skew
            2025-05-07T00:40:00Z,view,e0,,a,3600
            2025-05-06T23:41:40Z,ping,e1,,a,0
            2025-05-06T23:42:40Z,basket,e2,,a,
            2025-05-06T23:43:20Z,address,e3,,a,
            2025-05-06T23:45:01Z,pay,e4,,a,
            2025-05-06T23:40:00Z,view,e5,,b,
            2025-05-06T22:33:20Z,ping,k,,b,-4100
            2025-05-06T23:40:50Z,ping,k,,b,9000
            2025-05-06T22:35:00Z,basket,e8,,b,
            2025-05-06T22:36:40Z,address,m,,b,
            2025-05-06T22:38:20Z,pay,e10,,b,
            2025-05-06T22:40:00Z,search,m,,b,
            2025-05-06T23:40:50Z,basket,e12,,c,
            2025-05-06T23:40:50Z,view,e13,,c,
            2025-05-06T23:41:00Z,address,e14,,c,
            2025-05-06T23:41:10Z,view,e15,,d,20
            2025-05-06T23:40:50Z,basket,e16,,d,0
            2025-05-06T23:41:20Z,address,e17,,d,
            2025-05-07T01:41:40Z,view,e18,u1,e,7200
            2025-05-06T23:42:30Z,basket,e19,u1,f,
            2025-05-07T01:43:20Z,address,e20,u1,e,
            2025-05-06T23:47:00Z,pay,e21,u1,f,
            2025-05-06T23:40:00Z,view,e22,,g,
            2025-05-07T00:05:00Z,ping,e23,,g,
            2025-05-07T00:13:20Z,basket,e24,,g,
            2025-05-06T23:40:10Z,ping,e25,,h,
      - expect:
          testid: row
          texts:
            - {equals: View 6 n/a 100.0%}
            - {equals: Basket 4 66.7% 66.7%}
            - {equals: Address 4 100.0% 66.7%}
            - {equals: Pay 3 75.0% 50.0%}
      - expect:
          testid: figure
          texts: [{equals: 'Sessions: 7'}, {equals: 'Robots: 0'}, {equals: 'Median time to pay: 5:20'}]
  - id: visitors
    penalty: 0.3
    journey:
      - mock:
          url: /events.csv
          content_type: text/csv
          body: |
            time,name,id,user,device,skew
            2025-05-06T23:40:00Z,view,e0,,a,
            2025-05-06T23:41:00Z,basket,e1,,a,
            2025-05-06T23:41:40Z,address,e2,7,b,
            2025-05-06T23:43:20Z,pay,e3,7,b,
            2025-05-07T00:10:00Z,search,e4,7,a,
            2025-05-06T23:40:20Z,view,e5,,7,
            2025-05-06T23:40:30Z,basket,e6,,7,
            2025-05-06T23:40:00Z,view,e7,,c,
            2025-05-06T23:56:40Z,basket,e8,,c,
            2025-05-07T00:10:01Z,address,e9,u2,c,
            2025-05-06T23:40:00Z,view,e10,,d,
            2025-05-06T23:40:10Z,ping,e11,u3,d,
            2025-05-06T23:40:20Z,basket,e12,u4,d,
            2025-05-06T23:41:35Z,express,e13,u4,e,
            2025-05-06T23:40:00Z,view,e14,u5,f,
            2025-05-06T23:40:30Z,basket,e15,,f,
            2025-05-06T23:41:00Z,view,e16,u6,f,
            2025-05-06T23:41:30Z,address,e17,u5,g,
            2025-05-07T01:03:20Z,view,e18,,h,
            2025-05-07T01:03:20Z,view,e19,u8,i,
            2025-05-07T01:03:21Z,view,e20,,h,
            2025-05-07T01:03:22Z,basket,e21,u8,i,
            2025-05-07T01:03:22Z,search,e22,u8,h,
            2025-05-06T23:40:00Z,view,e23,u8,j,
            2025-05-06T23:40:09Z,basket,e24,u8,j,
            2025-05-06T23:40:00Z,view,e25,,k,
            2025-05-06T23:40:00Z,ping,e26,,k,
            2025-05-06T23:40:01Z,basket,e27,,k,
            2025-05-06T23:40:02Z,express,e28,,k,
            2025-05-06T23:40:02Z,view,e29,,k,
            2025-05-06T23:40:00Z,view,e30,,l,
            2025-05-06T23:40:01Z,view,e31,,l,
            2025-05-06T23:40:02Z,view,e32,,l,
            2025-05-06T23:40:02Z,basket,e33,,l,
            2025-05-06T23:40:03Z,address,e34,,l,
      - expect:
          testid: row
          texts:
            - {equals: View 9 n/a 100.0%}
            - {equals: Basket 5 55.6% 55.6%}
            - {equals: Address 4 80.0% 44.4%}
            - {equals: Pay 3 75.0% 33.3%}
      - expect:
          testid: figure
          texts: [{equals: 'Sessions: 11'}, {equals: 'Robots: 1'}, {equals: 'Median time to pay: 1:35'}]
  - id: picks
    penalty: 0.3
    journey:
      - mock:
          url: /events.csv
          content_type: text/csv
          body: |
            time,name,id,user,device,skew
            2025-05-06T23:40:00Z,view,e0,,a,
            2025-05-06T23:55:00Z,view,e1,,a,
            2025-05-06T23:56:40Z,basket,e2,,a,
            2025-05-07T00:01:40Z,address,e3,,a,
            2025-05-07T00:15:00Z,pay,e4,,a,
            2025-05-06T23:40:00Z,view,e5,,b,
            2025-05-06T23:41:40Z,basket,e6,,b,
            2025-05-06T23:43:20Z,view,e7,,b,
            2025-05-06T23:45:00Z,address,e8,,b,
            2025-05-07T00:00:01Z,pay,e9,,b,
            2025-05-06T23:40:00Z,view,e10,,c,
            2025-05-06T23:40:10Z,basket,e11,,c,
            2025-05-06T23:45:00Z,view,e12,,c,
            2025-05-06T23:45:20Z,basket,e13,,c,
            2025-05-06T23:45:30Z,view,e14,,c,
            2025-05-06T23:47:05Z,express,e15,,c,
            2025-05-06T23:47:10Z,basket,e16,,c,
            2025-05-06T23:40:00Z,view,e17,,d,
            2025-05-06T23:40:05Z,basket,e18,,d,
            2025-05-06T23:40:10Z,pay,e19,,d,
            2025-05-06T23:40:20Z,address,e20,,d,
            2025-05-06T23:40:30Z,pay,e21,,d,
            2025-05-06T23:40:00Z,view,e22,,e,
            2025-05-07T00:10:00Z,search,e23,,e,
            2025-05-07T00:11:40Z,basket,e24,,e,
            2025-05-06T23:40:00Z,view,e25,,f,
            2025-05-07T00:10:01Z,view,e26,,f,
            2025-05-07T00:11:40Z,basket,e27,,f,
            2025-05-06T23:40:00Z,view,e28,,g,
            2025-05-06T23:40:10Z,express,e29,,g,
            2025-05-06T23:40:20Z,basket,e30,,g,
            2025-05-06T23:40:00Z,view,e31,,h,
            2025-05-06T23:40:10Z,address,e32,,h,
            2025-05-06T23:40:20Z,basket,e33,,h,
            2025-05-06T23:40:30Z,address,e34,,h,
            2025-05-06T23:41:02Z,pay,e35,,h,
            2025-05-06T23:41:02Z,view,e36,,h,
            2025-05-06T23:41:10Z,basket,e37,,h,
            2025-05-06T23:41:20Z,address,e38,,h,
            2025-05-06T23:46:02Z,express,e39,,h,
            2025-05-06T23:40:00Z,view,e40,,i,
            2025-05-06T23:50:00Z,basket,e41,,i,
            2025-05-06T23:51:40Z,view,e42,,i,
            2025-05-07T00:01:40Z,address,e43,,i,
            2025-05-07T00:03:20Z,pay,e44,,i,
      - expect:
          testid: row
          texts:
            - {equals: View 11 n/a 100.0%}
            - {equals: Basket 8 72.7% 72.7%}
            - {equals: Address 5 62.5% 45.5%}
            - {equals: Pay 4 80.0% 36.4%}
      - expect:
          testid: figure
          texts: [{equals: 'Sessions: 14'}, {equals: 'Robots: 0'}, {equals: 'Median time to pay: 3:33'}]
      - remember: {testid: plot, as: plot, what: text}
      - expect: {testid: bar-view, box: {since: plot, x: 0.0, right: 0.0, y: 0.0, bottom: -192.0, tolerance: 2}}
      - expect: {testid: bar-basket, box: {since: plot, x: 81.8, right: -81.8, y: 60.0, bottom: -132.0, tolerance: 2}}
      - expect:
          testid: bar-address
          box: {since: plot, x: 163.6, right: -163.6, y: 120.0, bottom: -72.0, tolerance: 2}
      - expect: {testid: bar-pay, box: {since: plot, x: 190.9, right: -190.9, y: 180.0, bottom: -12.0, tolerance: 2}}
  - id: nobody-pays
    penalty: 0.1
    journey:
      - mock:
          url: /events.csv
          content_type: text/csv
          body: |
            time,name,id,user,device,skew
            2025-05-06T23:40:00Z,view,e0,,a,
            2025-05-06T23:40:20Z,address,e1,,a,
            2025-05-06T23:40:00Z,view,e2,,b,
            2025-05-06T23:40:09Z,pay,e3,,b,
            2025-05-06T23:40:04Z,basket,e4,,c,
            2025-05-06T23:40:09Z,address,e5,,c,
      - expect:
          testid: row
          texts:
            - {equals: View 2 n/a 100.0%}
            - {equals: Basket 0 0.0% 0.0%}
            - {equals: Address 0 n/a 0.0%}
            - {equals: Pay 0 n/a 0.0%}
      - expect:
          testid: figure
          texts: [{equals: 'Sessions: 3'}, {equals: 'Robots: 0'}, {equals: 'Median time to pay: n/a'}]
      - remember: {testid: plot, as: plot, what: text}
      - expect: {testid: bar-view, box: {since: plot, x: 0.0, right: 0.0, y: 0.0, bottom: -192.0, tolerance: 2}}
      - expect: {testid: bar-basket, visible: false}
      - expect: {testid: bar-address, visible: false}
      - expect: {testid: bar-pay, visible: false}
  - id: sound-page
    penalty: 0.1
    checks: [console-errors, external-requests, horizontal-scroll, contrast, overlap]
broken:
  - id: a-skew-of-zero-is-no-skew
    edits: [{file: sessions.js, find: line.skew !== "", replace: Number(line.skew)}]
    loses: [clocks]
  - id: devices-taken-for-users
    edits: [{file: sessions.js, find: '`device ${', replace: '`user ${'}]
    loses: [visitors]
  - id: bars-on-the-left
    edits: [{file: main.js, find: (WIDTH - width) / 2, replace: '0'}]
    loses: [bars, picks]
