from collections.abc import Iterator

from trueup.checks.quality.style_facts import style_facts
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity

_BROWSER_FACES = ("times new roman", "times", "serif")


@check("default-typography", version=1, severity=Severity.MINOR)
def default_typography(capture: Capture, *, share: float = 0.6, least_contrast: float = 1.2) -> Iterator[Finding]:
    """Nobody chose the type: over `share` of the text is in the browser's default face, or nothing stands out.

    Text stands out when it is bolder than the rest, or `least_contrast` times as large.
    """
    facts = style_facts(capture)
    plain = sum(part for name, part in facts.fonts.items() if name.casefold() in _BROWSER_FACES)
    sizes = [float(size.removesuffix("px")) for size in facts.sizes]
    if plain > share:
        message = f"{plain:.0%} of the text is in the browser's default serif; choose a font-family"
        yield Finding(message, selector="body", actual=next(iter(facts.fonts)))
    elif len(capture.texts) >= 5 and sizes and max(sizes) < least_contrast * sizes[0] and len(facts.weights) == 1:
        message = f"all text is about {sizes[0]:g} px and of one weight; set headings apart"
        yield Finding(message, selector="body", actual=f"{sizes[0]:g} px")
