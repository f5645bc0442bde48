"""The CSS of a site's motion. It picks elements by `data-motion`, and so is the same in every stack."""

from dataclasses import dataclass, field
from textwrap import indent

from trueup.builder.emit.stylesheet import rule
from trueup.builder.markup import Style, slug, unused

MOTION = "data-motion"


@dataclass
class MotionRules:
    always: list[str] = field(default_factory=list)
    moving: list[str] = field(default_factory=list)
    """For those who have not asked for less motion."""
    scrolled: list[str] = field(default_factory=list)
    """The same, in browsers that have scroll timelines."""
    _keyframes: dict[str, str] = field(default_factory=dict)
    _names: set[str] = field(default_factory=set)

    def mark(self, attributes: dict[str, str], name: str) -> str:
        """The selector of the element that has these attributes."""
        if MOTION not in attributes:
            attributes[MOTION] = unused(slug(name, 2) or "part", self._names)
        return f'[{MOTION}="{attributes[MOTION]}"]'

    def keyframes(self, name: str, stops: dict[float, Style]) -> str:
        """The name of an animation with these stops, by their share of it. Equal ones share a name."""
        body = "\n".join(rule(f"{round(100 * at, 1):g}%", stops[at]) for at in sorted(stops))
        if body not in self._keyframes:
            self._keyframes[body] = unused(name, set(self._keyframes.values()))
        return self._keyframes[body]

    def css(self) -> str:
        scrolled = within("@supports (animation-timeline: scroll())", self.scrolled)
        moving = within("@media (prefers-reduced-motion: no-preference)", [*self.moving, *scrolled])
        frames = (within(f"@keyframes {name}", [body])[0] for body, name in self._keyframes.items())
        return "".join(f"\n{block}" for block in (*self.always, *moving, *frames))


def within(condition: str, rules: list[str]) -> list[str]:
    inner = indent("\n".join(rules), "  ")
    return [f"{condition} {{\n{inner}}}\n"] if rules else []
