format: 1
title: An interval timer that survives a reload
tags: ["category:page-interaction", "mode:from-scratch", "state:persistence", "difficulty:medium"]
viewports: [800x700]
rulebook: subtractive
renders:
  input/workout.json: {copy: solution/workout.json}
notes: Times are read in a pause, and away from whole seconds, so that the moments between steps do not matter.
items:
  - id: counts-down
    penalty: fatal
    journey:
      - expect: {testid: name, texts: [{equals: "Warm up"}]}
      - click: {role: button, name: Start}
      - wait: 1400
      - expect: {testid: left, texts: [{equals: "0:18"}]}
  - id: intervals
    penalty: 0.2
    journey:
      - &other
        mock:
          url: /workout.json
          json:
            id: long
            steps:
              - {name: Wait, seconds: 40, rest: true}
              - repeat: 2
                steps:
                  - {repeat: 2, steps: [{name: Pull, seconds: 900}, {name: Breathe, seconds: 20, rest: true}]}
                  - {name: Nothing, seconds: 0}
                  - {repeat: 0, steps: [{name: Never, seconds: 5}]}
                  - {name: Drink, seconds: 45, rest: true}
                  - {name: Stretch, seconds: 45, rest: true}
      - expect: {testid: place, texts: [{equals: "1 of 7"}]}
      - expect: {testid: total, texts: [{equals: "1:01:25"}]}
      - expect: {role: button, name: Skip, enabled: false}
      - click: {role: button, name: Start}
      - click: {role: button, name: Pause}
      - click: {role: button, name: Skip}
      - click: {role: button, name: Skip}
      - expect: {testid: next, texts: [{equals: "Drink"}]}
      - expect: {testid: total, texts: [{equals: "46:05"}]}
  - id: exact-time
    penalty: 0.2
    journey:
      - mock:
          url: /workout.json
          json: {id: short, steps: [{repeat: 3, steps: [{name: Pull, seconds: 2}, {name: Ease, seconds: 1, rest: true}]}]}
      - click: {role: button, name: Start}
      - wait: 650
      - click: {role: button, name: Pause}
      - wait: 1500
      - click: {role: button, name: Resume}
      - wait: 650
      - click: {role: button, name: Pause}
      - expect: {testid: left, texts: [{equals: "0:01"}], timeout: 0}
      - click: {role: button, name: Resume}
      - wait: 5050
      - click: {role: button, name: Pause}
      - expect: {testid: total, texts: [{equals: "0:02"}]}
      - expect: {testid: worked, texts: [{equals: "0:04"}]}
      - expect: {testid: next, texts: [{equals: "Finish"}]}
      - click: {role: button, name: Resume}
      - wait: 2500
      - expect: {testid: name, texts: [{equals: "Workout complete"}]}
      - expect: {testid: worked, texts: [{equals: "0:06"}]}
      - expect: {role: button, name: Back, enabled: false}
  - id: moving-about
    penalty: 0.3
    journey:
      - click: {role: button, name: Start}
      - wait: 3400
      - click: {role: button, name: Pause}
      - click: {role: button, name: Add 15 seconds}
      - expect: {testid: total, texts: [{equals: "1:12"}]}
      - click: {role: button, name: Back}
      - expect: {testid: left, texts: [{equals: "0:20"}]}
      - click: {role: button, name: Add 15 seconds}
      - click: {role: button, name: Skip}
      - click: {role: button, name: Resume}
      - wait: 3100
      - click: {role: button, name: Pause}
      - click: {role: button, name: Back}
      - expect: {testid: place, texts: [{equals: "2 of 6"}]}
      - click: {role: button, name: Add 15 seconds}
      - click: {role: button, name: Back}
      - expect: {testid: total, texts: [{equals: "1:00"}]}
      - expect: {testid: worked, texts: [{equals: "0:06"}]}
      - click: {role: button, name: Reset}
      - expect: {testid: worked, texts: [{equals: "0:00"}]}
      - expect: {role: button, name: Start}
  - id: reload
    penalty: 0.3
    journey:
      - click: {role: button, name: Start}
      - wait: 1400
      - click: {role: button, name: Add 15 seconds}
      - click: {role: button, name: Pause}
      - reload
      - expect: {testid: left, texts: [{equals: "0:34"}], timeout: 0}
      - expect: {testid: worked, texts: [{equals: "0:01"}]}
      - click: {role: button, name: Skip}
      - click: {role: button, name: Resume}
      - wait: 9000
      - reload
      - expect: {testid: name, texts: [{equals: "Paddle"}], timeout: 0}
      - expect: {testid: worked, texts: [{equals: "0:11"}]}
      - *other
      - reload
      - expect: {testid: left, texts: [{equals: "15:00"}]}
      - expect: {role: button, name: Start}
broken:
  - id: last-rest-kept-and-back-goes-too-far
    edits:
      - {file: workout.js, find: step.seconds > last.seconds, replace: step.seconds >= last.seconds}
      - {file: page.js, find: "timer.passed < BACK_GRACE", replace: "true"}
    loses: [intervals, moving-about]
  - id: rests-count-as-work
    edits: [{file: page.js, find: "if (!intervals[timer.index].rest) ", replace: ""}]
    loses: [exact-time, reload]
  - id: any-workout-resumes
    edits: [{file: page.js, find: "stored?.id === workout.id", replace: stored}]
    loses: [reload]
