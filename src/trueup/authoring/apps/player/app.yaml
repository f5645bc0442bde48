format: 1
title: Lowtide record player
industry: music
page_type: media player with a queue
brief: |
  Build the player of Lowtide, a small record label. A large drawn sleeve with the playing track and its controls stands
  beside the queue. No sound is played.
given: [src/data.json]
copy:
  - Lowtide
  - Songs for the last ferry
  - Now playing
design:
  - A large sleeve and the track's title lead the page, with the controls directly under them.
  - The queue is an even list in which the playing track is plain to see.
looks:
  dusk:
    tone: hushed and late
    brief: It should feel hushed and late, with deep plum grounds, a peach accent, round corners and serif headings.
    design:
      - The page has deep plum grounds, a peach accent, round corners and serif headings.
  sleeve:
    tone: like a printed record sleeve
    brief: >-
      It should feel like a printed record sleeve, with cream paper, a rust accent, square corners and narrow capitals.
    design:
      - The page has cream paper, a rust accent, square corners and narrow capitals.
    theme:
      font-display: '"Oswald", sans-serif'
      font-body: '"Lato", sans-serif'
      color-page: "#f3ecdd"
      color-surface: "#fbf7ee"
      color-ink: "#241f1a"
      color-muted: "#5f564a"
      color-line: "#d8ccb4"
      color-accent: "#9a3a17"
      color-on-accent: "#ffffff"
      color-soft: "#ece0c8"
      color-second: "#d3a55f"
      radius-lg: 0px
      radius-2xl: 0px
    classes: {font-display: font-display uppercase}
    edits: [{file: src/index.css, find: "    color-scheme: dark;\n"}]
  harbour:
    tone: fresh and airy
    brief: It should feel fresh and airy, with pale blue grounds, a deep teal accent, soft corners and geometric type.
    design:
      - The page has pale blue grounds, a deep teal accent, soft corners and geometric type.
    theme:
      font-display: '"Poppins", sans-serif'
      font-body: '"Nunito", sans-serif'
      color-page: "#edf4f6"
      color-surface: "#ffffff"
      color-ink: "#12272e"
      color-muted: "#47606a"
      color-line: "#cddde2"
      color-accent: "#0d6170"
      color-on-accent: "#ffffff"
      color-soft: "#d9ebef"
      color-second: "#8fc0c9"
      radius-lg: 7px
      radius-2xl: 14px
    edits: [{file: src/index.css, find: "    color-scheme: dark;\n"}]
