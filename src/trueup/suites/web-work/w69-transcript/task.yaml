format: 1
title: Subtitles as a transcript that can be searched
tags: ["category:document-conversion", "mode:conversion", "state:light", "difficulty:medium"]
viewports: [900x700]
rulebook: subtractive
renders:
  input/talk.vtt: {copy: solution/talk.vtt}
items:
  - id: converted
    penalty: fatal
    checks:
      - elements:
          expect:
            - {testid: words, text: Tonight we talk about bees}
            - {testid: speaker, text: Mara Lind}
  - id: words
    penalty: 0.3
    steps:
      - &other
        mock:
          url: /talk.vtt
          content_type: text/vtt
          body: "WEBVTT - tide talk\r\n\r\nSTYLE\r\n::cue { color: red }\r\n\r\n\
            00:03.900 --> 00:05.000\r\nIs it on?\r\n\r\n\
            late\r\n01:00:02.000 --> 01:00:04.000\r\nNo.\r\n<v Ana>No.\r\n\r\n\
            00:06.000 --> 00:08.000 line:0\r\n<v.loud Ana>The <c.blue>éb</c>b is [cough] un-\r\n\r\n\
            00:08.000 --> 00:09.000\r\nThe ébb is un-\r\nusual in mid-\r\n\r\n\
            NOTE check this\r\nwith Ana\r\n\r\n\
            00:15.000 --> 00:16.100\r\nMay: &lt;b&gt;2&nbsp;m &amp;lt; <00:15.500>(a+b).\r\n\r\n\
            00:16.500 --> 00:17.900\r\n[waves]\r\n\r\n\
            00:18.100 --> 00:19.000\r\nEbb, ebb.\r\n\r\n\
            00:19.500 --> 00:20.000\r\nEbb, ebb.\r\n\r\n\
            59:58.000 --> 59:59.000\r\n<v Ben>[laughs]\r\n"
    checks:
      - elements:
          expect:
            - testid: words
              texts:
                - {equals: "Is it on?"}
                - {equals: "The ébb is unusual in mid- May: <b>2 m &lt; (a+b)."}
                - {equals: "Ebb, ebb. Ebb, ebb."}
                - {equals: "No."}
                - {equals: "No."}
  - id: speakers-and-times
    penalty: 0.2
    steps: [*other]
    checks:
      - elements:
          expect:
            - testid: speaker
              texts: [{equals: "Unknown"}, {equals: "Ana"}, {equals: "Ana"}, {equals: "Ben"}, {equals: "Ana"}]
            - testid: time
              texts: [{equals: "0:03"}, {equals: "0:06"}, {equals: "0:18"}, {equals: "1:00:02"}, {equals: "1:00:02"}]
  - id: search
    penalty: 0.2
    journey:
      - *other
      - fill: {label: Search, value: " ÈBB "}
      - expect: {testid: found, texts: [{equals: "5 matches"}]}
      - expect:
          css: "[data-testid=words] mark"
          texts: [{equals: "ébb"}, {equals: "Ebb"}, {equals: "ebb"}, {equals: "Ebb"}, {equals: "ebb"}]
      - fill: {label: Search, value: "&lt; (a+"}
      - expect: {testid: found, texts: [{equals: "1 match"}]}
      - expect: {testid: words, text: "<b>2 m &lt; (a+b)."}
      - fill: {label: Search, value: ebb. ebb}
      - expect: {testid: found, texts: [{equals: "1 match"}]}
      - fill: {label: Search, value: " "}
      - expect: {css: "mark", count: 0}
  - id: go-to-time
    penalty: 0.2
    journey:
      - fill: {label: Go to time, value: "0:10"}
      - press: Enter
      - expect: {css: "[aria-current=true] [data-testid=time]", texts: [{equals: "0:10"}]}
      - fill: {label: Go to time, value: "0:75"}
      - press: Enter
      - expect: {text: That is not a time}
      - fill: {label: Search, value: bees}
      - expect: {css: "[aria-current=true] [data-testid=time]", texts: [{equals: "0:10"}]}
      - fill: {label: Go to time, value: "1:00:00"}
      - press: Enter
      - expect: {css: "[aria-current=true] [data-testid=time]", texts: [{equals: "1:05"}]}
      - fill: {label: Go to time, value: "0:00"}
      - press: Enter
      - expect: {css: "[aria-current=true] [data-testid=time]", texts: [{equals: "0:01"}]}
  - id: sound-page
    penalty: 0.1
    checks: [overlap, contrast, console-errors]
broken:
  - id: pause-must-be-longer
    edits: [{file: subtitles.js, find: ">= PAUSE", replace: "> PAUSE"}]
    loses: [words, speakers-and-times]
  - id: untrimmed-search-and-any-seconds
    edits:
      - {file: page.js, find: value.trim().normalize(), replace: value.normalize()}
      - {file: page.js, find: "[0-5]", replace: "[0-9]"}
    loses: [search, go-to-time]
  - id: faint
    edits: [{file: styles.css, append: "p { color: #ddd; }"}]
    loses: [sound-page]
