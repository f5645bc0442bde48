"""A Scene's text as paragraphs that CSS can set: one left edge or centre, one line pitch, one wrapping width."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from statistics import median

from trueup.core.geometry import Box
from trueup.core.scene import Line, Node, Run, Text, TextStyle, Word
from trueup.text.language import RIGHT_TO_LEFT
from trueup.text.shaper import extents, is_unspaced, width_of
from trueup.text.spans import Span, joined, set_width

_WIDE_GAP = 1.6
"""In ems. A wider gap within a line parts two things, such as two links."""
_HANGUL = re.compile("[\uac00-\ud7af]")
"""Korean is as wide as Chinese, but has spaces."""
_BREAKS_AFTER = re.compile(r"(?<=\w[-–—])(?=[^\W\d])")


@dataclass(slots=True)
class TextToken(Span):
    """A span, with what else the page sets beside it."""

    indent: float = 0
    """Room before it beyond a space."""
    mark: Node | None = None
    """The surface behind it, as inline code has."""
    icon: Node | None = None
    """A small picture in the line, just after it."""
    typed: str = ""
    """What to write, where CSS changes its case."""


@dataclass(slots=True)
class TextRow:
    tokens: list[TextToken]
    broken: bool = False
    """Whether the author ended the line here."""

    @property
    def baseline(self) -> float:
        return self.tokens[0].baseline

    @property
    def text(self) -> str:
        return joined(self.tokens)

    @property
    def width(self) -> float:
        """As we will set it."""
        return set_width(self.tokens) + sum(token.indent for token in self.tokens)

    @property
    def left(self) -> float:
        return self.tokens[0].left

    @property
    def right(self) -> float:
        return self.tokens[-1].right

    @property
    def center(self) -> float:
        return (self.left + self.right) / 2

    def move(self, across: float, down: float) -> None:
        for token in self.tokens:
            token.left, token.right, token.baseline = token.left + across, token.right + across, token.baseline + down


@dataclass(frozen=True)
class Initial:
    """A drop cap. Its letter begins the paragraph's text, and the lines beside it lie as if it took no room."""

    style: TextStyle
    lines: int
    width: float
    """How far it pushes those lines in."""
    drop: float
    """From the first line's baseline down to its own."""


@dataclass(eq=False)
class Paragraph:
    rows: list[TextRow]
    style: TextStyle
    line_height: float
    align: str = "left"
    pinned: bool = False
    """Keep the design's line breaks at the design's width, since no width reproduces them."""
    overflow: tuple[Run, ...] = ()
    """What follows its last line, and is cut off by an ellipsis."""
    initial: Initial | None = None

    @property
    def tokens(self) -> list[TextToken]:
        return [token for row in self.rows for token in row.tokens]

    @property
    def text(self) -> str:
        return joined(self.tokens)

    @property
    def first_indent(self) -> float:
        indent = self.rows[0].left - min(row.left for row in self.rows[1:] or self.rows)
        return round(indent) if abs(indent) > 2.5 and self.align in ("left", "justify") else 0

    @property
    def ink(self) -> Box:
        """From the top of its capitals to a little under its last baseline, and as wide as we will set it."""
        width = self.wrapping[0]
        if self.align == "center":
            left = median(row.center for row in self.rows) - width / 2
        elif self.align == "right":
            left = median(row.right for row in self.rows) - width
        else:
            left = median(row.left for row in self.rows[bool(self.first_indent) :])
        size = self.style.size
        return Box.from_edges(
            left, self.rows[0].baseline - 0.72 * size, left + width, self.rows[-1].baseline + size / 8
        )

    @property
    def wrapping(self) -> tuple[float, float]:
        """The least and the greatest width at which the lines break as in the design."""
        widths = self._widths()
        if self.align == "justify":
            least = max(*widths, median(row.right for row in self.rows[:-1]) - self.rows[1].left)
            return least, least + 1.5
        limits = [
            width + _first_word(after)
            for width, (row, after) in zip(widths, pairwise(self.rows), strict=False)
            if not row.broken and not self.pinned
        ]
        if self.overflow:
            hidden = "".join(run.text for run in self.overflow)
            style = self.overflow[0].style
            first = TextToken(hidden.split()[0], 0, 0, 0, style, hidden[0].isspace())
            if not hidden.lstrip(" ").startswith("\n"):
                limits.append(widths[-1] + _first_word(TextRow([first])))
            widths.append(min([widths[-1] + width_of("…", style), *(limit - 1 for limit in limits)]))
        return max(widths), min(limits, default=float("inf"))

    def find_breaks(self) -> None:
        """Mark the lines that end although the next word would have fitted."""
        widths = self._widths()
        for width, (row, after) in zip(widths, pairwise(self.rows), strict=False):
            spare = max(widths) - width - _first_word(after)
            row.broken = spare > self.style.size
            self.pinned |= not row.broken and spare > -0.3 and self.align != "justify"

    def _widths(self) -> list[float]:
        widths = [row.width + (0 if index else self.first_indent) for index, row in enumerate(self.rows)]
        if self.initial:
            widths[0] -= width_of(self.text[0], self.rows[0].tokens[0].style)
            widths[: self.initial.lines] = [width + self.initial.width for width in widths[: self.initial.lines]]
        return widths


