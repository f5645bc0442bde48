"""All the motion of one recorded page, added at two points of planning: to its blocks, and then to its elements."""

from collections.abc import Callable
from dataclasses import dataclass, field

from trueup.builder.layout.blocks import Block
from trueup.builder.markup import Tag
from trueup.builder.motion.panels import USUAL_INTERVAL, BlocksOf, add_carousel, add_drawer, slides_of
from trueup.builder.motion.rules import MotionRules
from trueup.builder.motion.scroll import ScrollMotion
from trueup.builder.recordings import Recording
from trueup.builder.variants.change import TextChange
from trueup.builder.variants.pointer_states import add_focus_or_hover
from trueup.designs.recording.events import Carousel


@dataclass
class PageMotion:
    recording: Recording
    warnings: list[str] = field(default_factory=list)
    """Of the last plan."""
    _slides: list[tuple[Carousel, list[Block]]] = field(default_factory=list)

    def __post_init__(self) -> None:
        tracker = self.recording.tracker
        self._scroll = tracker and ScrollMotion(tracker, self.recording.pinned)

    def add_to_blocks(self, root: Block, blocks_of: BlocksOf, ids: set[str], rules: MotionRules) -> None:
        name, events, views = self.recording.name, self.recording.events, self.recording.views
        self.warnings, self._slides = [], []
        for _, still in events.hovers:
            change = TextChange(root, self.recording.page, blocks_of(views[still]), views[still])
            if not add_focus_or_hover(change, "hover"):
                self.warnings.append(f"The hover at {still.start:.1f} s of {name} fits no card, and is left out.")
        for drawer in events.drawers:
            opener = add_drawer(root, drawer, views[drawer.shown], blocks_of, ids, rules)
            outcome = f'is taken to open from "{opener}"' if opener else "is left out, since no control could open it"
            self.warnings.append(f"The drawer at {drawer.shown.start:.1f} s of {name} {outcome}.")
        for carousel in events.carousels:
            self._slides.append(
                (carousel, slides_of(root, carousel, [views[one] for one in carousel.slides], blocks_of))
            )

    def add_to_elements(self, body: Tag, place: Callable[[Block], Tag], rules: MotionRules) -> None:
        name = self.recording.name
        if self._scroll:
            self._scroll.add(body, rules)
        for carousel, slides in self._slides:
            if not slides or not add_carousel(body, slides[0], list(map(place, slides[1:])), carousel, rules):
                self.warnings.append(f"The carousel of {name} is no one part of the page, so it stands still.")
            elif carousel.interval is None:
                self.warnings.append(f"{name} shows one turn of a carousel, so it turns every {USUAL_INTERVAL:g} s.")
