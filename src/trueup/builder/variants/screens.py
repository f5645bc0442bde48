"""Which Scenes are one page: at other widths, in the dark, or as an overlay on it."""

import re
from dataclasses import dataclass, field

from trueup.builder.markup import slug, unused
from trueup.core.scene import Kind, Scene

_DEVICE_WORDS = (
    r"(?i)\b(desktop|laptop|tablet|ipad|mobile|iphone|phone|android|web|small|medium|large|dark|light|\d{3,4}(px)?)\b"
)


@dataclass(eq=False)
class Screen:
    widths: list[Scene]
    """The widest first."""
    darks: list[Scene] = field(default_factory=list)
    name: str = ""
    """Its file's name, without the extension."""

    @property
    def scenes(self) -> list[Scene]:
        return [*self.widths, *self.darks]


def group_screens(scenes: list[Scene]) -> list[Screen]:
    links = [link for scene in scenes for node in scene.root.walk() for link in node.interactions]
    overlays = {link.target for link in links if link.action == "overlay"} - {
        link.target for link in links if link.action == "navigate"
    }
    screens: list[Screen] = []
    for scene in sorted([scene for scene in scenes if scene.name not in overlays] or scenes, key=_is_dark):
        if not any(_joined(screen, scene) for screen in screens if _is_same_page(screen.widths[0], scene)):
            screens.append(Screen([scene]))
    screens.sort(key=lambda screen: min(map(scenes.index, screen.scenes)))
    taken: set[str] = set()
    for screen in screens:
        first = screen.widths[0]
        name = (len(screen.scenes) > 1 and stem(first, 6)) or slug(first.name, 6) or "page"
        screen.name = unused(name if taken else "index", taken)
    return screens


def _joined(screen: Screen, scene: Scene) -> bool:
    """Light Scenes come first, so a dark one finds its twin."""
    twin = next((one for one in screen.widths if abs(one.width - scene.width) < 0.08 * scene.width), None)
    if twin is None and abs(_lightness(scene) - _lightness(screen.widths[0])) < 90:
        screen.widths = sorted([*screen.widths, scene], key=lambda one: -one.width)
    elif twin and _is_dark(scene) and not _is_dark(twin):
        screen.darks.append(scene)
    else:
        return False
    return True


def _lightness(scene: Scene) -> float:
    return float(scene.picture[::8, ::8].mean())


def _is_dark(scene: Scene) -> bool:
    return _lightness(scene) < 110


def _is_same_page(one: Scene, other: Scene) -> bool:
    first, second = (
        {
            word
            for node in scene.nodes(Kind.TEXT)
            if node.text
            for word in re.findall(r"[^\W\d]{3,}|[^\x00-\u2e7f]", node.text.content.casefold())
        }
        for scene in (one, other)
    )
    shared = len(first & second) / max(1, min(len(first), len(second)))
    return shared >= (0.3 if stem(one, 8) == stem(other, 8) else 0.75)


def stem(scene: Scene, words: int) -> str:
    """Its name, less what tells the sizes and themes of one page apart."""
    return slug(re.sub(_DEVICE_WORDS, " ", re.sub(r"[_-]", " ", scene.name)), words)