def joined_paragraph(parts: Sequence[Paragraph], initial: Initial | None = None) -> Paragraph:
    """One paragraph of parts whose lines follow under one another from one left edge."""
    rows, longest = [row for part in parts for row in part.rows], max(parts, key=lambda part: len(part.rows))
    for before, after in pairwise(parts):
        after.rows[0].tokens[0].spaced = not (is_unspaced(before.text[-1]) or re.search(r"\w[-–—]$", before.text))
    align = "justify" if any(part.align == "justify" for part in parts) else "left"
    for token in (token for row in rows for token in row.tokens if align == "justify"):
        token.indent = 0
    pitch = longest.line_height if len(longest.rows) > 1 else rows[1].baseline - rows[0].baseline
    paragraph = Paragraph(rows, longest.style, pitch, align, initial=initial)
    paragraph.find_breaks()
    return paragraph


def _first_word(row: TextRow) -> float:
    """The room that a line's first unbreakable piece would take at the end of the line before."""
    width = 0.0
    for index, token in enumerate(row.tokens):
        if index and token.spaced:
            break
        piece = token.text[0] if is_unspaced(token.text[0]) else _BREAKS_AFTER.split(token.text)[0]
        width += width_of(" " * token.spaced + piece, token.style)
        if piece != token.text or is_unspaced(piece[0]):
            break
    return width


def paragraphs_of(text: Text, families: dict[str, str]) -> Iterator[Paragraph]:
    styles = [_tidied(run.style, families) for run in text.runs]
    rows = list(_rows(text, styles))
    overflow = tuple(replace(run, style=_tidied(run.style, families)) for run in text.overflow)
    for group in _even_stretches(rows, text.align):
        parts = [[part] for part in _parted(group[0])] if len(group) == 1 else [group]
        for part in parts:
            paragraph = _paragraph(part, text)
            if part[-1].tokens[-1] is rows[-1].tokens[-1]:
                paragraph.overflow = overflow
            yield paragraph


def _tidied(style: TextStyle, families: dict[str, str]) -> TextStyle:
    spacing = round(style.letter_spacing, 2) if abs(style.letter_spacing) > 0.015 else 0
    return replace(style, family=families[style.family], size=max(1, round(style.size, 2)), letter_spacing=spacing)


def _rows(text: Text, styles: list[TextStyle]) -> Iterator[TextRow]:
    content, at = text.content, 0
    owners = [index for index, run in enumerate(text.runs) for _ in run.text]
    typed = "".join(run.typed or run.text for run in text.runs)
    previous = ""
    for line in text.lines:
        tokens: list[TextToken] = []
        for word in (word for word in _left_to_right(line) if word.text.strip()):
            start, end_of_previous = content.find(word.text, at), at
            if start < 0 or len(content[at:start].strip()) > 80:
                spaced, runs, spelling = True, [word.run] * len(word.text), word.text
            else:
                spaced, runs, at = start > at, owners[start : start + len(word.text)], start + len(word.text)
                spelling = typed[start:at]
            if _HANGUL.search(previous[-1:] + word.text[0]):
                spaced = start != end_of_previous
            elif tokens:
                gap = (word.box.x - tokens[-1].right) / styles[word.run].size
                unspaced = is_unspaced(word.text[0]) or is_unspaced(previous[-1])
                spaced = gap > 0.2 if unspaced or not spaced else gap > 0.04
            elif previous:
                spaced = not (is_unspaced(previous[-1]) or re.search(r"\w[-–—]$", previous))
            left = word.box.x
            for index, letters in groupby(zip(word.text, runs, strict=True), key=lambda pair: pair[1]):
                piece = "".join(letter for letter, _ in letters)
                right = left + width_of(piece, styles[index])
                tokens.append(TextToken(piece, left, right, _baseline(line, styles), styles[index], spaced))
                tokens[-1].typed, spelling = spelling[: len(piece)] if typed != content else "", spelling[len(piece) :]
                left, spaced = right, False
            # A full-width mark fills a whole em, however little of it has ink.
            tokens[-1].right = max(word.box.right, left if is_unspaced(word.text[-1]) else 0)
            previous = word.text
        if tokens:
            yield TextRow(tokens)


