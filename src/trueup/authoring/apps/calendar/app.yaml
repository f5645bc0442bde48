format: 1
title: Tithe Barn hall diary
industry: community venue
page_type: month calendar with a day panel
brief: |
  Build the diary of Tithe Barn, a village hall. A month calendar fills most of the page, and a panel beside it has the
  bookings of the chosen day.
given: [src/data.json]
copy:
  - Tithe Barn
  - What is on in the village hall
  - Keys are kept at the post office.
design:
  - The month is an even grid of seven columns, in which booked days and the chosen day are plain to see.
  - The day's panel stands apart from the grid, and its times line up.
looks:
  meadow:
    tone: calm and rural
    brief: It should feel calm and rural, with cream paper, a deep green accent, soft corners and serif headings.
    design:
      - The page has cream paper, a deep green accent, soft corners and serif headings.
  notice:
    tone: plain and civic
    brief: >-
      It should feel plain and civic, with white and grey grounds, one brick red, square corners and narrow capitals.
    design:
      - The page has white and grey grounds, one brick red, square corners and narrow capitals.
    theme:
      font-display: '"Oswald", sans-serif'
      font-body: '"Roboto", sans-serif'
      color-page: "#f2f2f0"
      color-surface: "#ffffff"
      color-ink: "#1b1b1b"
      color-muted: "#555555"
      color-line: "#d2d2ce"
      color-accent: "#a32c1c"
      color-on-accent: "#ffffff"
      color-soft: "#f9e8e3"
      radius-lg: 0px
      radius-2xl: 0px
    classes: {font-display: font-display uppercase}
  lantern:
    tone: like a hall lit at night
    brief: >-
      It should feel like a hall lit at night, with navy grounds, a candle yellow accent, round corners and friendly
      type.
    design:
      - The page has navy grounds, a candle yellow accent, round corners and friendly type.
    theme:
      font-display: '"Poppins", sans-serif'
      font-body: '"Nunito", sans-serif'
      color-page: "#131a2b"
      color-surface: "#1c253b"
      color-ink: "#f1f0e9"
      color-muted: "#b1bad0"
      color-line: "#35415f"
      color-accent: "#f0cd82"
      color-on-accent: "#131a2b"
      color-soft: "#2a3654"
      radius-lg: 12px
      radius-2xl: 24px
    edits: [{file: src/index.css, find: "  body {", replace: "  body {\n    color-scheme: dark;"}]
