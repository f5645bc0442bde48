format: 1
title: Name badges that print on both sides
tags: ["category:visual-design", "mode:from-scratch", "state:none", "difficulty:medium"]
viewports: [900x900]
rulebook: subtractive
renders:
  input/people.csv: {copy: solution/people.csv}
items:
  - id: has-badges
    penalty: fatal
    checks:
      - elements: {expect: [{css: "[data-front]", count: 3}, {testid: given, text: Cornelius}]}
  - id: people
    penalty: 0.2
    steps: &printed
      - mock:
          url: /people.csv
          content_type: text/csv
          body: "\uFEFFgiven,family,status,email,workshops,role\r\n\
            Zed,van der Berg,,zed@example.com,Moss; Ferns,Speaker\r\n\
            Wilhelmina-Jo,Éclair,,wil@example.com,,press\r\n\
            \"Jo \"\"JJ\"\"\",\"Fox, Jr\",,jo@example.com,,guest\r\n\
            Ina,Dean,cancelled,ina@example.com,,speaker\r\n\
            Gone,Able,,gone@example.com,,guest\r\n\
            Maria Magdalena,Van Zyl,,mm@example.com,,guest\r\n\
            Cato,,,cato@example.com,,guest\r\n\
            Al,Dean,,al@example.com,,guest\r\n\
            Anastasia Konstantina,Young,,ak@example.com,,guest\r\n\
            ,,, ZED@example.com ,Bees;Moss,CREW\r\n\
            ,,confirmed,ina@example.com,,guest\r\n\
            ,,cancelled,gone@example.com,,guest\r\n\
            Max,de Wit,,max@example.com,,guest\r\n"
      - emulate: {media: print}
    checks:
      - elements:
          expect:
            - order:
                - {css: "[data-front='zed@example.com']"}
                - {css: "[data-front='cato@example.com']"}
                - {css: "[data-front='al@example.com']"}
                - {css: "[data-front='ina@example.com']"}
                - {css: "[data-front='wil@example.com']"}
                - {css: "[data-front='jo@example.com']"}
                - {css: "[data-front='mm@example.com']"}
                - {css: "[data-front='max@example.com']"}
                - {css: "[data-front='ak@example.com']"}
            - {testid: given, text: 'Jo "JJ"'}
            - {css: "[data-front]", count: 9}
            - css: "[data-back='zed@example.com'] [data-testid=workshops]"
              texts: [{equals: "Bees, Ferns, Moss"}]
            - {css: "[data-back='al@example.com'] [data-testid=workshops]", texts: [{equals: "No workshops"}]}
  - id: sheets
    penalty: 0.2
    steps: *printed
    checks:
      - source-pattern: {files: "*.{html,css,js}", require: ['(?i)@page\s*\{[^}]*size:\s*(portrait\s+)?(A4|210mm\s+297mm)']}
      - elements:
          expect:
            - {testid: sheet, count: 4, box: {x: 0, width: 793.7, height: 1122.5, tolerance: 2}}
            - {testid: summary, count: 0}
            - {css: "[data-front='zed@example.com']", box: {x: 56.7, y: 107.7, width: 340.2, height: 226.8, tolerance: 2}}
            - {css: "[data-front='jo@example.com']", box: {x: 396.9, y: 561.3, width: 340.2, height: 226.8, tolerance: 2}}
            - {css: "[data-front='ak@example.com']", box: {x: 56.7, y: 2352.8, width: 340.2, height: 226.8, tolerance: 2}}
  - id: backs
    penalty: 0.2
    steps: *printed
    checks:
      - elements:
          expect:
            - {css: "[data-back='zed@example.com']", box: {x: 396.9, y: 1230.2, width: 340.2, height: 226.8, tolerance: 2}}
            - {css: "[data-back='jo@example.com']", box: {x: 56.7, y: 1683.8, width: 340.2, height: 226.8, tolerance: 2}}
            - {css: "[data-back='ak@example.com']", box: {x: 396.9, y: 3475.3, width: 340.2, height: 226.8, tolerance: 2}}
  - id: fronts
    penalty: 0.3
    steps: *printed
    checks:
      - elements:
          expect:
            - {testid: given, text: Zed, style: {font-family: Poppins, font-weight: bold, font-size: 48px}}
            - {testid: given, text: Wilhelmina-Jo, style: {font-size: 37.33px}}
            - {testid: given, text: Maria Magdalena, style: {font-size: 29.33px}}
            - {testid: given, text: Anastasia, style: {font-size: 21.33px}}
            - {testid: family, text: "Fox, Jr", style: {font-size: 21.33px}}
            - css: "[data-front='zed@example.com'] [data-testid=band]"
              text: Crew
              style: {background-color: "#b3261e", color: "#ffffff"}
              box: {width: 340.2, height: 45.4, bottom: 334.5, tolerance: 2}
            - {css: "[data-front='ina@example.com'] [data-testid=band]", text: Speaker, style: {background-color: "#ffc933", color: "#000000"}}
            - {css: "[data-front='wil@example.com'] [data-testid=band]", text: Guest, style: {background-color: "#1d4e89"}}
  - id: on-screen
    penalty: 0.1
    checks:
      - elements:
          expect:
            - {testid: summary, texts: [{equals: "3 badges, 2 sides"}]}
      - overlap
      - text-overflow
  - id: emblem
    penalty: 0.1
    judge: Each badge's front says Field Notes beside a drawn emblem, and the person's given name is its most prominent text.
broken:
  - id: backs-not-mirrored-and-one-name-size
    edits:
      - {file: page.js, find: 2 - (index % 2), replace: 1 + (index % 2)}
      - {file: page.js, find: "[36, 28, 22, 16]", replace: "[16]"}
    loses: [backs, fronts]
  - id: particles-sorted
    edits: [{file: people.js, find: van|von|de|der, replace: von}]
    loses: [people, sheets, backs, fronts]
  - id: sheets-for-sides
    edits: [{file: page.js, find: main.children.length, replace: main.children.length / 2}]
    loses: [on-screen]
