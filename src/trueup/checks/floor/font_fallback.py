import re
from collections.abc import Hashable, Iterator

from trueup.browser.css_values import families
from trueup.checks.floor.fonts import Fonts
from trueup.checks.painted.causes import by_cause
from trueup.checks.painted.glyphs import painted_texts
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.geometry import Box
from trueup.text.font_pack import is_drawn_by_name

_SYSTEM = re.compile(
    r"(?i)(ui-.*|math|emoji|segoe.*|sf .*|san francisco|new york|apple .*|helvetica.*|arial.*|lucida.*|palatino.*|"
    r"book antiqua|bookman.*|avenir.*|gill sans.*|franklin gothic.*|century.*|calibri|candara|corbel|constantia|"
    r"cascadia.*|bahnschrift|sitka.*|seravek|charter|iowan old style|optima|didot|baskerville.*|garamond|futura|"
    r"hoefler text|rockwell.*|superclarendon|geneva|andale mono|ubuntu.*|cantarell|oxygen.*|droid.*|dejavu.*|"
    r"liberation.*|bitstream.*|nimbus.*|noto .*|pingfang.*|hiragino.*|microsoft .*|ms .*|meiryo.*|yu (gothic|mincho).*|"
    r"malgun gothic|sim(sun|hei)|brush script.*|copperplate.*|papyrus|marker felt|chalk.*)"
)


@check("font-fallback", version=2, severity=Severity.MINOR)
def font_fallback(capture: Capture, fonts: Fonts) -> Iterator[Finding]:
    """Text asks for a font that the page does not load, and is drawn in another. System font stacks do not count."""
    found: list[tuple[Hashable, Finding]] = []
    for text in painted_texts(capture):
        stack = families(text.element.style["font-family"])
        if not any(word.on_show for word in text.words) or not stack:
            continue
        name = stack[0]
        if name.casefold() in fonts.failed:
            why = "its @font-face file does not load"
        elif name.casefold() in fonts.absent and not is_drawn_by_name(name) and not _SYSTEM.fullmatch(name):
            why = "no @font-face gives it"
        else:
            continue
        stand_in = next((one for one in stack[1:] if is_drawn_by_name(one)), "the browser's default")
        if stand_in.casefold() == name.casefold():
            stand_in = f"an installed {name}"
        finding = Finding(
            f'asks for the font "{name}", but {why}; it falls back to {stand_in}',
            selector=text.element.selector,
            box=Box.around(word.box for word in text.words),
            expected=name,
            actual=stand_in,
        )
        found.append((name.casefold(), finding))
    yield from by_cause(found)
    for name in sorted(fonts.failed - {cause for cause, _ in found}):
        yield Finding(f'the @font-face file of "{name}" does not load', expected=name)
