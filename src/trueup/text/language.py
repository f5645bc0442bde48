"""The language and the direction of a text, and the order in which a line's words are read."""

import re
from collections.abc import Sequence
from itertools import groupby

import regex

RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")

_BY_SCRIPT = {
    "ja": r"[\p{Hiragana}\p{Katakana}]",
    "ko": r"\p{Hangul}",
    "zh": r"\p{Han}",
    "el": r"\p{Greek}",
    "he": r"\p{Hebrew}",
    "th": r"\p{Thai}",
    "ru": r"\p{Cyrillic}",
    "ar": r"\p{Arabic}",
    "hi": r"\p{Devanagari}",
}
"""Each script's commonest language. Japanese comes first, since it has Han characters too."""
_SIBLINGS = {"ru": ("uk", "bg", "sr", "mk", "be", "kk"), "ar": ("fa", "ur"), "hi": ("mr", "ne")}
_SIBLINGS_ONLY = re.compile("[\u0452-\u04ff\u067e-\u06d3]")
"""Letters that neither Russian nor Arabic has."""
_SCRIPT_SHARE = 0.2
"""Of the letters. Pages in other scripts are full of Latin names, and Latin pages are not full of theirs."""
_ENGLISH = re.compile(r"the|and|of|to|for|with|you|your|our|is|are|this|that|it|from|by|all|on|at")
_ENGLISH_SHARE = 0.06
"""Of the words in lower case. English prose has 0.2 and more, and other languages have a few by chance."""
_FEWEST_WORDS = 25
"""With fewer, and no accents, a text is taken for English: a few labels tell too little."""


def language_of(text: str) -> str:
    """A BCP 47 tag. The identifier takes a second to load, so it is asked only what the script leaves open."""
    letters = len(regex.findall(r"\p{L}", text))
    for language, script in _BY_SCRIPT.items():
        if len(own := regex.findall(script, text)) > _SCRIPT_SHARE * letters:
            if language in _SIBLINGS and (len(own) > 4 * _FEWEST_WORDS or _SIBLINGS_ONLY.search(text)):
                return _identified(text, (language, *_SIBLINGS[language]))
            return language
    words = regex.findall(r"\p{Latin}+", text)
    plain = [word for word in words if word.islower()]
    is_english = sum(bool(_ENGLISH.fullmatch(word)) for word in plain) > _ENGLISH_SHARE * len(plain)
    is_short = len(plain) < _FEWEST_WORDS and sum(not word.isascii() for word in plain) < 2
    return "en" if is_english or is_short else _identified(text)


def _identified(text: str, among: Sequence[str] = ()) -> str:
    import py3langid

    return str(next(language for language, _ in py3langid.rank(text) if not among or language in among))


def is_right_to_left(language: str) -> bool:
    return language.partition("-")[0] in ("ar", "fa", "he", "ur")


def runs_leftward(text: str) -> bool:
    """Whether most of its letters are written from right to left."""
    return len(RIGHT_TO_LEFT.findall(text)) > 0.5 * sum(map(str.isalpha, text))


def reading_order(words: Sequence[str], right_to_left: bool) -> list[int]:
    """The indexes of a line's words, given from left to right, in the order in which they are read.

    This undoes the Unicode bidirectional algorithm for whole words: a stretch that runs against the line is
    turned round, with the figures and marks inside it.
    """
    order = list(range(len(words)))[:: -1 if right_to_left else 1]
    own = [_direction(words[at]) for at in order]
    other = "L" if right_to_left else "R"
    against = [
        next((one for one in own[at::-1] if one), "") == other == next((one for one in own[at:] if one), "")
        for at in range(len(own))
    ]
    stretches = groupby(zip(against, order, strict=True), key=lambda pair: pair[0])
    return [at for is_against, stretch in stretches for _, at in list(stretch)[:: -1 if is_against else 1]]


def _direction(word: str) -> str:
    """R or L, and empty for figures and marks, which follow their neighbours."""
    return "R" if RIGHT_TO_LEFT.search(word) else "L" if any(map(str.isalpha, word)) else ""
