"""Every kind of step, on one page. A step paired with some words must fail, with those words in its finding."""

from pathlib import Path

import pytest
from support.pages import SMALL, source_of

from trueup.browser.loop import pool, run
from trueup.browser.source import Setup
from trueup.journeys.runner import Player
from trueup.journeys.steps import Step
from trueup.storage.yaml_files import YamlFile

CASES = """
only what can be seen matches:
  - expect: {text: Faded out, visible: false}
  - expect: {text: For readers, visible: false}
  - expect: {text: Off the page, visible: false}
  - expect: {text: Folded away, visible: false}
  - expect: {text: Under slide, visible: false}
  - expect: {text: Your cart, visible: false}
  - expect: {text: Within 30 days, visible: false}
  - expect: {text: Top slide}
  - expect: {text: In a scroller, in_view: false}
  - expect: {text: PLANS, exact: true}
  - [expect: {text: Faded out, timeout: 0}, "it is in the page, but cannot be seen"]
  - [expect: {text: Top slide, visible: false, timeout: 0}, is visible]
a miss says what is there instead:
  - [expect: {role: button, name: Sane, timeout: 0}, the nearest are "Save"]
  - [expect: {role: tab, name: Yearly, timeout: 0}, '"Yearly" is there as switch']
  - [expect: {css: li, nth: 7, timeout: 0}, without nth there are 3]
  - [expect: {css: li, nth: 1, text: $900, timeout: 0}, 'there is only "$1,200"']
  - [expect: {css: li, within: {role: table}, timeout: 0}, "nor does anything match {role: table}"]
a whole name wins over a part:
  - click: {role: button, name: Save}
  - expect: {text: saved one}
  - click: {any: [{role: link, name: Save all}, {text: Save all}]}
  - expect: {text: saved all}
  - [click: {text: Locked}, is disabled]
checkboxes and switches are ticked, even when drawn by their label:
  - check: {label: Newsletter}
  - check: {label: Newsletter}
  - expect: {role: checkbox, checked: true}
  - uncheck: {text: Newsletter}
  - [expect: {role: checkbox, checked: true, timeout: 0}, checked is false]
  - check: {role: switch, name: Yearly}
  - [check: {role: switch, name: Stuck}, is still not checked]
native and custom lists are chosen from:
  - select: {label: Size, option: Large}
  - expect: {label: Size, value: Large}
  - expect: {css: output, text: l, exact: true}
  - [select: {label: Size, option: Huge}, 'it offers "Small", "Large"']
  - select: {label: Role, option: Admin}
  - expect: {css: output, text: admin}
a mock endpoint gets the form:
  - mock: {url: /api/contact, method: POST, json: {ok: true}}
  - fill: {label: Day, value: 2025-03-14}
  - fill: {label: Email, value: old}
  - fill: {label: Email, value: ada@example.com}
  - expect: {label: Email, focused: true, description: never share, attribute: {aria-invalid: false, name: email}}
  - [expect: {request: {url: /api/contact}, timeout: 0}, no request went to /api/contact]
  - press: Enter
  - expect: {css: output, text: sent}
  - expect: {request: {url: /api/*, method: post, count: 1, body: {email: ada@example.com, children: 2025-03-14}}}
  - [expect: {request: {url: /api/contact, body: {email: bo}}, timeout: 0}, '"email": "ada@example.com"']
  - mock: {url: /api/contact, status: 500}
  - press: Enter
  - expect: {css: output, text: refused}
  - emulate: {offline: true}
  - press: Enter
  - expect: {css: output, text: offline}
  - emulate: {offline: false}
  - [fill: {text: Top slide, value: x}, is not a text field]
styles are compared as values:
  - expect: {role: heading, style: {font-size: 2rem, color: red, font-weight: bold, font-family: arial}}
  - expect: {role: heading, style: {color: "#fa0505"}, delta_e: 3}
  - [expect: {role: heading, style: {color: "#c00"}, timeout: 0}, "color is #ff0000; expected #c00"]
  - expect: {css: .lead, pseudo: "::first-letter", style: {float: left}, spans: 4}
  - expect: {css: .grid, tracks: 6}
  - expect: {css: .grid p, columns: 3}
  - expect: {css: "#turned", transform: {scale: 1.5, rotate: 30}}
  - [expect: {css: "#turned", transform: {rotate: 20}, timeout: 0}, rotate is 30]
lists have a count, texts and an order:
  - expect: {role: listitem, count: 3, texts: ["900", "1,200", {matches: '0{3}'}], sorted: ascending}
  - [expect: {role: listitem, sorted: descending, timeout: 0}, 'has "$1,200" after "$900"']
  - [expect: {role: listitem, count: {min: 4}, timeout: 0}, "3 match {role: listitem}"]
  - expect: {order: [Plans, Lead story, {text: Side, exact: true}, The end]}
  - [expect: {order: [The end, Plans], timeout: 0}, comes before]
a hover changes the picture:
  - scroll: {text: Hover card}
  - remember: {text: Hover card, as: plain}
  - expect: {text: Hover card, same_as: plain}
  - [expect: {text: Hover card, changed_from: plain, timeout: 0}, has not changed]
  - hover: {text: Hover card}
  - expect: {text: Hover card, changed_from: plain, style: {background-color: "#16a34a"}, timeout: 0}
transitions are timed, whether by CSS or by script:
  - click: {role: button, name: Cart}
  - expect: {text: Your cart, transition: {duration: 300, from: right, easing: ease-out, property: translate}}
  - [expect: {text: Your cart, transition: {duration: 500}}, duration is 300 ms]
  - [expect: {text: Your cart, transition: {from: left}}, comes from is right]
  - click: {role: button, name: Script}
  - expect: {text: By script, transition: {duration: 400, from: right}}
  - click: {text: Refunds}
  - expect: {text: Refunds, expanded: true}
  - [expect: {text: Within 30 days, transition: {duration: 300}}, changes at once]
css animations and timers share the journey's clock:
  - click: {role: button, name: Notify}
  - wait: 2s
  - expect: {text: Toast, timeout: 0}
  - wait: 1s
  - expect: {text: Toast, visible: false, timeout: 0}
  - expect: {text: Slide 0, timeout: 13000}
  - expect: {text: Slide 1, timeout: 5000}
  - expect: {text: Slide 2, after: {about: 4000, tolerance: 300}}
  - [expect: {text: Slide 0, after: 5000}, the time it takes is 4]
  - [expect: {text: Slide 1, after: 1000}, after 1100 ms]
a modal traps the focus and takes the clicks:
  - click: {role: button, name: Edit}
  - expect: {css: dialog, focus_trap: true}
  - click: {role: button, name: Save}
  - expect: {text: saved in modal}
  - [click: {role: button, name: Store}, "is covered by #modal"]
  - press: Esc
  - focus: {role: button, name: Inside}
  - [expect: {role: dialog, focus_trap: true}, lets the focus out]
storage and downloads are seen:
  - [expect: {storage: {value: dark}, timeout: 0}, the storage is empty]
  - click: {text: Store}
  - expect: {storage: {area: local, key: theme, value: dark}}
  - expect: {storage: {area: cookie, key: seen}}
  - click: {text: Export}
  - expect: {download: {name: users.csv, text: Ada}}
dragging resizes and drops:
  - remember: {css: "#column", as: narrow, what: text}
  - drag: {css: "#column", grip: right, by: [80, 0]}
  - expect: {css: "#column", box: {since: narrow, width: 80}}
  - [expect: {css: "#column", box: {width: 100}, timeout: 0}, width is 180 px]
  - drag: {text: Card, exact: true, to: {text: Bin}}
  - expect: {text: dropped}
shadow roots and frames are reached:
  - click: {role: button, name: In shadow}
  - expect: {css: output, text: shadow}
  - click: {role: button, name: Framed}
  - expect: {text: Framed done}
the page scrolls:
  - scroll: {to: bottom}
  - expect: {text: The end, in_view: true, timeout: 0}
  - wheel: {by: [0, -5000]}
  - expect: {role: heading, in_view: true, timeout: 0}
  - click: {role: heading}
  - press: End
  - expect: {text: The end, in_view: true, timeout: 0}
  - press: Home
a function of the page is called:
  - call: {function: hud.update, args: [{health: 40}], returns: {health: 40}}
  - [call: {function: hud.update, args: [{health: 1}], returns: {health: 2}}, what hud.update returns]
  - [call: {function: hud.reset}, is not a function of the page]
  - [call: {function: hud.update}, threw TypeError]
the scheme and the size change:
  - emulate: {color_scheme: dark}
  - expect: {css: body, style: {background-color: "#111"}}
  - resize: 400x600
  - expect: {text: Only when wide, visible: false}
  - resize: 800x600
routes are followed, and components compared across them:
  - remember: {role: navigation, as: nav, what: markup}
  - remember: {role: heading, as: heading, what: text}
  - click: {at: [10, 8]}
  - expect: {url: /about, timeout: 0}
  - click: {role: link, name: Other page}
  - expect: {url: /other, title: Other, timeout: 0}
  - expect: {role: navigation, same_as: nav}
  - [expect: {role: heading, same_as: heading, timeout: 0}, 'it has "Other" for "PLANS"']
  - [expect: {url: /, timeout: 0}, the address is "/other.html"]
  - back
  - expect: {title: Showcase}
  - reload
  - expect: {storage: {value: dark}}
  - [goto: /missing.html, status 404]
  - goto: /other
  - expect: {role: heading, name: Other}
"""
OTHER = (
    '<title>Other</title><nav><a href="#/about">About</a> <a class=on href="/other.html">Other page</a></nav><h1>Other'
)
GROUPS = {
    name: [(case, None) if not isinstance(case, list) else tuple(case) for case in cases]
    for name, cases in YamlFile(CASES, "cases").data.items()
}


@pytest.fixture(scope="module")
def findings():
    async def work(tab):
        player = await Player.on(tab, sweeps=False)
        return {
            name: [await player.take(Step.model_validate(step)) for step, _ in cases] for name, cases in GROUPS.items()
        }

    source = source_of(Path(__file__).with_name("showcase.html").read_text(), {"other.html": OTHER})
    return run(pool().visit(source, Setup(SMALL), work, seconds=300))


@pytest.mark.parametrize("behaviour", GROUPS)
def test_steps(findings, behaviour):
    for (step, words), finding in zip(GROUPS[behaviour], findings[behaviour], strict=True):
        if words is None:
            assert finding is None, finding.message
        else:
            assert finding is not None, f"{step} should fail"
            assert words in finding.message
