format: 1
title: A box plot with a swarm of samples, at any width
tags: ['category:data-visualisation', 'mode:from-scratch', 'state:light', 'difficulty:hard']
notes: >-
  The stand-in for lab.js lets a journey send new results, as [site, prefix of its ids, values]. Its `ruler` measures the
  page by the hooks of page.md alone, and gives the first fault that it finds.
viewports: [1100x900]
rulebook: subtractive
renders:
  input/results.csv: {copy: solution/results.csv}
  input/lab.js: {copy: solution/lab.js}
  input/desktop.png: {}
  input/phone.png: {viewport: 375x800}
mocks:
  - url: /lab.js
    content_type: text/javascript
    body: |
      const listeners = [];
      export function watchResults(listener) {
        listeners.push(listener);
        fetch("results.csv").then((response) => response.text()).then(listener);
      }
      window.lab = {
        send(...sites) {
          const lines = sites.flatMap(([site, prefix, values]) =>
            values.map((value, at) => `2025-06-15,"${site.replaceAll('"', '""')}",${prefix}${at},,mg/L,${value}`));
          for (const listener of listeners) listener(["date,site,sample,flag,unit,result", ...lines, ""].join("\r\n"));
        },
        sendDuringPress(...sites) {
          addEventListener("pointerdown", () => setTimeout(() => lab.send(...sites), 20), { capture: true, once: true });
        },
      };

      function measure(node) {
        const { left, right, top, bottom, width } = node.getBoundingClientRect();
        const name = node.getAttribute("aria-label") ?? node.textContent;
        return { left, right, top, bottom, width, x: (left + right) / 2, y: (top + bottom) / 2, name };
      }
      const all = (id, root = document) => [...root.querySelectorAll(`[data-testid="${id}"]`)].map(measure);
      const lanes = () => [...document.querySelectorAll("g[data-site]")];
      const pairs = (list) => list.flatMap((a, at) => list.slice(at + 1).map((b) => [a, b]));
      const gap = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
      const deepest = (spans, room) =>
        Math.max(0, ...spans.map((a) => spans.filter((b) => b.left <= a.left && a.left < b.right + room).length));
      const first = (faults) => faults.next().value ?? "no fault";

      function* laneFaults(lane, plot) {
        const [points, labels, [box]] = ["point", "label", "box"].map((id) => all(id, lane));
        for (const [a, b] of pairs(points)) if (Math.hypot(a.x - b.x, a.y - b.y) < 8.7) yield `${a.name} is too near ${b.name}`;
        for (const point of box ? points : []) {
          const reach = Math.abs(point.y - box.y) - 1.5;
          const isFree = (y) => points.every((other) => other === point || Math.hypot(other.x - point.x, other.y - y) > 9.3);
          for (let y = -reach; y <= reach; y += 0.5) if (isFree(box.y + y)) yield `${point.name} could be nearer the centre line`;
        }
        for (const label of labels) {
          const point = points.find(({ name }) => name.startsWith(`${label.name.split(" ")[0]}:`));
          const x = Math.max(plot.left + label.width / 2, Math.min(plot.right - label.width / 2, point.x));
          if (Math.abs(label.x - x) > 3) yield `the label ${label.name} is not centred on its point`;
        }
        for (const [a, b] of pairs(labels)) if (Math.abs(a.y - b.y) < 4 && gap(a, b) < 4) yield `${a.name} is too near ${b.name}`;
        const rows = new Set(labels.map(({ y }) => Math.round((y - labels[0].y) / 16))).size;
        if (rows > deepest(labels, 8)) yield `${lane.dataset.site} has more rows of labels than it needs`;
      }

      function* layoutFaults() {
        const [[plot], [table], points] = ["plot", "table", "point"].map((id) => all(id));
        const texts = ["name", "label", "tick"].flatMap((id) => all(id));
        if (document.documentElement.scrollWidth > innerWidth + 1) yield "the page scrolls sideways";
        if (plot.width < 0.7 * innerWidth) yield "the plot does not fill its card";
        for (const one of [...texts, ...points]) {
          const beyond = Math.max(plot.left - one.left, one.right - plot.right, plot.top - one.top, one.bottom - plot.bottom);
          if (beyond > 2) yield `${one.name} leaves the plot`;
        }
        for (const [a, b] of pairs(texts)) if (gap(a, b) < -2) yield `${a.name} overlaps ${b.name}`;
        for (const a of texts) for (const b of points) if (gap(a, b) < -3) yield `${a.name} overlaps the point ${b.name}`;
        for (const lane of lanes()) yield* laneFaults(lane, plot);
        for (const cell of document.querySelectorAll('[data-testid="row"] > :first-child')) {
          if (measure(cell).width > table.width / 2 + 2) yield "the names take more than half of the table's box";
          if (measure(cell).left < table.left - 1) yield "the names scroll away";
          if (cell.scrollWidth > cell.clientWidth + 1) yield "a name does not fit its cell";
        }
      }

      function* markFaults(site, end, values) {
        const lane = lanes().find((one) => one.dataset.site === site);
        const [[plot], [box], [whisker], [median]] = [all("plot"), ...["box", "whisker", "median"].map((id) => all(id, lane))];
        const places = { "low whisker": whisker.left, "lower quartile": box.left, median: median.x, "upper quartile": box.right,
          "high whisker": whisker.right, "last point": Math.max(...all("point", lane).map(({ x }) => x)) };
        for (const [at, [name, x]] of Object.entries(places).entries()) {
          if (Math.abs(plot.left + 12 + ((plot.width - 24) * values[at]) / end - x) > 2) yield `the ${name} is out of place`;
        }
      }

      function* tooltipFaults(id) {
        const tip = measure(document.querySelector("[role=tooltip]"));
        const point = all("point").find(({ name }) => name.startsWith(`${id}:`));
        if (Math.max(-tip.left, -tip.top, tip.right - innerWidth, tip.bottom - innerHeight) > 1) yield "it leaves the window";
        if (gap(tip, point) < -1) yield "it covers its point";
        if (gap(tip, point) > 17) yield "it is far from its point";
      }

      const rowOf = (site) => [...document.querySelectorAll('[data-testid="row"]')].find((row) => row.textContent.includes(site));
      const nameOf = (site) => lanes().find((one) => one.dataset.site === site).querySelector('[data-testid="name"]');
      const heightOf = (part, site) => measure({ row: rowOf, name: nameOf }[part](site)).y;

      window.ruler = {
        scrollTo: (part, site, y) => scrollBy({ top: heightOf(part, site) - y, behavior: "instant" }),
        isAt: (part, site, y) => Math.abs(heightOf(part, site) - y) <= 2,
        selectMedian: (site) => getSelection().selectAllChildren(rowOf(site).children[4]),
        selection: () => getSelection().toString().trim(),
        layout: () => first(layoutFaults()),
        marks: (...wanted) => first(markFaults(...wanted)),
        tooltip: (id) => first(tooltipFaults(id)),
        scrollFocusTo: (y) => scrollBy({ top: measure(document.activeElement).y - y, behavior: "instant" }),
        focusIsAt: (y) => Math.abs(measure(document.activeElement).y - y) <= 2,
      };
