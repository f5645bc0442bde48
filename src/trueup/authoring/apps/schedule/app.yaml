format: 1
title: Offcut festival programme
industry: arts and events
page_type: event schedule
tone: loud, like a poster
brief: |
  Build the programme of Offcut, a weekend festival of print and lettering. It should look like a screen-printed poster:
  huge condensed capitals, black on newsprint, one signal orange, and cut-out geometric shapes. Beside the programme
  stands the visitor's own plan, which starts empty.

  The sessions are in src/data.json, in order of time. Each session of the chosen day is a `session` that shows its
  title, kind, room and `time`, which is its start, written as 14:30, with its length beside it.
given: [src/data.json]
copy: [Offcut, "Two days of ink, type and paper", The Old Tram Works, Saturday, Sunday, My plan]
design:
  - Huge condensed capitals and bold shapes give the top of the page the force of a poster.
  - The palette is black, paper and one hot accent, so that it is loud but disciplined.
  - Sessions form a ruled list in which times, titles and buttons line up and are quick to scan.
  - The chosen day and filter are unmistakable.
  - The plan is a distinct panel in the same graphic language as the rest.
journeys:
  days:
    requirement: |
      Buttons `day` ("Saturday", "Sunday") choose the day, at first Saturday.
    steps:
      - expect: {testid: session, count: 6}
      - click: {testid: day, text: Sunday}
      - expect: {testid: session, texts: [Paper from old jeans, Maps that lie, Bind a notebook, The great print swap]}
  plan:
    requirement: |
      A session's button `save` puts it in the plan, or takes it out again. The plan lists each as `planned`, with its
      title, by day and then by time.
    steps:
      - click: {testid: day, text: Sunday}
      - click: {testid: save, within: {testid: session, text: Paper from}}
      - click: {testid: day, text: Saturday}
      - click: {testid: save, within: {testid: session, text: Posters after dark}}
      - expect: {testid: planned, texts: [Posters after dark, Paper from old jeans]}
  kinds:
    requirement: |
      Buttons `kind` ("All", "Talk", "Workshop", "Social") narrow the chosen day's sessions.
    steps:
      - click: {testid: kind, text: Workshop}
      - expect: {testid: session, texts: [Set a line of wood type, Two-colour risograph]}
  clash:
    optional: true
    requirement: |
      Each planned session that overlaps another shows a mark `clash`. One that starts just as another ends does not
      overlap it.
    steps:
      - click: {testid: save, within: {testid: session, text: Why letters}}
      - click: {testid: save, within: {testid: session, text: Set a line}}
      - expect: {testid: clash, count: 0}
      - click: {testid: save, within: {testid: session, text: Signs of}}
      - expect: {testid: clash, count: 2}
  clock:
    optional: true
    requirement: |
      A checkbox `twelve-hour`, off at first, writes the times as "2:30 pm".
    steps:
      - check: {testid: twelve-hour}
      - expect: {testid: time, texts: ["10:00 am", "11:00 am", "12:15 pm", "2:30 pm", "4:30 pm", "7:00 pm"]}
  about:
    optional: true
    requirement: |
      A session's button `about` opens a modal `dialog` with its title and its "about" text. Escape closes it.
    steps:
      - click: {testid: about, within: {testid: session, text: risograph}}
      - expect: {testid: dialog, text: leave with twenty copies}
      - press: Escape
      - expect: {testid: dialog, visible: false}
  download:
    optional: true
    requirement: |
      Once something is planned, a button `download` offers offcut-plan.txt, with a line for each planned session, such
      as "Saturday 10:00 Why letters lean".
    steps:
      - click: {testid: save, within: {testid: session, text: risograph}}
      - click: {testid: download}
      - expect: {download: {name: offcut-plan.txt, text: "Saturday 14:30 Two-colour risograph"}}
bugs:
  jumbled-plan:
    kind: incomplete sort key
    report: My plan hops back and forth across the weekend. If I followed it from the top I would need a time machine.
    breaks: [plan]
    edits:
      - file: src/programme.ts
        find: 'DAYS.indexOf(a.day) - DAYS.indexOf(b.day) || minutes(a.start)'
        replace: 'minutes(a.start)'
  wrong-day:
    kind: operator precedence
    report: I looked up Saturday's workshops and turned up for the bookbinding. It is not on Saturday.
    breaks: [kinds]
    edits:
      - file: src/programme.ts
        find: '(kind === "All" || session.kind === kind)'
        replace: 'kind === "All" || session.kind === kind'
  false-clash:
    kind: wrong boundary
    report: >-
      It warns me off the opening talk and the wood type workshop together, but the organisers say that lots of people
      do both.
    breaks: [clash]
    edits:
      - file: src/programme.ts
        find: 'minutes(a.start) < end(b) && minutes(b.start) < end(a)'
        replace: 'minutes(a.start) <= end(b) && minutes(b.start) <= end(a)'
  after-midnight:
    kind: off-by-one hour
    report: I changed the clock to the kind I am used to. Is the talk about shop signs really just after midnight?
    breaks: [clock]
    edits:
      - {file: src/programme.ts, find: 'hour < 12 ?', replace: 'hour <= 12 ?'}
features:
  about:
    report: >-
      The titles are fun, but I cannot tell what I would be signing up for. I would like to read a little more about
      each.
    breaks: [about]
    edits:
      - {file: src/About.tsx, delete: true}
      - {file: src/SessionRow.tsx, find: "import { About } from \"./About\";\n"}
      - {file: src/SessionRow.tsx, find: "        <About session={session} />\n"}
  download:
    report: There is no signal inside the Tram Works. Let me take my plan with me as a file.
    breaks: [download]
    edits:
      - {file: src/Download.tsx, delete: true}
      - {file: src/Plan.tsx, find: "import { Download } from \"./Download\";\n"}
      - {file: src/Plan.tsx, find: "        {sessions.length > 0 && <Download sessions={sessions} />}\n"}
