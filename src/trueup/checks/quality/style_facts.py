"""StyleFacts: a summary of the fonts and colours that a page uses."""

from collections import Counter
from dataclasses import asdict, dataclass
from typing import Any

from trueup.browser.css_values import color, families, fill
from trueup.checks.painted.glyphs import painted_texts
from trueup.checks.painted.memo import once_per_capture
from trueup.core.capture import Capture
from trueup.core.color import Color


@dataclass(frozen=True)
class StyleFacts:
    """Fonts and colours, each with its share of the visible letters or of the surfaces' area, largest first."""

    fonts: dict[str, float]
    sizes: dict[str, float]
    weights: dict[str, float]
    text_colors: dict[str, float]
    surface_colors: dict[str, float]

    def to_json(self) -> dict[str, Any]:
        return {name: dict(list(shares.items())[:12]) for name, shares in asdict(self).items()}


@once_per_capture
def style_facts(capture: Capture) -> StyleFacts:
    fonts, sizes, weights, inks, surfaces = (Counter[str]() for _ in range(5))
    for text in painted_texts(capture):
        if letters := sum(len(word.text) for word in text.seen):
            style = text.element.style
            fonts[next(iter(families(style["font-family"])), "")] += letters
            sizes[f"{text.size:.3g}px"] += letters
            weights[style["font-weight"]] += letters
            inks[color(style["color"]).hex] += letters
    for element in capture.elements:
        if element.shown and (paint := fill(element.style)):
            colors = [paint] if isinstance(paint, Color) else [stop for _, stop in paint.stops if stop.alpha]
            for one in colors:
                surfaces[one.hex] += int(element.visible_box.intersection(capture.scene.box).area / len(colors))
    return StyleFacts(*map(_shares, (fonts, sizes, weights, inks, +surfaces)))


def _shares(counts: Counter[str]) -> dict[str, float]:
    total = counts.total()
    return {name: round(count / total, 3) for name, count in counts.most_common()}
