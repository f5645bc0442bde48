"""Evidence: which of the font families that the page names are really there."""

from dataclasses import dataclass

from trueup.browser.css_values import families
from trueup.checks.evidence import Evidence, collector
from trueup.core.capture import Capture


@dataclass(frozen=True)
class Fonts:
    absent: frozenset[str]
    """Families that draw none of the text which asks for them, in lower case."""
    failed: frozenset[str]
    """Families whose `@font-face` file did not load, in lower case."""


@collector(Fonts)
async def _collect(evidence: Evidence) -> Fonts:
    capture = await evidence.get(Capture)
    samples: dict[str, str] = {}
    for fragment in capture.texts:
        for family in families(capture.elements[fragment.element].style["font-family"])[:1]:
            if len(samples.setdefault(family, "Hamburg")) < 200:
                samples[family] += fragment.text[:60]
    found = await evidence.tab.probe("fonts.survey", samples)
    return Fonts(*(frozenset(name.casefold() for name in found[key]) for key in ("absent", "failed")))
