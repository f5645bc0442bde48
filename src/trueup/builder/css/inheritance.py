"""Type that is set once, on the body."""

from collections import Counter
from collections.abc import Iterator

from trueup.builder.markup import Tag

_INHERITED = {"font-weight": "400", "font-style": "normal", "letter-spacing": "0", "text-decoration-line": "none"}
_SHARED = ("font-family", "font-size", "color")


def inherit_type(bodies: list[Tag]) -> None:
    """Set the commonest type once on the body, and take it off each text."""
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


def _outer_texts(element: Tag) -> Iterator[Tag]:
    for child in element.elements:
        if "font-family" in child.style:
            yield child
        else:
            yield from _outer_texts(child)
