format: 1
title: Fernwire account settings
industry: software
page_type: settings page with side navigation
brief: |
  Build the account settings of Fernwire, a newsletter service. Navigation runs down the left side, and each section is
  a set of ruled rows, with a label and a hint on the left and the control on the right.
given: [src/data.json]
copy:
  - Fernwire
  - Account settings
  - Display name
design:
  - The side navigation is distinct from the form, and its current section is plain to see.
  - Labels, hints and controls line up in ruled rows, and one main button ends the form.
looks:
  fern:
    tone: clean and dependable
    brief: >-
      It should feel clean and dependable, with white and pale green grounds, a forest accent, soft corners and plain
      type.
    design:
      - The page has white and pale green grounds, a forest accent, soft corners and plain type.
  slate:
    tone: dark and technical
    brief: >-
      It should feel dark and technical, with slate grounds, a lavender accent, tight corners and monospaced headings.
    design:
      - The page has slate grounds, a lavender accent, tight corners and monospaced headings.
    theme:
      font-display: '"JetBrains Mono", monospace'
      font-body: '"Roboto", sans-serif'
      color-page: "#15171f"
      color-surface: "#1e212c"
      color-ink: "#eceef6"
      color-muted: "#a9aec2"
      color-line: "#373c4f"
      color-accent: "#b7b1f7"
      color-on-accent: "#15171f"
      color-soft: "#272b3a"
      radius-lg: 2px
      radius-2xl: 4px
    edits: [{file: src/index.css, find: "  body {", replace: "  body {\n    color-scheme: dark;"}]
  stationer:
    tone: like good stationery
    brief: It should feel like good stationery, with ivory grounds, an oxblood accent, square corners and serif type.
    design:
      - The page has ivory grounds, an oxblood accent, square corners and serif type.
    theme:
      font-display: '"Playfair Display", serif'
      font-body: '"PT Serif", serif'
      color-page: "#f9f5ec"
      color-surface: "#fffdf8"
      color-ink: "#2a211d"
      color-muted: "#63574f"
      color-line: "#e0d6c3"
      color-accent: "#802a2a"
      color-on-accent: "#ffffff"
      color-soft: "#f0e7d6"
      radius-lg: 0px
      radius-2xl: 0px
