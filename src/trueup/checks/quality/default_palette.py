import colorsys
from collections.abc import Iterator

from trueup.browser.css_values import color
from trueup.checks.quality.style_facts import style_facts
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity

# What a browser paints unasked: text, links, visited and active links, buttons, fields, marks.
_UNCHOSEN = {
    "#000000",
    "#ffffff",
    "#0000ee",
    "#551a8b",
    "#ff0000",
    "#efefef",
    "#767676",
    "#ffff00",
    "#121212",
    "#9e9eff",
}
_HUE_STEPS = 12


@check("default-palette", version=1, severity=Severity.MINOR)
def default_palette(capture: Capture, *, least_colors: int = 2, most_hues: int = 6) -> Iterator[Finding]:
    """Nobody chose the colours: fewer than `least_colors` differ from the browser's own, or over `most_hues` clash.

    Only vivid hues that fill 2% of the text or of the surfaces can clash. Pictures do not count.
    """
    facts = style_facts(capture)
    if not facts.text_colors:
        return
    chosen = {*facts.text_colors, *facts.surface_colors} - _UNCHOSEN
    if len(chosen) < least_colors:
        message = "the colours are the browser's own; choose a palette for text, surfaces and an accent"
        yield Finding(
            message, selector="body", actual=", ".join(dict.fromkeys((*facts.text_colors, *facts.surface_colors)))
        )
    hues = {}
    for name, part in (*facts.text_colors.items(), *facts.surface_colors.items()):
        hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in color(name).rgb))
        if part >= 0.02 and saturation > 0.6 and value > 0.5:
            hues[round(hue * _HUE_STEPS) % _HUE_STEPS] = name
    if len(hues) > most_hues:
        listed = ", ".join(hues.values())
        yield Finding(f"{len(hues)} vivid hues compete ({listed}); keep one or two", selector="body", actual=listed)
