format: 1
title: A wiki export as web pages
tags: ["category:document-conversion", "mode:conversion", "state:none", "difficulty:medium"]
viewports: [1000x800]
rulebook: subtractive
renders:
  input/export.wiki: {copy: solution/export.wiki}
items:
  - id: converted
    penalty: fatal
    checks:
      - elements:
          expect:
            - {css: "h1", texts: [{equals: "Ellerby"}]}
            - {css: h2, text: Sights}
            - {testid: text, text: is a village on the river Wend}
  - id: templates
    penalty: 0.3
    route: &route /?page=the_weir
    steps: &other
      - mock:
          url: /export.wiki
          content_type: text/plain
          body: |
            @@ Start
            Nothing.
            @@ The weir
            #REDIRECT [[weir]]
            @@ Weir
            #REDIRECT [[Great_weir]]
            @@ Great weir
            Alpha {{span| to = {{Year|1900}} |[[Eel trap|traps]]|note=}}
            and {{Span|{{Year|1=a=b}}}} and {{Year}} {{Nope|x}}.

            Beta <nowiki>{{Year|1}} ''x'' [[y]] <!-- kept --></nowiki><!-- gone <nowiki> --> <b>raw</b> {{Year|<nowiki>a|b</nowiki>}}
            == The ''old'' gate ==
            Gamma<ref name="b"/> one<ref>Plain [[eel trap]]</ref> two<ref name="b">By ''Ann''</ref>{{Cite|Bo}}
            # First
            #* Bullet
            #*# Deep
            ## Count
            # Second
            * Apart
            === The old gate ===
            Delta [[eel trap]]s, [[the weir|here]], [[Eel Trap]] and '''''both''''', '''bold ''mixed'' end''', Ann's.
            @@ Eel trap
            Wicker.
            @@ Template:Year
            AD {{{1}}}<!-- {{{2}}} -->
            @@ Template:Span
            ({{{1}}} to {{{to|{{Year|now}}}}}/{{{note|none}}})
            @@ Template:Cite
            <ref>Told by {{{1}}}</ref>
    checks:
      - elements:
          expect:
            - {css: p, text: "Alpha (traps to AD 1900/) and (AD a=b to AD now/none) and AD {{{1}}} [no template].", exact: true}
  - id: literal-text
    penalty: 0.2
    route: *route
    steps: *other
    checks:
      - elements:
          expect:
            - {css: p, text: "Beta {{Year|1}} ''x'' [[y]] <!-- kept --> <b>raw</b> AD a|b", exact: true}
  - id: blocks
    penalty: 0.2
    route: *route
    steps: *other
    checks:
      - elements:
          expect:
            - css: "h2#The_old_gate, h3#The_old_gate_2"
              texts: [{equals: "The old gate"}, {equals: "The old gate"}]
            - {css: "[data-testid=text] ol > li > ul > li > ol > li", texts: [{equals: "Deep"}]}
            - {css: "[data-testid=text] ol > li > ul + ol > li", texts: [{equals: "Count"}]}
            - {css: "[data-testid=text] ol:not(li ol) > li", texts: ["First", {equals: "Second"}]}
            - {css: "[data-testid=text] ul:not(li ul) > li", texts: [{equals: "Apart"}]}
            - css: "[data-testid=text] :is(strong em, em strong)"
              texts: [{equals: "both"}, {equals: "mixed"}]
            - {css: p, text: "and both, bold mixed end, Ann's."}
  - id: links
    penalty: 0.2
    route: *route
    steps: *other
    checks:
      - elements:
          expect:
            - {css: "h1", texts: [{equals: "Great weir"}]}
            - css: "[data-testid=text] a[href$='?page=Eel_trap']"
              texts: [{equals: "traps"}, {equals: "eel traps"}]
            - {css: "[data-testid=text] a[href$='?page=Great_weir']", texts: [{equals: "here"}]}
            - {testid: missing, texts: [{equals: "Eel Trap"}]}
  - id: notes
    penalty: 0.2
    route: *route
    steps: *other
    checks:
      - elements:
          expect:
            - css: "[data-testid=text] a[href^='#note-']"
              texts: [{equals: "[1]"}, {equals: "[2]"}, {equals: "[1]"}, {equals: "[3]"}]
            - {testid: note, texts: ["By Ann", "Plain eel trap", "Told by Bo"]}
            - {css: "#note-1 em", texts: [{equals: "Ann"}]}
broken:
  - id: empty-argument-takes-the-default
    edits: [{file: wiki.js, find: "given.get(name.trim()) ??", replace: "given.get(name.trim()) ||"}]
    loses: [templates]
  - id: literals-not-protected-and-notes-mixed-up
    edits:
      - {file: wiki.js, find: this.protect(literal), replace: literal}
      - {file: page.js, find: "notes[index].text ??= text", replace: "notes.at(-1).text = text"}
    loses: [literal-text, links, notes]
  - id: repeated-heading-ids
    edits: [{file: page.js, find: headings.push(id);, replace: ""}]
    loses: [blocks]
