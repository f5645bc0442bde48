"""Reading brand notes in Markdown: the colours, fonts and corners that they name, as tokens named for their use."""

import re
from collections.abc import Iterator

from trueup.builder.markup import slug
from trueup.core.color import Color
from trueup.text.font_pack import font_pack

_COLOR = re.compile(r"(?<![\w&(])#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3})\b|(?:rgb|hsl)a?\([^)]*\)")
_PARTS = r"button|header|hero|footer"
_USES = {
    "heading": r"heading|\bh[2-6]\b",
    "title": r"title|headline|\bh1\b",
    "selected": r"\b(done|tick|check|select|active|success)",
    "decoration": r"decorat|illustrat|picture|secondary",
    "surface": r"\b(card|surface|panel)",
    "primary": r"primary|accent|brand|\blinks?\b|\bmain\b",
    "text": r"\b(text|ink|copy|foreground)\b",
    "background": r"background|\bpage\b|\bpaper\b",
}
"""The words for each use of a colour. A phrase has the first use that it fits."""
_HEADINGS, _BODY = r"(?i)head|title|display|\bh[1-6]\b", r"(?i)body|text|paragraph|copy|\brest\b|\belse\b"
_NAMED_FONT = r"(?:[Ff]onts?|[Tt]ypefaces?)(?: is|:) ([A-Z]\w+(?: [A-Z]\w+)*)|[Ss]et in ([A-Z]\w+(?: [A-Z]\w+)*)"
_CORNERS = {r"square|sharp": "0px", r"soft|round": "12px"}


def tokens_in(notes: str) -> dict[str, str]:
    """The first that the notes say of a use holds."""
    notes = re.sub(r"[`*]", "", notes)
    sentences = re.split(r"(?<=[.;])\s+|\n(?=\s*(?:[-+|#\n]|\d+\.))", notes)
    found = [*(pair for one in sentences for pair in _colors(one)), *_fonts(sentences), *_corners(sentences)]
    return {name: next(value for other, value in found if other == name) for name, _ in found}


def _colors(sentence: str) -> Iterator[tuple[str, str]]:
    values = _COLOR.findall(sentence)
    for clause in re.split(r",| and ", sentence) if len(values) > 1 else [sentence]:
        if (found := _COLOR.search(clause)) and (color := Color.parse(found[0])):
            before, after = clause[: found.start()], clause[found.end() :]
            # A colour called "Paper" or "Ink" is for what follows its value, if anything does.
            uses = list(_uses(after)) or list(_uses(before)) or [slug(before) or slug(after) or "color"]
            yield from ((use, color.hex) for use in uses)


def _uses(text: str) -> Iterator[str]:
    for phrase in (one.strip().lower() for one in re.split(r"[,|]| and ", text)):
        owner = re.search(rf"\b({_PARTS})", phrase) or re.search(
            r"(\w+)(?:['’]s| section(?:['’]s)?) (?:background|text)|(?:background|text) of (?:the )?(\w+)", phrase
        )
        part = next((name for name in owner.groups() if name), "") if owner else ""
        if phrase.startswith("with "):
            continue
        if part and part not in ("body", "page", "site", "card", "cards"):
            yield f"{part}.{'text' if re.search(r'text|label', phrase) else 'background'}"
        elif use := next((use for use, words in _USES.items() if re.search(words, phrase)), None):
            yield "background" if use == "primary" and "background" in phrase else use


def _fonts(sentences: list[str]) -> Iterator[tuple[str, str]]:
    names = sorted((family.name for family in font_pack().values()), key=len, reverse=True)
    known = re.compile(rf"\b({'|'.join(map(re.escape, names))})\b|{_NAMED_FONT}")
    mentions = []
    for sentence in (one for one in sentences if not _COLOR.search(one)):
        for clause in re.split(r",| and (?!the)", sentence) if len(known.findall(sentence)) > 1 else [sentence]:
            if found := known.search(clause):
                mentions.append((next(filter(None, found.groups())), clause))
    for name, clause in mentions:
        is_display = len(mentions) > 1 and re.search(_HEADINGS, clause) and not re.search(_BODY, clause)
        yield "font.heading" if is_display else "font.body", name


def _corners(sentences: list[str]) -> Iterator[tuple[str, str]]:
    for sentence in (one.lower() for one in sentences if re.search(r"(?i)corner|radius", one)):
        if size := re.search(r"(\d+) ?px", sentence):
            yield "radius", f"{size[1]}px"
        yield from (("radius", value) for words, value in _CORNERS.items() if re.search(words, sentence))
