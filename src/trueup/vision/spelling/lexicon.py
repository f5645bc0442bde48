"""Which words are likely: those of the page's language, and those that the page has more than once."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from functools import cache

from spellchecker import SpellChecker

_LANGUAGES = ("en", "de", "es", "fr", "it", "nl", "pt")
"""Those with a word list. Other pages go by their own words alone."""
_LETTERS = "abcdefghijklmnopqrstuvwxyz'"
_SHORTEST_PART = 3
"""A word list has every short string as some abbreviation, so only these shorter ones count."""
_SHORT_WORDS = re.compile(r"[aiyeo]|a[mnst]|[bhmw]e|[bm]y|[dgnst]o|i[fnst]|o[fnr]|u[ps]|[dl][ae]|e[lnst]|un|\d+")


class Lexicon:
    def __init__(self, words: Iterable[str], language: str) -> None:
        self._listed: Container[str] = word_list(language) if language in _LANGUAGES else ()
        self._repeated = {part for part, count in Counter(_parts(" ".join(words))).items() if count > 1}

    def __contains__(self, text: object) -> bool:
        return all(map(self._has, _parts(str(text))))

    def _has(self, part: str) -> bool:
        if len(part) < _SHORTEST_PART or part.isdigit():
            return bool(_SHORT_WORDS.fullmatch(part))
        return part in self._listed or part in self._repeated

    def neighbours(self, text: str) -> Iterator[str]:
        """The likely words that become this one if a letter or a space is lost, or a speck is taken for an accent."""
        added = (text[:at] + char + text[at:] for at in range(len(text) + 1) for char in _LETTERS + " ")
        bare = "".join(unicodedata.normalize("NFD", char)[0] for char in text)
        for other in (bare, *added):
            if not re.search("[a-z][A-Z]|[A-Z]{2}[a-z]|^[ ']|[ ']$", other) and other in self:
                yield other


def _parts(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'[^\W_]+)*", text.casefold().replace("’", "'"))


@cache
def word_list(language: str) -> Container[str]:
    return frozenset(SpellChecker(language=language).word_frequency.dictionary)