def _left_to_right(line: Line) -> Sequence[Word]:
    """Words that are read from the right, as if they ran from the left: same order, widths, gaps and extent."""
    if not RIGHT_TO_LEFT.search(line.text):
        return line.words
    placed = sorted((word.box for word in line.words), key=lambda box: -box.x)
    gaps = [0, *(max(0, a.x - b.right) for a, b in pairwise(placed))]
    words, pen = [], line.box.x
    for word, gap in zip(line.words, gaps, strict=True):
        words.append(replace(word, box=word.box._replace(x=pen + gap)))
        pen += gap + word.box.width
    return words


def _baseline(line: Line, styles: list[TextStyle]) -> float:
    if line.baseline is not None:
        return line.baseline
    word = max(line.words, key=lambda word: len(word.text))
    ascent, descent = extents(styles[word.run])
    return word.box.center[1] + (ascent - descent) / 2


def _main_style(tokens: Iterable[TextToken]) -> TextStyle:
    letters: Counter[TextStyle] = Counter()
    for token in tokens:
        letters[token.style] += len(token.text)
    return letters.most_common(1)[0][0]


def _even_stretches(rows: list[TextRow], align: str) -> Iterator[list[TextRow]]:
    """Cut where the pitch or the shared edge changes, as at a blank line or beside a floated picture."""
    group: list[TextRow] = []
    for row in rows:
        if group and not _continues(group, row, align):
            yield group
            group = []
        group.append(row)
    if group:
        yield group


def _continues(group: list[TextRow], row: TextRow, align: str) -> bool:
    last, size = group[-1], _main_style(group[-1].tokens).size
    pitch = row.baseline - last.baseline
    if not 0.7 * size < pitch < 2.6 * size or abs(_main_style(row.tokens).size - size) > 0.15 * size:
        return False
    if align != "justify" and (len(_parted(last)) > 1 or len(_parted(row)) > 1):
        return False
    if len(group) > 1 and abs(pitch - (last.baseline - group[0].baseline) / (len(group) - 1)) > 1.6:
        return False
    both = [*group, row]
    indented = abs(both[0].left - row.left) < 4 * size and both[0].right > row.right - 8 * size
    return _alignment(both, align) is not None or (indented and _spread(one.left for one in both[1:]) < 3)


def _spread(values: Iterable[float]) -> float:
    ordered = sorted(values)
    return ordered[-1] - ordered[0]


def _alignment(rows: list[TextRow], stated: str) -> str | None:
    spreads = {
        "left": _spread(row.left for row in rows),
        "center": _spread(row.center for row in rows),
        "right": _spread(row.right for row in rows),
    }
    best = min(spreads, key=lambda name: spreads[name] - (name == stated) - 0.5 * (name == "left"))
    return best if spreads[best] < 3 + rows[0].tokens[0].style.size / 12 else None


def _parted(row: TextRow) -> list[TextRow]:
    parts = [TextRow([row.tokens[0]])]
    for before, token in pairwise(row.tokens):
        if token.left - before.right > _WIDE_GAP * token.style.size or token.left < before.left:
            parts.append(TextRow([]))
        parts[-1].tokens.append(token)
    return parts


def _paragraph(rows: list[TextRow], text: Text) -> Paragraph:
    style = _main_style(token for row in rows for token in row.tokens)
    for row in (row for row in rows if not RIGHT_TO_LEFT.search(row.text)):
        for before, token in pairwise(row.tokens):
            extra = token.left - before.right - width_of(" " * token.spaced, token.style)
            if (
                extra > (2.5 if before.style != token.style else 5)
                and (before.style != token.style or len(rows) == 1)
                and text.align != "justify"
            ):
                token.indent = round(extra)
    if len(rows) == 1:
        return Paragraph(rows, style, round(style.size * 1.25))
    pitch = (rows[-1].baseline - rows[0].baseline) / (len(rows) - 1)
    if text.line_height and abs(text.line_height - pitch) * (len(rows) - 1) < 1:
        pitch = text.line_height
    align = _alignment(rows, text.align) or "left"
    stretched = [row for row in rows[:-1] if row.right - row.left > row.width + 2]
    flush = len(rows) > 2 and len(stretched) > len(rows) / 2 and _spread(row.right for row in stretched) < 2.5
    if stretched and (flush or text.align == "justify"):
        align = "justify"
    paragraph = Paragraph(rows, style, round(pitch, 2), align)
    paragraph.find_breaks()
    return paragraph
