"""Which pictures are screens of their own, and which screen each state belongs to."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rapidfuzz import fuzz, process

from trueup.builder.markup import slug, unused
from trueup.builder.variants.dimming import box_alone, dimming
from trueup.builder.variants.form_states import SENT
from trueup.core.errors import InputError
from trueup.core.scene import Kind, Scene, Text

_SAME_TEXT = 88
"""Of 100: one misread letter in nine."""
_LEAST_KEPT = 0.25
"""A state that keeps less of a page's own texts, and not its title, is a picture of another page."""
_OWN_DEPTH, _SIDEBAR = 0.7, 0.25
"""A page's own texts end this far from its title to its foot, and a sidebar within this share of its width."""
_LARGER = 1.2
"""A detail's title is at least this many times as large as the name in the list."""


def sort_pictures(designs: Sequence[Scene], states: Mapping[str, Scene]) -> tuple[list[Scene], dict[str, Scene]]:
    """The screens and the states. A design that is another one dimmed is a state, and a list's detail is a screen."""
    everything = [*designs, *states.values()]
    dimmed = {one for one in everything if any(other is not one and dimming(other, one) for other in everything)}
    screens = [one for one in designs if one not in dimmed] or list(designs)
    found, taken = dict(states), set(states)
    for name, state in states.items():
        if state not in dimmed and any(_is_detail(state, one) for one in designs):
            screens.append(replace(found.pop(name), name=name))
    return screens, found | {unused(slug(one.name) or "dialog", taken): one for one in designs if one not in screens}


def page_of(name: str, state: Scene, pages: Sequence[Scene]) -> tuple[Scene, Scene]:
    """The page that a state is of, and the state as it should be built: a dialog without the page behind it."""
    if veiled := [(found, page) for page in pages if (found := dimming(page, state))]:
        found, page = max(veiled, key=lambda pair: pair[0].explained)
        return page, box_alone(state, found.box)
    page = max(pages, key=lambda one: (_kept(_own_texts(one), state), _kept(_texts(one), state)))
    kept = _kept(_own_texts(page), state)
    if kept < _LEAST_KEPT and not _shows(state, title_of(page)) and not SENT.search(f"{name} {title_of(state)}"):
        raise InputError(
            f"The state {name} is a picture of another page: it shows {kept:.0%} of the design's own texts. "
            "Give it as a design of its own, or with the design of its page."
        )
    return page, state


def _is_detail(state: Scene, page: Scene) -> bool:
    """Whether the page's title has gone, and one of its smaller texts has become a title."""
    largest = max((one.style.size for one in _texts(state)), default=0)
    titles = [one for one in _texts(state) if one.style.size * _LARGER**2 >= largest]
    grown = any(
        title.style.size >= _LARGER * old.style.size and fuzz.ratio(title.content, old.content) >= _SAME_TEXT
        for title in titles
        for old in _texts(page)
    )
    return grown and state.width == page.width and not _shows(state, title_of(page))


def _texts(scene: Scene) -> list[Text]:
    return [node.text for node in scene.nodes(Kind.TEXT) if node.text and _is_worded(node.text)]


def _is_worded(text: Text) -> bool:
    return any(map(str.isalpha, text.content))


def title_of(scene: Scene) -> str:
    texts = _texts(scene)
    return max(texts, key=lambda one: one.style.size).content if texts else ""


def _shows(scene: Scene, words: str) -> bool:
    shown = [one.content for one in _texts(scene)]
    return process.extractOne(words, shown, scorer=fuzz.ratio, score_cutoff=_SAME_TEXT) is not None


def _own_texts(page: Scene) -> list[Text]:
    """Without the header, the sidebar and the footer, which other pages show too."""
    nodes = {node: node.text for node in page.nodes(Kind.TEXT) if node.text and _is_worded(node.text)}
    if not nodes:
        return []
    title = max(nodes, key=lambda node: nodes[node].style.size).box
    end, left = title.bottom + _OWN_DEPTH * (page.height - title.bottom), min(title.x, _SIDEBAR * page.width)
    return [text for node, text in nodes.items() if title.y < node.box.center[1] < end and node.box.right > left]


def _kept(texts: list[Text], state: Scene) -> float:
    return sum(_shows(state, one.content) for one in texts) / len(texts) if texts else 1
