"""Accordions: questions that show and hide their answers."""

from trueup.builder.layout.blocks import Block
from trueup.builder.markup import unused
from trueup.builder.semantics.traits import icon_name, is_drop_arrow
from trueup.core.geometry import Box
from trueup.core.scene import Asset, Kind, Node, Origin, Scene
from trueup.storage.pictures import encode_png

_SIGN_ICONS = ("plus", "minus", "circle-plus", "circle-minus", "chevron-up", "caret-up")
_SIGNS = set("+-−–—×x^v>˅⌄▾▸›＋")


def mark_accordions(root: Block, scene: Scene, ids: set[str]) -> None:
    """Questions one under the other, each with a sign at its far end or with no answer in sight."""
    parents = root.parents()
    signed = [block for block in root.walk() if _has_sign(block)]
    for block in root.walk():
        if block.flow == "column":
            worded = [child for child in block.children if child.texts()]
            bare = [
                child
                for child in worded
                if len(child.texts()) == 1 and child.text.endswith("?") and child not in signed
            ]
            if (
                len(bare) >= 2
                and len(bare) > 0.6 * len(worded)
                and not any(s in signed for c in bare for s in c.walk())
            ):
                signed += [child for child in bare if not child.tag]
    edges = [block.texts()[0].box.x for block in signed]
    for block in signed:
        if (
            sum(abs(edge - block.texts()[0].box.x) <= 4 for edge in edges) < 2
            or block not in parents
            or any(one.tag in ("nav", "a", "button") or one.role in ("field", "cell") for one in block.lineage(parents))
        ):
            continue
        for sign in block.children if scene.origin is Origin.PICTURE else ():
            if sign.paragraph and sign.text.lower() in ("v", "x", "^", ">"):
                _make_icon(sign, scene)
        siblings = parents[block].children

        after = (
            siblings[siblings.index(block) + 1 :][:1] if block in siblings and parents[block].flow == "column" else []
        )
        question = make_disclosure(block)
        if (
            question is block
            and after
            and after[0].paragraph
            and after[0] not in signed
            and after[0].box.y - block.box.bottom < 40
        ):
            question.attributes["aria-expanded"] = "true"
            if parents[block].is_surface and len(siblings) == 2:
                parents[block].role = "question-box"
            question.attributes["aria-controls"] = after[0].attributes["id"] = unused("answer", ids)
            after[0].role = "answer"


def _make_icon(sign: Block, scene: Scene) -> None:
    """An arrow that was read as a letter."""
    x, y = sign.box.center
    sign.box, sign.paragraph = Box(round(x) - 10, round(y) - 8, 20, 16), None
    sign.node = Node(Kind.VECTOR, sign.box, asset=Asset(encode_png(scene.picture[sign.box.slices(scene.scale)]), "png"))


def _has_sign(block: Block) -> bool:
    if block.flow != "row" or len(block.children) != 2 or block.tag:
        return False
    words, sign = block.children
    if not words.paragraph or words.tag:
        words, sign = sign, words
    asks = words.text.endswith(("?", "？"))
    far = sign.box.x - words.box.right > 40 and block.box.width > 320 and len(words.text) > 8
    small = max(sign.box.width, sign.box.height) <= 32 and (not sign.texts() or sign.text.lower() in _SIGNS)
    small = small and not sign.tag and (asks or is_drop_arrow(sign) or icon_name(sign) in _SIGN_ICONS)
    return (
        words.paragraph is not None
        and not words.tag
        and small
        and (far or (asks and sign.box.x > words.box.x) or (asks and sign.box.width < 14))
    )


def make_disclosure(block: Block) -> Block:
    """The button within this block. A box keeps its paint, so that the answer opens inside it."""
    if block.is_surface:
        block.role = "question-box"
        block.children, block.flow = [Block.group(block.children, block.flow)], "column"
        block = block.children[0]
    block.tag, block.role = "button", "question"
    block.attributes = {"type": "button", "aria-expanded": "false"}
    return block


def give_answer(question: Block, answer: Block, ids: set[str]) -> None:
    answer.role = "answer"
    answer.attributes |= {"id": unused("answer", ids), "hidden": ""}
    question.attributes["aria-controls"] = answer.attributes["id"]
    question.extras.append(answer)
