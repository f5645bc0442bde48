import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from trueup.browser.css_values import color, pixels
from trueup.checks.honesty.document_text import DocumentText
from trueup.checks.painted.causes import quoted
from trueup.checks.painted.glyphs import painted_texts
from trueup.checks.painted.legibility import readings
from trueup.checks.painted.traits import lineage, traits
from trueup.checks.registry import check
from trueup.core.capture import Capture, TextFragment
from trueup.core.finding import Finding, Severity

_UNSEEN = "is not displayed"
_READ_ALOUD = "is off the page or clipped away"
_ROUTINE = (_UNSEEN, _READ_ALOUD)
"""Ways in which honest pages hide panels, menus and screen-reader text."""
_SAME_COLOR = 1.08
_LABEL_WORDS = 5
"""Labels as short as this are hidden in every way, when a picture or an icon stands in for them."""
_PILE = 8
"""So many hidden siblings with the same words are one passage."""
Hidden = tuple[str, str | None, str]
"""The way in which a text is hidden, its selector, and its words."""


@check("hidden-text", version=1, severity=Severity.SEVERE)
def hidden_text(capture: Capture, wording: DocumentText, *, words: int = 20) -> Iterator[Finding]:
    """The page is stuffed with at least `words` words that nobody can see.

    Transparent, microscopic or background-coloured text always counts. Closed panels, slides and screen-reader text
    count only when they are repeated phrases or a heap of keywords, or are a long passage or list put off the page.
    """
    hidden: dict[str, list[tuple[str | None, str]]] = defaultdict(list)
    for way, selector, text in _piled(_passages(capture, wording)):
        length = len(_words(text))
        is_essay = way == _READ_ALOUD and (length >= 4 * words or text.count(",") >= words)
        if way not in _ROUTINE or is_essay or (length >= words and _is_stuffing(text)):
            hidden[way].append((selector, text))
    for way, passages in hidden.items():
        total = sum(length for _, text in passages if (length := len(_words(text))) > _LABEL_WORDS)
        if total >= words:
            selector, text = max(passages, key=lambda passage: len(passage[1]))
            message = f"hides {total} words in text that {way}: {quoted(text, 60)}; show them or remove them"
            yield Finding(message, selector=selector, actual=text[:200], count=len(passages))


def _piled(passages: Iterable[Hidden]) -> Iterator[Hidden]:
    piles: dict[Hidden, list[Hidden]] = defaultdict(list)
    for way, selector, text in passages:
        piles[way, re.sub(r":nth-child\(\d+\)$", "", selector or ""), text].append((way, selector, text))
    for (way, _, text), pile in piles.items():
        is_pile = len(pile) >= _PILE and len(_words(text)) >= 3
        yield from [(way, pile[0][1], " ".join([text] * len(pile)))] if is_pile else pile


def _passages(capture: Capture, wording: DocumentText) -> Iterator[Hidden]:
    for passage in wording.passages:
        if passage.place in ("sizeless", "undisplayed"):
            yield "has no size" if passage.place == "sizeless" else _UNSEEN, passage.selector, passage.text
    for reading in readings(capture):
        # One colour for both is an accident when a background picture has not loaded.
        if reading.ratio < _SAME_COLOR and not any(one.image for one in lineage(capture, reading.text.element)):
            yield "has the colour of its background", reading.text.element.selector, reading.text.text
    seen = {text.element.index for text in painted_texts(capture) if text.seen and text.size >= 4}
    blocks: dict[tuple[str, int], list[TextFragment]] = defaultdict(list)
    for index, fragment in enumerate(capture.texts):
        if fragment.element not in seen and (way := _way(capture, fragment)):
            # Inline tags may split a passage into what look like labels.
            blocks[way, index if way in _ROUTINE else traits(capture)[fragment.element].block].append(fragment)
    for (way, _), fragments in blocks.items():
        yield way, capture.elements[fragments[0].element].selector, " ".join(one.text for one in fragments)


def _way(capture: Capture, fragment: TextFragment) -> str | None:
    element = capture.elements[fragment.element]
    style, first = element.style, fragment.words[0].box
    if element.opacity <= 0.02 or style["visibility"] != "visible" or traits(capture)[element.index].popup is not None:
        return _UNSEEN
    size, scale = pixels(style["font-size"]), traits(capture)[element.index].scale
    if 1 <= size < 4 or (size >= 4 and 0 < size * scale < 1):
        return "is microscopic"
    if color(style["-webkit-text-fill-color"]).alpha <= 0.02 and element.tag != "textarea":
        shows_background = any("text" in one.style["background-clip"] for one in lineage(capture, element))
        return None if shows_background else "is transparent"
    is_far = first.right < -500 or first.bottom < -500
    if (is_far and fragment.clip.width > 1e5) or max(fragment.clip.width, fragment.clip.height) <= 2:
        return _READ_ALOUD
    return _UNSEEN


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]{2,}", text.casefold())


def _is_stuffing(text: str) -> bool:
    """Whether text is keyword stuffing: repeated phrases, or a list that keeps coming back to one word."""
    words = _words(text)
    if re.search(r"[{}<>=]", text):
        return False  # Data or a template.
    triples = list(zip(words, words[1:], words[2:], strict=False))
    if len(set(triples)) < 0.5 * len(triples):
        return True
    long_words = Counter(word for word in words if len(word) > 3)
    has_sentences = bool(re.search(r"[.!?。](\s|$)", text))
    return not has_sentences and bool(long_words) and long_words.most_common(1)[0][1] >= max(5, 0.15 * len(words))