journeys:
  queue:
    rules:
      - says: >-
          Each track in src/data.json is a row `track`, in the file's order, with its title and its length, as in
          "4:20".
        steps:
          - expect: {testid: track, texts: [Slack water, Gull song, Pilot light, Nine fathoms, Salt on glass, Lamp room, Home by dark]}
          - expect: {testid: track, nth: 1, text: "3:05"}
      - says: The playing track's title is in `playing`, and at first it is the first track.
        steps:
          - expect: {testid: playing, text: Slack water}
      - says: A row's button `pick` makes it the playing track.
        steps:
          - click: {testid: pick, within: {testid: track, text: Pilot light}}
          - expect: {testid: playing, text: Pilot light}
          - click: {testid: pick, within: {testid: track, text: Lamp room}}
          - expect: {testid: playing, text: Lamp room}
  skip:
    rules:
      - says: Buttons `next` and `previous` move one track along the queue.
        steps:
          - click: {testid: next, times: 2}
          - expect: {testid: playing, text: Pilot light}
          - click: {testid: previous}
          - expect: {testid: playing, text: Gull song}
      - says: They go round from either end of the queue to the other.
        steps:
          - click: {testid: previous, times: 2}
          - expect: {testid: playing, text: Home by dark}
          - click: {testid: next}
          - expect: {testid: playing, text: Slack water}
    cases:
      - - click: {testid: previous}
        - expect: {testid: playing, text: Home by dark}
        - click: {testid: previous}
        - expect: {testid: playing, text: Lamp room}
  remove:
    rules:
      - says: A row's button `remove` takes it out of the queue, and is disabled for the playing track.
        steps:
          - expect: {testid: remove, nth: 0, enabled: false}
          - click: {testid: remove, within: {testid: track, text: Gull song}}
          - expect: {testid: track, texts: [Slack water, Pilot light, Nine fathoms, Salt on glass, Lamp room, Home by dark]}
      - says: The length of the whole queue is in `total`, written like a track's.
        steps:
          - expect: {testid: total, text: "24:33"}
    cases:
      - - click: {testid: remove, within: {testid: track, text: Lamp room}}
        - click: {testid: remove, within: {testid: track, text: Nine fathoms}}
        - expect: {testid: track, count: 5}
        - expect: {testid: total, text: "18:43"}
  seek:
    optional: true
    rules:
      - says: >-
          A button `forward` moves the time in `elapsed` on by 60 seconds, from "0:00" and no further than the track's
          end.
        steps:
          - expect: {testid: elapsed, text: "0:00"}
          - click: {testid: forward}
          - expect: {testid: elapsed, text: "1:00"}
          - click: {testid: forward, times: 2}
          - click: {testid: forward, times: 2}
          - expect: {testid: elapsed, text: "4:12"}
      - says: Another track starts from the beginning.
        steps:
          - click: {testid: next}
          - expect: {testid: elapsed, text: "0:00"}
    cases:
      - - click: {testid: next}
        - click: {testid: forward, times: 3}
        - click: {testid: forward}
        - expect: {testid: elapsed, text: "3:05"}
  like:
    optional: true
    rules:
      - says: >-
          A button `like` likes the playing track or takes that back, and `liked` counts the liked tracks, as in "4
          liked".
        steps:
          - click: {testid: like}
          - expect: {testid: liked, text: 1 liked}
          - click: {testid: next}
          - click: {testid: like}
          - expect: {testid: liked, text: 2 liked}
          - click: {testid: like}
          - expect: {testid: liked, text: 1 liked}
  lyrics:
    optional: true
    rules:
      - says: >-
          A button `show-lyrics` shows and hides `lyrics`, which has the playing track's line and is hidden at first.
        steps:
          - expect: {testid: lyrics, visible: false}
          - click: {testid: show-lyrics}
          - expect: {testid: lyrics, text: The tide forgets}
          - click: {testid: next}
          - expect: {testid: lyrics, text: White wings}
          - click: {testid: show-lyrics}
          - expect: {testid: lyrics, visible: false}
bugs:
  wrong-removal:
    kind: two causes
    report: >-
      I dropped one song from the queue and all the ones after it went too. The running time at the top never looks
      right either.
    breaks: [remove]
    edits:
      - file: src/App.tsx
        find: 'queue.filter((one) => one !== track)'
        replace: 'queue.slice(0, queue.indexOf(track))'
      - {file: src/Queue.tsx, find: 'sum + track.seconds, 0', replace: 'sum + track.seconds, queue.length'}
  dead-end:
    kind: missing wrap
    report: I wanted the closing song, so I went backwards from the opening one. Nothing happened.
    breaks: [skip]
    edits:
      - file: src/tracks.ts
        find: '(at + by + queue.length) % queue.length'
        replace: 'Math.max(0, at + by) % queue.length'
  overrun:
    kind: missing limit
    report: I kept jumping ahead, and the clock ran on well past the end of the song.
    breaks: [seek]
    edits:
      - {file: src/NowPlaying.tsx, find: 'Math.min(elapsed + JUMP, track.seconds)', replace: 'elapsed + JUMP'}
features:
  like:
    report: I would like to mark the songs that I love, and see how many there are.
    breaks: [like]
    edits:
      - {file: src/Like.tsx, delete: true}
      - {file: src/App.tsx, find: "import { Like } from \"./Like\";\n"}
      - {file: src/App.tsx, find: "            <Like title={playing.title} />\n"}
  lyrics:
    report: I can never make out the words. Could the player show them?
    breaks: [lyrics]
    edits:
      - {file: src/Lyrics.tsx, delete: true}
      - {file: src/App.tsx, find: "import { Lyrics } from \"./Lyrics\";\n"}
      - {file: src/App.tsx, find: "            <Lyrics line={playing.line} />\n"}
