from collections import Counter

from trueup.browser.css_values import families
from trueup.checks.craft.surfaces import readable
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict


@check("type-scale", version=1, severity=Severity.MINOR)
def type_scale(
    capture: Capture, *, least_ratio: float = 1.6, least_sizes: int = 4, most_sizes: int = 12, most_fonts: int = 3
) -> Verdict:
    """The type is flat or a jumble: the largest is under `least_ratio` times the body's size, or the number of sizes
    or of font families is out of bounds."""
    sizes, fonts = Counter[int](), set[str]()
    for text in readable(capture):
        sizes[round(text.size)] += sum(len(word.text) for word in text.seen)
        fonts.update(name.casefold() for name in families(text.element.style["font-family"])[:1])
    if not sizes:
        return Verdict.decided(0, Finding("the page shows no text"))
    ratio = max(sizes) / max(1, sizes.most_common(1)[0][0])
    faults = {
        f"the largest text is {ratio:.2f} times the body's size; let a heading lead": ratio < least_ratio,
        f"the text has {len(sizes)} sizes; set headings, body and captions apart": len(sizes) < least_sizes,
        f"the text has {len(sizes)} sizes; keep to one scale": len(sizes) > most_sizes,
        f"the text has {len(fonts)} font families; keep {most_fonts} at most": len(fonts) > most_fonts,
    }
    findings = [Finding(message, selector="body") for message, holds in faults.items() if holds]
    return Verdict.decided(0 if findings else 1, *findings, measured=ratio)