journeys:
  sections:
    rules:
      - says: >-
          Buttons `section` ("Profile", "Emails", "Devices") each show one section, whose name is in `heading`, with
          Profile first.
        steps:
          - expect: {testid: heading, text: Profile}
          - click: {testid: section, text: Emails}
          - expect: {testid: heading, text: Emails}
          - expect: {testid: name, visible: false}
          - click: {testid: section, text: Devices}
          - expect: {testid: heading, text: Devices}
          - click: {testid: section, text: Profile}
          - expect: {testid: heading, text: Profile}
  profile:
    rules:
      - says: Profile has a field `name`, which starts with the name in src/data.json.
        steps:
          - expect: {testid: name, value: Maren Holt}
      - says: Its button `save` is disabled while the field is blank or holds the saved name.
        steps:
          - expect: {testid: save, enabled: false}
          - fill: {testid: name, value: "  "}
          - expect: {testid: save, enabled: false}
      - says: The navigation shows the saved name in `signed-in`, which changes only on saving.
        steps:
          - fill: {testid: name, value: Ola Brandt}
          - expect: {testid: signed-in, text: Maren Holt}
          - click: {testid: save}
          - expect: {testid: signed-in, text: Ola Brandt}
          - expect: {testid: save, enabled: false}
    cases:
      - - fill: {testid: name, value: Tam Reyes}
        - click: {testid: save}
        - expect: {testid: signed-in, text: Tam Reyes}
        - fill: {testid: name, value: " "}
        - expect: {testid: save, enabled: false}
  emails:
    optional: true
    rules:
      - says: >-
          Emails has a row `notice` for each of the data's notices, with a checkbox `receive` that starts as the data
          says.
        steps:
          - click: {testid: section, text: Emails}
          - expect: {testid: notice, texts: [New readers, Replies, Weekly figures, Product news]}
          - expect: {testid: receive, within: {testid: notice, text: Replies}, checked: true}
      - says: The ticked ones are counted in `receiving`, as in "1 of 4".
        steps:
          - check: {testid: receive, within: {testid: notice, text: Product news}}
          - expect: {testid: receiving, text: 3 of 4}
          - uncheck: {testid: receive, within: {testid: notice, text: Replies}}
          - expect: {testid: receiving, text: 2 of 4}
      - says: They are kept while another section is shown.
        steps:
          - click: {testid: section, text: Profile}
          - click: {testid: section, text: Emails}
          - expect: {testid: receive, within: {testid: notice, text: Replies}, checked: false}
    cases:
      - - click: {testid: section, text: Emails}
        - uncheck: {testid: receive, within: {testid: notice, text: New readers}}
        - expect: {testid: receiving, text: 1 of 4}
  devices:
    optional: true
    rules:
      - says: Devices has a row `device` for each of the data's devices, whose button `sign-out` removes it.
        steps:
          - click: {testid: section, text: Devices}
          - click: {testid: sign-out, within: {testid: device, text: Kitchen tablet}}
          - expect: {testid: device, texts: [Studio laptop, Pocket phone, Library computer]}
      - says: The button of the current device is disabled.
        steps:
          - expect: {testid: sign-out, within: {testid: device, text: Studio laptop}, enabled: false}
    cases:
      - - click: {testid: section, text: Devices}
        - click: {testid: sign-out, within: {testid: device, text: Library computer}}
        - click: {testid: sign-out, within: {testid: device, text: Pocket phone}}
        - expect: {testid: device, texts: [Studio laptop, Kitchen tablet]}
  address:
    optional: true
    rules:
      - says: >-
          Profile has a field `handle`, and `address` shows it as one types, in lower case with hyphens for spaces, as
          in "fernwire.example/my-page".
        steps:
          - fill: {testid: handle, value: Moss Notes}
          - expect: {testid: address, text: fernwire.example/moss-notes}
          - fill: {testid: handle, value: A Long Walk}
          - expect: {testid: address, text: fernwire.example/a-long-walk}
  discard:
    optional: true
    rules:
      - says: A button `discard` in Profile puts the saved name back in its field.
        steps:
          - fill: {testid: name, value: Nobody}
          - click: {testid: discard}
          - expect: {testid: name, value: Maren Holt}
bugs:
  unsaved-name:
    kind: two causes
    report: >-
      I changed my name and saved, and the side bar still has the old one. It also lets me save a name that is only
      spaces.
    breaks: [profile]
    edits:
      - {file: src/App.tsx, find: "{name}\n", replace: "{data.name}\n"}
      - {file: src/Profile.tsx, find: '!draft.trim()', replace: '!draft'}
  cannot-unsubscribe:
    kind: one-way toggle
    report: I can ask for more of your emails, but the ticks will not come off again.
    breaks: [emails]
    edits:
      - {file: src/App.tsx, find: 'on: !one.on', replace: 'on: true'}
  wrong-device:
    kind: wrong key
    report: I signed out of one device, and another one in the same town vanished along with it.
    breaks: [devices]
    edits:
      - {file: src/App.tsx, find: 'one.name !== device.name', replace: 'one.place !== device.place'}
features:
  address:
    report: I would like to choose the address of my page, and see what it will be while I type.
    breaks: [address]
    edits:
      - {file: src/Address.tsx, delete: true}
      - {file: src/Profile.tsx, find: "import { Address } from \"./Address\";\n"}
      - {file: src/Profile.tsx, find: "      <Address />\n"}
  discard:
    report: I started to change my name and thought better of it. Now I cannot remember how it was spelt.
    breaks: [discard]
    edits:
      - {file: src/Discard.tsx, delete: true}
      - {file: src/Profile.tsx, find: "import { Discard } from \"./Discard\";\n"}
      - {file: src/Profile.tsx, find: "        <Discard onDiscard={() => setDraft(name)} />\n"}