items:
  - id: drawn
    penalty: fatal
    checks: [{elements: {expect: [{testid: row, count: 5}, {testid: box, count: 5}], zero: 1}}]
  - id: figures
    penalty: 0.2
    journey:
      - mock:
          url: /results.csv
          content_type: text/csv
          body: |
            sample,site,date,result,unit,flag
            B0,Beck,2025-06-15,1.2,mg/L,
            B1,Beck,2025-06-15,<0.6,mg/L,
            B2,Beck,2025-06-15,9.9,mg/L,
            B3,Beck,2025-06-15,0,mg/L,
            B4,Beck,2025-06-15,2.4,mg/L,
            B5,Beck,2025-06-15,3,mg/L,
            C0,Carr,2025-06-15,0.7,mg/L,
            C1,Carr,2025-06-15,5,mg/L,
            C2,Carr,2025-06-15,<1,mg/L,
            C3,Carr,2025-06-15,2.2,mg/L,
            D0,Dyke,2025-06-15,4,mg/L,
            D1,Dyke,2025-06-15,4.4,mg/L,
            B0,Beck,2025-06-15,<0.2,mg/L,
            B1,Beck,2025-06-15,<500,ug/L,
            B2,Beck,2025-06-15,7.7,mg/L,
            B2,Beck,2025-06-15,1500,ug/L,C
            B2,Beck,2025-06-15,1.9,mg/L,
            B4,Beck,2025-06-15,80,mg/L,R
            B5,Beck,2025-06-15,,mg/L,C
            C1,Beck,2025-10-01,2.05,mg/L,C
            C2,Carr,2025-06-15,<0.1,mg/L,R
            D0,Dyke,2025-06-15,4,mg/L,R
            E0,Eau,2025-06-15,3,mg/L,R
      - expect:
          testid: row
          texts:
            - {equals: Dyke 2 n/a n/a 4.20 n/a n/a n/a}
            - {equals: Beck 6 0.00 0.19 1.45 2.14 2.40 0}
            - {equals: Carr 3 n/a n/a 0.70 n/a n/a n/a}
      - expect: {testid: axis, texts: [{equals: 'Axis: 0 to 5 mg/L'}]}
      - select: {role: combobox, name: Season, option: Winter}
      - expect: {testid: row, texts: [{equals: Beck 1 n/a n/a 2.05 n/a n/a n/a}]}
      - expect: {testid: axis, texts: [{equals: 'Axis: 0 to 5 mg/L'}]}
      - select: {role: combobox, name: Season, option: All year}
      - call:
          function: lab.send
          args:
            - [Fence, F, [0.1, 0.1, 0.2, 0.2, 0.3, 0.3, 0.6]]
            - [Half, H, [1.005, 1.005, 1.005, 1.015, 1.255]]
            - [Mere, M, [0.15]]
            - [Lode, L, [0.1, 0.2]]
            - [Nene, N, [0.7, 0.7, 0.7, 0.7, 0.8, 2]]
            - [Ouse, O, [0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 1.9, 1.9]]
            - [Kyme, K, [0.4, 0.7, 0.7, 0.8, 0.9, 0.9, 1.2]]
      - expect:
          testid: row
          texts:
            - {equals: Half 5 1.01 1.01 1.01 1.14 1.26 0}
            - {equals: Kyme 7 0.40 0.70 0.80 0.90 1.20 0}
            - {equals: Nene 6 0.70 0.70 0.70 1.10 1.10 1}
            - {equals: Ouse 9 0.30 0.30 0.30 1.10 1.90 0}
            - {equals: Fence 7 0.10 0.10 0.20 0.30 0.60 0}
            - {equals: Lode 2 n/a n/a 0.15 n/a n/a n/a}
            - {equals: Mere 1 n/a n/a 0.15 n/a n/a n/a}
      - expect: {testid: axis, texts: [{equals: 'Axis: 0 to 2 mg/L'}]}
      - select: {role: combobox, name: Quartiles, option: Hinges}
      - expect:
          testid: row
          texts:
            - {equals: Half 5 1.01 1.01 1.01 1.02 1.02 1}
            - {equals: Kyme 7 0.40 0.70 0.80 0.90 1.20 0}
            - {equals: Nene 6 0.70 0.70 0.70 0.80 0.80 1}
            - {equals: Ouse 9 0.30 0.30 0.30 0.30 0.30 2}
            - {equals: Fence 7 0.10 0.15 0.20 0.30 0.30 1}
            - {equals: Lode 2 n/a n/a 0.15 n/a n/a n/a}
            - {equals: Mere 1 n/a n/a 0.15 n/a n/a n/a}
      - expect: {testid: axis, texts: [{equals: 'Axis: 0 to 2 mg/L'}]}
  - id: controls
    penalty: 0.2
    journey:
      - mock:
          url: /results.csv
          content_type: text/csv
          body: |
            sample,site,date,result,unit,flag
            G0,Gill,2025-06-15,0.11,mg/L,
            G1,Gill,2025-06-15,0.12,mg/L,
            G2,Gill,2025-09-15,0.14,mg/L,
            G3,Gill,2025-04-15,0.15,mg/L,
            G4,Gill,2025-06-15,0.16,mg/L,
            G5,Gill,2025-06-15,0.17,mg/L,
            G6,Gill,2025-06-15,0.18,mg/L,
            G7,Gill,2025-06-15,0.9,mg/L,
            G8,Gill,2025-10-15,0.3,mg/L,
            G9,Gill,2025-03-15,0.31,mg/L,
            H0,Holm,2025-01-15,0.2,mg/L,
            H1,Holm,2025-12-15,0.22,mg/L,
            H2,Holm,2025-10-15,0.25,mg/L,
            H3,Holm,2025-02-15,0.26,mg/L,
            H4,Holm,2025-03-15,0.5,mg/L,
            I0,Ings,2025-06-15,0.05,mg/L,
            I1,Ings,2025-06-15,0.2,mg/L,
      - select: {role: combobox, name: Season, option: Summer}
      - expect:
          testid: row
          texts: [{equals: Gill 8 0.11 0.13 0.16 0.18 0.18 1}, {equals: Ings 2 n/a n/a 0.13 n/a n/a n/a}]
      - expect: {testid: label, texts: [{equals: G7 0.90}]}
      - call: {function: ruler.marks, args: [Gill, 1, [0.11, 0.125, 0.155, 0.1775, 0.18, 0.9]], returns: no fault}
      - uncheck: &outliers {role: checkbox, name: Show outliers}
      - select: {role: combobox, name: Quartiles, option: Hinges}
      - expect: {testid: axis, texts: [{equals: 'Axis: 0 to 0.2 mg/L'}]}
      - expect: {testid: point, count: 9}
      - call: {function: ruler.marks, args: [Gill, 0.2, [0.11, 0.13, 0.155, 0.175, 0.18, 0.18]], returns: no fault}
      - select: {role: combobox, name: Season, option: Winter}
      - expect:
          testid: row
          texts: [{equals: Gill 2 n/a n/a 0.31 n/a n/a n/a}, {equals: Holm 5 0.20 0.22 0.25 0.26 0.26 1}]
      - check: *outliers
      - expect: {testid: label, texts: [{equals: H4 0.50}]}
      - expect: {testid: axis, texts: [{equals: 'Axis: 0 to 0.5 mg/L'}]}
  - id: crowded
    penalty: 0.3
    journey:
      - call:
          function: lab.send
          args:
            - &ouse
              - Great Ouse at "Denver Sluice", downstream of the relief channel's outfall
              - OUSE-2025-
              - [0.2, 0.2, 0.2, 0.2, 0.2, 0.2, 0.202, 0.202, 0.205, 0.205, 0.21, 0.21, 0.21, 0.21, 0.21, 0.213, 0.195, 0.195,
                 0.195, 0.19, 0.2, 0.2, 0.2, 0.2, 0, 0.01, 0.33, 0.39, 0.4, 0.46, 0.5]
            - [Llanfairpwllgwyngyllgogerychwyrndrobwll, L, [0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.3, 0.3, 0.31]]
            - [Wissey, W, [0, 0, 0]]
      - expect: {testid: label, count: 10}
      - expect:
          testid: tick
          texts: [{equals: '0'}, '0.05', '0.1', {equals: '0.15'}, '0.2', '0.25', {equals: '0.3'}, {equals: '0.35'}, '0.4', '0.45', '0.5']
      - &sound {call: {function: ruler.layout, returns: no fault}}
      - resize: 320x700
      - expect: {testid: tick, texts: ['0', '0.1', '0.2', {equals: '0.3'}, '0.4', '0.5']}
      - expect: {testid: name, texts: [{matches: 'Great Ouse at "Denver.*…'}, Llanfair, {equals: Wissey}]}
      - scroll: {testid: table, by: [200, 0]}
      - *sound
      - resize: 700x700
      - expect: {testid: name, texts: ["relief channel's outfall", drobwll, Wissey]}
      - *sound
  - id: setting-aside
    penalty: 0.3
    viewport: 700x500
    journey:
      - call:
          function: lab.send
          args:
            - &arun [Arun, A, [4, 4.2, 4.4, 4.6, 4.8]]
            - &bure [Bure, B, [3.5, 3.6, 3.7, 3.8, 3.9]]
            - &cam [Cam, C, [3, 3.1, 3.2, 3.3, 3.4]]
            - &dee [Dee, D, [2.2, 2.5, 2.8, 3.7, 3.9]]
            - &exe [Exe, E, [1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 9]]
            - &fal [Fal, F, [3.45]]
      - focus: *outliers
      - press: Tab
      - expect: {role: button, name: 'A0: 4.00 mg/L', focused: true}
      - click: {role: button, name: 'F0: 3.45 mg/L'}
      - expect: {testid: row, texts: [Arun, Bure, Cam, Dee, Exe, {equals: Fal 0 n/a n/a n/a n/a n/a n/a}]}
      - press: ArrowUp
      - press: ArrowUp
      - press: ArrowLeft
      - call: {function: ruler.scrollFocusTo, args: [200]}
      - press: Space
      - expect: {role: button, name: 'D0: 2.20 mg/L', focused: true, attribute: {aria-pressed: true}}
      - expect: {testid: row, texts: [Arun, Bure, {equals: Dee 4 n/a n/a 3.25 n/a n/a n/a}, Cam, Exe, Fal]}
      - &put {call: {function: ruler.focusIsAt, args: [200], returns: true}}
      - call: {function: lab.send, args: [*arun, *bure, *cam, *dee, *exe, *fal, [Aire, R, [6, 6, 6, 6, 6, 6, 6, 6]]]}
      - expect: {testid: row, texts: [Aire, Arun, Bure, Dee 4, Cam, Exe, Fal 0]}
      - *put
      - resize: 330x500
      - wait: 400
      - *put
      - press: ArrowRight
      - press: Shift+Tab
      - expect: {<<: *outliers, focused: true}
      - press: Tab
      - expect: {role: button, name: 'D1: 2.50 mg/L', focused: true}
      - click: {role: button, name: 'E7: 9.00 mg/L'}
      - expect: {testid: label, count: 0}
      - press: Shift+Tab
      - press: Space
      - press: Tab
      - expect: {role: button, name: 'E7: 9.00 mg/L', focused: true}
      - press: Enter
      - expect: {role: button, name: 'E6: 1.60 mg/L', focused: true, attribute: {aria-pressed: false}}
      - call: {function: lab.sendDuringPress, args: [*arun, *bure, *cam, *dee, *exe, [Fal, F, [3.45, 0.6]], [Aire, R, [6, 6, 6, 6, 6, 6, 6, 6]]]}
      - drag: {role: button, name: 'C2: 3.20 mg/L', by: [1, 0]}
      - expect: {role: button, name: 'C2: 3.20 mg/L', attribute: {aria-pressed: true}}
      - expect: {testid: row, texts: [Aire, Arun, Bure, Dee 4, Cam 4, Exe, Fal 1]}
  - id: undisturbed
    penalty: 0.2
    viewport: 700x300
    journey:
      - call:
          function: lab.send
          args: [*arun, *bure, *cam, *dee, *exe, &glen [Glen, G, [0.9]], &hull [Hull, H, [0.8]], &idle [Idle, I, [0.7]], &lea [Lea, L, [0.6]]]
      - call: {function: ruler.scrollTo, args: [name, Cam, 30]}
      - call: {function: lab.send, args: [[Aire, R, [6]], *arun, *bure, *cam, *dee, *exe, *glen, *hull, *idle, *lea]}
      - expect: {testid: row, count: 10}
      - call: {function: ruler.isAt, args: [name, Cam, 30], returns: true}
      - focus: {role: button, name: 'A0: 4.00 mg/L'}
      - call: {function: ruler.scrollTo, args: [row, Bure, 60]}
      - call: {function: lab.send, args: [[Aire, R, [6, 6, 6, 6, 6, 6, 6, 6]], *arun, *bure, *cam, *dee, *exe, *glen, *hull, *idle, *lea]}
      - expect: {testid: row, nth: 0, text: Aire 8}
      - call: {function: ruler.isAt, args: [row, Bure, 60], returns: true}
      - click: {text: Bure, within: {testid: table}}
      - call: {function: ruler.selectMedian, args: [Cam]}
      - call: {function: lab.send, args: [[Aire, R, [6, 7]], *arun, *bure, *cam, *dee, *exe, *glen, *hull, *idle, *lea]}
      - call: {function: ruler.selection, returns: '3.20'}
  - id: tooltip
    penalty: 0.2
    viewport: 340x500
    journey:
      - call: {function: lab.send, args: [*ouse, *arun, *bure, *cam, *dee, [Yare, Y, [0.02, 5]]]}
      - focus: {role: button, name: 'OUSE-2025-24: 0.00 mg/L'}
      - expect: {role: tooltip, texts: ["relief channel's outfall, 2025-06-15: 0.00 mg/L"]}
      - call: {function: ruler.tooltip, args: [OUSE-2025-24], returns: no fault}
      - focus: {role: button, name: 'Y1: 5.00 mg/L'}
      - call: {function: ruler.scrollFocusTo, args: [10]}
      - wait: 200
      - call: {function: ruler.tooltip, args: [Y1], returns: no fault}
      - call: {function: ruler.scrollFocusTo, args: [520]}
      - &no-tip {expect: {role: tooltip, visible: false}}
      - call: {function: ruler.scrollFocusTo, args: [490]}
      - call: {function: lab.send, args: [*ouse, *arun, *bure, *cam, *dee, [Yare, Y, [0.02, 4.5]]]}
      - expect: {role: tooltip, texts: [{equals: 'Y1, Yare, 2025-06-15: 4.50 mg/L'}]}
      - call: {function: ruler.tooltip, args: [Y1], returns: no fault}
      - press: Escape
      - call: {function: lab.send, args: [*ouse, *arun, *bure, *cam, *dee, [Yare, Y, [0.02, 4.6]]]}
      - wait: 200
      - *no-tip
      - hover: {role: button, name: 'D0: 2.20 mg/L'}
      - expect: {role: tooltip, texts: ['D0, Dee']}
      - call: {function: lab.send, args: [*ouse, *arun, *bure, *cam, [Dee, D, [0.3, 2.9, 3.1, 3.7, 3.9]], [Yare, Y, [0.02, 4.6]]]}
      - expect: {role: tooltip, texts: ['Y1, Yare']}
  - id: design
    penalty: 0.3
    checks:
      - fidelity: {design: input/desktop.png, min: 0.98}
      - fidelity: {design: input/phone.png, min: 0.98}
  - id: sound-page
    penalty: 0.1
    viewport: 375x800
    checks: [console-errors, external-requests, horizontal-scroll, accessibility: {impact: serious}]
broken:
  - id: a-row-for-each-label
    edits: [{file: layout.js, find: 'if (row) row.push(span);', replace: 'if (false) row.push(span);'}]
    loses: [crowded]
  - id: chart-jumps
    edits: [{file: main.js, find: 'height !== undefined', replace: 'false'}]
    loses: [setting-aside]
