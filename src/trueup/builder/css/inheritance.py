"""Type that is set once, on the body."""

from collections import Counter
from collections.abc import Iterator

from trueup.builder.markup import Tag

_INHERITED = {"font-weight": "400", "font-style": "normal", "letter-spacing": "0", "text-decoration-line": "none"}
_SHARED = ("font-family", "font-size", "line-height", "color")


def inherit_type(bodies: list[Tag]) -> None:
    """Set the commonest type once on the body, and take it off each text."""
    for body in bodies:
        _relative_lengths(body, 16)
    texts = [one for body in bodies for one in _outer_texts(body)]
    usual = dict(_INHERITED)
    for name in _SHARED if texts else ():
        counts: Counter[str] = Counter()
        for one in texts:
            if one.style.get(name, "inherit") != "inherit":
                counts[one.style[name]] += len(one.text) + 1
        # Text that is added later must show on the page.
        del counts[bodies[0].style.get("background-color", "")]
        if counts:
            usual[name] = counts.most_common(1)[0][0]
    for body in bodies:
        body.style |= {name: usual[name] for name in _SHARED if name in usual}
    for one in texts:
        one.style = {name: value for name, value in one.style.items() if usual.get(name) != value}


def _relative_lengths(element: Tag, size: float) -> None:
    """Line heights and letter spacing follow the font size, so that one token can change all three."""
    size = _pixels(element.style.get("font-size")) or size
    for _, style in element.styles():
        own = _pixels(style.get("font-size")) or size
        if height := _pixels(style.get("line-height")):
            style["line-height"] = f"{round(height / own, 2):g}"
        if spacing := _pixels(style.get("letter-spacing")):
            style["letter-spacing"] = f"{round(spacing / own, 3):g}em"
    for child in element.elements:
        _relative_lengths(child, size)


def _pixels(value: str | None) -> float | None:
    return float(value[:-2]) if value and value.endswith("px") else None


def _outer_texts(element: Tag) -> Iterator[Tag]:
    for child in element.elements:
        if "font-family" in child.style:
            yield child
        else:
            yield from _outer_texts(child)
