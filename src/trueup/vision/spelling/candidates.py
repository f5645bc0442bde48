"""What else a word may say, given how it was read."""

import re
from collections.abc import Container, Iterator, Sequence

from trueup.vision.ink import OcrGlyph

_TYPOGRAPHIC = {"'": "’‘", '"': "“”", "-": "–—", "–": "-—", "—": "–", "’": "'", "“": '"', "”": '"', "·": "•", "•": "·"}
_LOOK_ALIKES = {
    "l": "I1i|/",
    "I": "l1|",
    "1": "lI/",
    "|": "Il",
    "i": "l",
    "0": "Oo",
    "O": "0o",
    "o": "O0",
    ".": ",",
    ",": ".",
    ":": ";",
    ";": ":",
    ">": "›»",
    "<": "‹«",
    "»": "›",
    "«": "‹",
    **{char: char.swapcase() for char in "cpsuvwxzCPSUVWXZ"},
}
_L_FOR_I = re.compile(
    r"^i(?=['’](?:m|ve|ll|d)\b)|^l(?=$|['’](?:m|ve|ll|d)\b|[nfts]$)|(?<=[A-Z]{2})l(?![a-z])|(?<=^[AU])l$|l(?=[A-Z]{2})"
)
_I_FOR_L = re.compile(r"(?<=[a-z]{2})I(?=[a-z]*$)(?![dnt])|(?<=[a-z]['’])I(?=l)")
_DOUBTED = 0.9
"""A letter with lower odds may be a speck, or one of a pair."""
_HALF_SEEN_SPACE = 0.02
_DIGIT_LIKE = str.maketrans("OoIl|/", "001111")


def usual_spelling(text: str) -> str:
    """Many fonts draw I and l alike, and then only the letters around one can tell."""
    return _I_FOR_L.sub("l", _L_FOR_I.sub("I", text))


def typographic_variants(text: str) -> Iterator[str]:
    for at, char in enumerate(text):
        others = _TYPOGRAPHIC.get(char, "").replace("‘", "" if at else "‘")
        yield from (text[:at] + other + text[at + 1 :] for other in others)


def second_choices(text: str, glyphs: Sequence[OcrGlyph]) -> Iterator[str]:
    """With one change where the recogniser itself was in doubt."""
    if len(glyphs) != len(text):
        return
    for at, glyph in enumerate(glyphs):
        before, char, after = text[:at], text[at], text[at + 1 :]
        others = [glyph.rival] if glyph.rival else []
        if glyph.skipped:
            others.append(glyph.skipped + char)
        if at and glyph.space > _HALF_SEEN_SPACE:
            others.append(" " + char)
        if glyph.confidence < _DOUBTED:
            others += ["", char * 2]
        yield from (before + other + after for other in others)


def lost_spaces(text: str, glyphs: Sequence[OcrGlyph], likely: Container[str]) -> Iterator[str]:
    """With a space that the recogniser half saw, where the words themselves call for one."""
    for at in range(1, len(text)) if len(glyphs) == len(text) else ():
        before, after = text[:at], text[at:]
        if glyphs[at].space > _HALF_SEEN_SPACE and len(after) > 2 and after in likely:
            is_two_words = text not in likely and (before in likely or (before.isupper() and after.istitle()))
            if (is_two_words and at > 1) or (before[-1] in "+%,:;" and after.istitle()):
                yield f"{before} {after}"


def slips(text: str) -> Iterator[str]:
    """With one of the slips that the recogniser makes without doubt: a look-alike, a lost mark or space, a double."""
    yield from (text + mark for mark in ".,:")
    yield from (text.upper(), text.rstrip(".,:;'"), text.lstrip(".,'"))
    yield from (re.sub(r"\.{2,}", dots, text) for dots in ("...", "…"))
    for at, char in enumerate(text):
        yield from (text[:at] + other + text[at + 1 :] for other in _LOOK_ALIKES.get(char, ""))
        if text[:at] in ("I", "you", "we", "it", "It") or (at == len(text) - 1 and char in "st"):
            yield from (text[:at] + mark + text[at:] for mark in "'’")
        if char in "lift.":
            yield text[:at] + char + text[at:]
        if at and char == text[at - 1]:
            yield text[:at] + text[at + 1 :]
        if at:
            yield text[:at] + " " + text[at:]


def keeps_figures(text: str, other: str) -> bool:
    """Whether no digit has changed, come or gone, except for a letter that looks the same."""
    if re.findall(r"\d+", text) == re.findall(r"\d+", other):
        return True
    return text.translate(_DIGIT_LIKE) == other.translate(_DIGIT_LIKE)
