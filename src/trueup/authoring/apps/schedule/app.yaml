format: 1
title: Offcut festival programme
industry: arts and events
page_type: event schedule
brief: |
  Build the programme of Offcut, a weekend festival of print and lettering. Under a heading with cut-out geometric shapes,
  the programme stands beside the visitor's own plan.
given: [src/data.json]
copy: [Offcut, "Two days of ink, type and paper", The Old Tram Works, Saturday, Sunday, My plan]
design:
  - Sessions form a ruled list in which times, titles and buttons line up and are quick to scan.
  - The chosen day and filter are unmistakable.
  - The plan is a distinct panel in the same graphic language as the rest.
looks:
  poster:
    tone: loud, like a poster
    brief: It should look like a screen-printed poster, with huge condensed capitals, black on newsprint and signal orange.
    design: ["Huge condensed capitals in black, paper and one hot accent give the page the force of a poster."]
  press:
    tone: literary, like a private press
    brief: It should look set at a private press, with ivory, ink blue and old gold, a large serif and hairline rules.
    design: ["A large serif in ivory, ink blue and old gold, with hairline rules, gives the page the air of a fine book."]
    theme: {font-display: '"Playfair Display", serif', font-body: '"Lora", serif', color-page: "#faf7ef",
      color-surface: "#fffefa", color-ink: "#1a2540", color-muted: "#545b6e", color-line: "#b9b6aa",
      color-accent: "#e3c07a", color-on-accent: "#1a2540", color-focus: "#9a6f14"}
    classes: {border-2: border, border-b-2: border-b, border-t-8: border-t-2, uppercase: "", font-light: "",
      "text-[11rem]": "text-[9rem]", text-8xl: text-7xl}
  riso:
    tone: sunny, like a risograph zine
    brief: It should look like a risograph zine, with pink and deep green on cream, chunky round type and round corners.
    design: ["The page is pink and deep green on cream, with chunky geometric type and rounded buttons."]
    theme: {font-display: '"Poppins", sans-serif', font-body: '"Nunito", sans-serif', color-page: "#fdf6ee",
      color-surface: "#fffdfa", color-ink: "#123b34", color-muted: "#47605a", color-line: "#123b34",
      color-accent: "#f9aebd", color-on-accent: "#123b34", color-focus: "#c23f63"}
    classes: {border-2: overflow-hidden rounded-2xl border-2, uppercase: "", font-light: "", tracking-wide: "",
      "text-[11rem]": "text-[8rem]", text-8xl: text-7xl}
journeys:
  days:
    rules:
      - says: Each session of the chosen day in src/data.json is a `session`, in order, with its title, kind and room.
        steps:
          - expect: {testid: session, texts: [Why letters lean, Workshop, Main shed, Paint shop, A zine, Social]}
      - says: It shows its start as `time`, as in "14:30", and its length in minutes.
        steps:
          - expect: {testid: time, nth: 2, text: "12:15"}
          - expect: {testid: session, nth: 5, text: "180"}
      - says: Buttons `day` ("Saturday", "Sunday") choose the day, at first Saturday.
        steps:
          - &sunday {click: {testid: day, text: Sunday}}
          - expect: {testid: session, texts: [Paper from old jeans, Maps that lie, Bind a notebook, The great print swap]}
  plan:
    rules:
      - says: The plan starts empty, and a session's button `save` puts it there, as `planned` with its title.
        steps:
          - expect: {testid: planned, count: 0}
          - *sunday
          - &paper {click: {testid: save, within: {testid: session, text: Paper from}}}
          - expect: {testid: planned, texts: [Paper from old jeans]}
      - says: The plan is in order of day, and then of time.
        steps:
          - click: {testid: day, text: Saturday}
          - &posters {click: {testid: save, within: {testid: session, text: Posters after dark}}}
          - &letters {click: {testid: save, within: {testid: session, text: Why letters}}}
          - expect: {testid: planned, texts: [Why letters, Posters after dark, Paper from old jeans]}
      - says: A second click takes the session out again.
        steps:
          - *posters
          - expect: {testid: planned, count: 2}
    cases:
      - - &zine {click: {testid: save, within: {testid: session, text: A zine}}}
        - *sunday
        - click: {testid: save, within: {testid: session, text: Maps that lie}}
        - expect: {testid: planned, texts: [A zine, Maps that lie]}
  kinds:
    rules:
      - says: Buttons `kind` ("All", "Talk", "Workshop", "Social") narrow the chosen day's sessions.
        steps:
          - click: {testid: kind, text: Workshop}
          - expect: {testid: session, texts: [Set a line of wood type, Two-colour risograph]}
          - click: {testid: kind, text: All}
          - expect: {testid: session, count: 6}
    cases:
      - - *sunday
        - click: {testid: kind, text: Talk}
        - expect: {testid: session, texts: [Maps that lie]}
        - click: {testid: kind, text: Social}
        - expect: {testid: session, texts: [The great print swap]}
  clash:
    optional: true
    rules:
      - says: A planned session that starts just as another ends shows no mark `clash`.
        steps:
          - *letters
          - click: {testid: save, within: {testid: session, text: Set a line}}
          - expect: {testid: clash, count: 0}
      - says: Each one that overlaps another on its day does.
        steps:
          - click: {testid: save, within: {testid: session, text: Signs of}}
          - expect: {testid: clash, count: 2}
    cases:
      - - *zine
        - &riso {click: {testid: save, within: {testid: session, text: risograph}}}
        - *sunday
        - click: {testid: save, within: {testid: session, text: print swap}}
        - expect: {testid: clash, count: 0}
  clock:
    optional: true
    rules:
      - says: A checkbox `twelve-hour`, off at first, writes the times as in "2:30 pm".
        steps:
          - check: {testid: twelve-hour}
          - expect: {testid: time, texts: ["10:00 am", "11:00 am", "12:15 pm", "2:30 pm", "4:00 pm", "7:00 pm"]}
    cases:
      - - *sunday
        - check: {testid: twelve-hour}
        - expect: {testid: time, texts: ["9:30 am", "12:00 pm", "1:00 pm", "3:30 pm"]}
  about:
    optional: true
    rules:
      - says: A session's button `about` opens a modal `dialog` with its title and its about text.
        steps:
          - click: {testid: about, within: {testid: session, text: risograph}}
          - expect: {testid: dialog, text: Two-colour risograph}
          - expect: {testid: dialog, text: leave with twenty copies}
      - says: Escape closes it.
        steps:
          - press: Escape
          - expect: {testid: dialog, visible: false}
          - click: {testid: about, within: {testid: session, text: Why letters}}
          - expect: {testid: dialog, text: a hurried clerk}
  download:
    optional: true
    rules:
      - says: Only once something is planned, there is a button `download`.
        steps:
          - expect: {testid: download, visible: false}
          - *riso
          - expect: {testid: download}
      - says: It offers offcut-plan.txt, with a line for each planned session, as in "Saturday 10:00 Why letters lean".
        steps:
          - *posters
          - click: {testid: download}
          - expect: {download: {name: offcut-plan.txt, text: "Saturday 14:30 Two-colour risograph"}}
          - expect: {download: {name: offcut-plan.txt, text: "Saturday 19:00 Posters after dark"}}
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
      do both. And where two really are at once, it only marks one.
    breaks: [clash]
    edits:
      - file: src/programme.ts
        find: 'minutes(a.start) < end(b) && minutes(b.start) < end(a)'
        replace: 'minutes(a.start) <= end(b) && minutes(b.start) <= end(a)'
      - {file: src/Plan.tsx, find: other !== session, replace: other.start > session.start}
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
