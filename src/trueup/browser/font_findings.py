"""Findings for text that was not drawn in the font that the page asks for."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from trueup.browser.css_values import families
from trueup.browser.fontconfig import hidden_families, own_families
from trueup.browser.web_fonts import pack_names
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity

_GENERICS = {"sans-serif", "serif", "monospace", "system-ui", "cursive", "fantasy"}
_FATES = {"missing": "is missing", "blocked": "is on a blocked host", "stalled": "never arrived"}


def is_blocked_font(finding: Finding) -> bool:
    """Whether it reports a blocked host from which the page needs a font."""
    return finding.check == "external-requests" and finding.expected == "font"


def lost_fonts(capture: Capture) -> Iterator[Finding]:
    """One finding for each `@font-face` family of which no file loaded."""
    files = ", ".join(
        f"{PurePosixPath(urlsplit(request.url).path).name} {_FATES.get(request.outcome, 'does not load')}"
        for request in capture.requests
        if request.resource == "font" and request.outcome != "ok"
    )
    for family in sorted(name for name, is_loaded in capture.web_fonts.items() if not is_loaded):
        message = f'the font "{family}" did not load ({files or "its file is no font"}), so its text is in a fallback'
        yield Finding(message, "font-fallback", Severity.MINOR, str(capture.viewport), expected=family)


def swapped_fonts(capture: Capture) -> Iterator[Finding]:
    """One finding for each installed font that the page asks for, and that the rig draws in another."""
    names, own = pack_names(), own_families()
    served = {name.lower() for name, is_loaded in capture.web_fonts.items() if is_loaded}
    selectors = {capture.elements[text.element].style["font-family"]: text.element for text in reversed(capture.texts)}
    found: dict[str, Finding] = {}
    for stack, element in selectors.items():
        asked = families(stack)
        for place, name in enumerate(asked):
            if name.lower() in served | own | _GENERICS:
                break
            if name.lower() in hidden_families():
                drawn = next(filter(None, (_drawn_for(one, names, served) for one in asked[place:])), names["serif"])
                message = (
                    f'the system font "{name}" is drawn in {drawn}, so that scores are the same on every machine; '
                    "serve it with @font-face to have it used"
                )
                found[name] = Finding(
                    message,
                    "font-fallback",
                    Severity.MINOR,
                    str(capture.viewport),
                    capture.elements[element].selector,
                    expected=name,
                    actual=drawn,
                )
                break
            if name.lower() in names:
                break
    yield from (found[name] for name in sorted(found))


def _drawn_for(name: str, names: dict[str, str], served: set[str]) -> str | None:
    return name if name.lower() in served or name.lower() in own_families() else names.get(name.lower())
