"""Correcting, from the copy, the text that was misread in a picture."""

import re

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from trueup.builder.copy_file import Copy
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.text_blocks import Paragraph

_ALIKE = 82
"""How alike, out of 100, a text must be to a passage to be a misreading of it."""
_LOOKALIKES = str.maketrans("OoIl|SB", "0011158")


def correct_misreadings(root: Block, copy: Copy) -> None:
    known = [passage.text for passage in copy.passages]
    shown = {paragraph.text for paragraph in root.paragraphs()}
    for block in root.texts():
        paragraph = block.paragraphs()[0]
        if paragraph.text in known or not (right := _meant(paragraph.text, known, shown)):
            continue
        _rewrite(paragraph, right.upper() if paragraph.text.isupper() and len(right) > 3 else right)
        block.box = paragraph.ink


def _meant(read: str, known: list[str], shown: set[str]) -> str | None:
    """A different number is different content, never a misreading, unless its digits look like letters."""

    def digits(text: str) -> list[str]:
        return re.findall(
            r"\d+",
            " ".join(
                word.translate(_LOOKALIKES)
                for word in text.split()
                if re.search(r"\d", word) and len(re.findall(r"[^\W\dOoIlSB]", word)) == 0
            ),
        )

    def plain(text: str) -> str:
        return text.translate(_LOOKALIKES).casefold().replace("rn", "m") if len(read) < 12 else text.casefold()

    for whole, _, _ in process.extract(read, known, scorer=fuzz.ratio, processor=plain, score_cutoff=_ALIKE, limit=4):
        text = _part_shown(read, whole)
        same_figures = digits(text) == digits(read) or not digits(text)
        if same_figures and (text not in shown or plain(text) == plain(read) or len(read) > 16):
            return text
    return None


def _part_shown(read: str, text: str) -> str:
    """A column or a first line can part a passage. Its other words are elsewhere on the page, and were not misread."""
    words = text.split(" ")

    def distance(some: list[str]) -> int:
        return Levenshtein.distance(read.casefold(), " ".join(some).casefold())

    while len(words) > 1 and distance(shorter := min(words[1:], words[:-1], key=distance)) < distance(words):
        words = shorter
    return " ".join(words)


def _rewrite(paragraph: Paragraph, text: str) -> None:
    """Each token keeps its place and style, and takes the letters that stand for its own."""
    old, starts, at = paragraph.text, [], 0
    changes = Levenshtein.opcodes(old, text)
    for token in paragraph.tokens:
        at = old.index(token.text, at)
        change = next(one for one in changes if one.src_start <= at < one.src_end)
        starts.append(min(change.dest_start + at - change.src_start, change.dest_end))
        at += len(token.text)
    for token, start, end in zip(paragraph.tokens, [0, *starts[1:]], [*starts[1:], len(text)], strict=True):
        token.text, token.spaced = text[start:end].strip(), " " in text[max(0, start - 1) : start + 1]
    for row in paragraph.rows:
        row.tokens = [token for token in row.tokens if token.text]
    paragraph.rows = [row for row in paragraph.rows if row.tokens]