journeys:
  days:
    rules:
      - says: >-
          The calendar opens on the month of today's date in src/data.json, with a button `day` for each day of the
          month, which starts with its number.
        steps:
          - expect: {testid: day, count: 31}
          - expect: {testid: day, nth: 16, text: "17"}
      - says: >-
          Pressing a day chooses it, and `chosen` names it, as in "Friday 12 March", which is today and is chosen at
          first.
        steps:
          - expect: {testid: chosen, text: Friday 12 March}
          - click: {testid: day, nth: 19}
          - expect: {testid: chosen, text: Saturday 20 March}
      - says: Each booking of the chosen day is a `booking` with its time and title, the earliest first.
        steps:
          - expect: {testid: booking, texts: [Seed swap, Repair café, Ceilidh]}
          - expect: {testid: booking, nth: 0, text: "09:30"}
    cases:
      - - click: {testid: day, nth: 8}
        - expect: {testid: chosen, text: Tuesday 9 March}
        - expect: {testid: booking, texts: [Toddler group, Parish council]}
        - click: {testid: day, nth: 0}
        - expect: {testid: booking, count: 0}
  months:
    rules:
      - says: Buttons `previous` and `next` turn the calendar by a month, and `month` names it, as in "March 2027".
        steps:
          - click: {testid: next}
          - expect: {testid: month, text: April 2027}
          - expect: {testid: day, count: 30}
          - click: {testid: previous, times: 2}
          - expect: {testid: month, text: February 2027}
          - expect: {testid: day, count: 28}
      - says: Turning the calendar chooses the first day of the new month.
        steps:
          - expect: {testid: chosen, text: Monday 1 February}
    cases:
      - - click: {testid: previous, times: 3}
        - expect: {testid: month, text: December 2026}
        - expect: {testid: chosen, text: Tuesday 1 December}
  rooms:
    optional: true
    rules:
      - says: A select `room` narrows the bookings to those in the "Main hall" or the "Loft".
        steps:
          - select: {testid: room, option: Loft}
          - expect: {testid: booking, texts: [Life drawing]}
          - select: {testid: room, option: Main hall}
          - expect: {testid: booking, count: 2}
      - says: Its first option, "All rooms", shows them all.
        steps:
          - select: {testid: room, option: All rooms}
          - expect: {testid: booking, count: 3}
    cases:
      - - select: {testid: room, option: Main hall}
        - expect: {testid: booking, count: 2}
        - expect: {testid: booking, text: Film night}
  book:
    optional: true
    rules:
      - says: A field `title` and a button `book` add a booking at 18:00 to the chosen day, and empty the field.
        steps:
          - fill: {testid: title, value: Chess club}
          - click: {testid: book}
          - expect: {testid: booking, count: 4}
          - expect: {testid: booking, text: Chess club}
          - expect: {testid: title, value: ""}
          - click: {testid: next}
          - fill: {testid: title, value: Bell ringers}
          - click: {testid: book}
          - expect: {testid: booking, texts: [Bell ringers]}
          - expect: {testid: booking, text: "18:00"}
      - says: A blank title adds nothing.
        steps:
          - click: {testid: book}
          - expect: {testid: booking, count: 1}
  today:
    optional: true
    rules:
      - says: A button `back-to-today` shows today's month and chooses today.
        steps:
          - click: {testid: next}
          - click: {testid: back-to-today}
          - expect: {testid: month, text: March 2027}
          - expect: {testid: chosen, text: Friday 12 March}
bugs:
  muddled-day:
    kind: two causes
    report: I press a day, and the panel opens the day after it. It lists the evening before the morning, too.
    breaks: [days]
    edits:
      - file: src/Month.tsx
        find: 'onChoose(date)}'
        replace: 'onChoose(new Date(date.getFullYear(), date.getMonth(), date.getDate() + 1))}'
      - {file: src/bookings.ts, find: 'a.time.localeCompare(b.time)', replace: 'b.time.localeCompare(a.time)'}
  stuck-room:
    kind: inverted predicate
    report: I only look after the upstairs room. When I pick it, I get everybody else's bookings and none of mine.
    breaks: [rooms]
    edits:
      - {file: src/App.tsx, find: 'booking.room === room', replace: 'booking.room !== room'}
  late-start:
    kind: off by one
    report: Whenever I turn to another month, the panel skips the day that the month starts with.
    breaks: [months]
    edits:
      - {file: src/dates.ts, find: 'date.getMonth() + by, 1)', replace: 'date.getMonth() + by, 2)'}
features:
  book:
    report: People ring me to hold an evening, and I write it on my hand. Could I put it straight in the diary?
    breaks: [book]
    edits:
      - {file: src/BookingForm.tsx, delete: true}
      - {file: src/App.tsx, find: "import { BookingForm } from \"./BookingForm\";\n"}
      - file: src/App.tsx
        find: "          <BookingForm date={chosen} room={room} onBook={(booking) => setBookings([...bookings, booking])} />\n"
      - {file: src/App.tsx, find: 'const [bookings, setBookings]', replace: 'const [bookings]'}
  today:
    report: After I have looked months ahead, it takes a lot of clicking to get back to the present.
    breaks: [today]
    edits:
      - {file: src/TodayButton.tsx, delete: true}
      - {file: src/App.tsx, find: "import { TodayButton } from \"./TodayButton\";\n"}
      - {file: src/App.tsx, find: "            <TodayButton onChoose={setChosen} />\n"}
