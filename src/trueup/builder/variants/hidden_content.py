"""Answers, tab panels and dialogs that no picture shows, filled from the copy."""

from dataclasses import replace

from rapidfuzz import fuzz, process

from trueup.builder.copy_file import Copy
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.text_blocks import Paragraph, TextRow, TextToken
from trueup.builder.markup import slug, unused
from trueup.builder.semantics.accordions import give_answer, make_disclosure
from trueup.builder.semantics.dialogs import make_dialog
from trueup.builder.semantics.outline import body_style
from trueup.builder.semantics.tabs import install_tabs
from trueup.core.color import WHITE, Color
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node, TextStyle
from trueup.text.shaper import width_of

_ALIKE = 82
"""How alike, out of 100, a passage must be to a text on the page to count as shown."""


def add_hidden_content(root: Block, copy: Copy, ids: set[str]) -> None:
    """A section of the copy whose title is on the page and whose body is not belongs behind that title."""
    shown = [block.text.casefold() for one in root.walk() for block in (one, *one.extras) if block.paragraph]
    body, parents = body_style(root), root.parents()
    hidden = {
        title: texts
        for title, texts in copy.sections
        if texts
        and not any(
            process.extractOne(text.casefold(), shown, scorer=fuzz.ratio, score_cutoff=_ALIKE) for text in texts
        )
    }
    answers = [block.paragraphs()[0].style for block in root.walk() if block.role == "answer" and block.texts()]
    panels: dict[Block, dict[Block, tuple[str, Block]]] = {}
    for title, texts in hidden.items():
        label = next(
            (one for one in root.texts() if fuzz.ratio(one.text.casefold(), title.strip().casefold()) >= 92), None
        )
        if label is None or body is None:
            continue
        control = next((one for one in label.lineage(parents) if one.tag == "button"), label)
        ink = replace(body, color=label.paragraphs()[0].style.color, underline=False, weight=400)
        holder = parents[control]
        if control.attributes.keys() & {"aria-controls", "data-opens", "data-state"}:
            continue
        if control.role == "question" or (control is label and label.text.endswith("?") and holder.flow == "column"):
            answer = _typeset(
                texts,
                answers[0] if answers else ink,
                label.box.x,
                control.box.bottom + 14,
                max(control.box.width, holder.box.width) - 32,
            )
            give_answer(control if control.role == "question" else make_disclosure(control), answer, ids)
        elif (tab := _tab_of(label, parents)) and _heads_a_panel(tab, parents, copy):
            strip = parents[tab]
            panel = _typeset(texts, body, strip.box.x, strip.box.bottom + 24, parents[strip].box.width - 32)
            panels.setdefault(strip, {})[tab] = unused(slug(title) or "tab", ids), panel
        elif control.role == "button" and control.attributes.get("type") == "button":
            make_dialog(
                control, _dialog(title, texts, replace(body, color=Color(24, 24, 27))), root.box.width, ids, title
            )
    for strip, found in panels.items():
        install_tabs(strip, found, _content_after(strip, parents))


def _content_after(strip: Block, parents: dict[Block, Block]) -> list[Block]:
    """What the chosen tab shows: the next thing under the tabs."""
    for block in strip.lineage(parents)[:-1]:
        siblings = parents[block].children
        for after in siblings[siblings.index(block) + 1 :]:
            if after.texts():
                return after.children[:1] if after.tag == "main" else [after]
    return []


def _tab_of(label: Block, parents: dict[Block, Block]) -> Block | None:
    for block in label.lineage(parents)[:-2]:
        strip = parents[block]
        if strip.flow in ("row", "columns") and sum(len(child.texts()) == 1 for child in strip.children) >= 2:
            return block if parents[strip].flow == "column" and len(block.texts()) == 1 else None
    return None


def _heads_a_panel(tab: Block, parents: dict[Block, Block], copy: Copy) -> bool:
    """Tabs come in sets, so the copy has a section for a neighbour too."""
    titles = {title.strip().casefold() for title, _ in copy.sections}
    return any(other is not tab and other.text.casefold() in titles for other in parents[tab].children)


def _dialog(title: str, texts: tuple[str, ...], style: TextStyle) -> Block:
    heading = _typeset((title,), replace(style, size=round(style.size * 1.3), weight=700), 228, 228, 420)
    heading.tag, heading.role = "h2", "heading"
    words = _typeset(texts, style, 228, heading.box.bottom + 16, 420)
    close = _typeset(("Close",), replace(style, weight=700), 228, words.box.bottom + 24, 420)
    box = Box.from_edges(200, 200, 676, round(close.box.bottom + 28))
    return Block(box, Node(Kind.SURFACE, box, fill=WHITE, radius=(12, 12, 12, 12)), children=[heading, words, close])


def _typeset(texts: tuple[str, ...], style: TextStyle, left: float, top: float, width: float) -> Block:
    """Paragraphs that no picture shows, set one under the other."""
    pitch, blocks = round(style.size * 1.5), []
    for text in texts:
        rows, x, baseline = [TextRow([])], left, top + style.size
        for word in text.split():
            if rows[-1].tokens and x + width_of(word, style) > left + width:
                rows.append(TextRow([]))
                x, baseline = left, baseline + pitch
            rows[-1].tokens.append(TextToken(word, x, x + width_of(word, style), baseline, style))
            x += width_of(word + " ", style)
        blocks.append(Block.of_text(Paragraph(rows, style, pitch)))
        top = baseline + pitch
    return blocks[0] if len(blocks) == 1 else Block.group(blocks)
