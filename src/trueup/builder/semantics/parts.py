"""Names for a page's parts, from what they hold. A block's role becomes its class."""

import re

from trueup.builder.layout.blocks import Block
from trueup.builder.markup import slug
from trueup.builder.semantics.links import SMALLEST_CARD
from trueup.builder.semantics.traits import is_framed, is_mark, style_of, words_of
from trueup.builder.semantics.vocabulary import PRICE

AVATARS = (24, 128)
LARGEST_ILLUSTRATION = 320
LONG_TEXT = 60
"""Letters. A shorter text is a label or a detail."""
HERO_SIZE = 32
FEWEST_CARDS = 2
_CONTAINERS = {
    "plan-card": "plans",
    "product-card": "products",
    "testimonial": "testimonials",
    "feature": "features",
    "stat": "stats",
    "post-card": "posts",
}
"""What a set of each kind of card is called."""
_AUTOMATIC = re.compile(
    r"(?i)(frame|group|rectangle|vector|ellipse|auto ?layout|container|div|component|instance|layer|shape|path|mask"
    r"|union|text|image|bg|background|property|copy|row|column|stack|wrapper|content|main|page|body|header|footer|nav"
    r"|side ?bar|aside|table|chart|backdrop|cell|button|field|input|label|tab|switch|icon"
    r"|text.?field|pagination)s?(?![a-z])"
)
"""Names that a design tool gives by itself, and those that are kept for what the builder has recognised."""
_FILLERS = re.compile(r"(?i)\b(the|a|an|our|your|at|to|for|we|of|is|are|with|and|by|in|re|s)\b|\d")
_UNNAMED = ("", "card", "cards", "item", "section")


def name_parts(root: Block) -> None:
    blocks = [block for block in root.walk() if block is not root]
    charted = {part for block in blocks if block.role == "chart" for part in block.walk()}
    for block in reversed([block for block in blocks if block not in charted]):
        if block.role in _UNNAMED:
            block.role = _layer_name(block) or _name(block) or block.role
        if not block.role and not block.tag and _is_card(block, root):
            block.role = "card"
    for bar in (block for block in blocks if block.role in ("header", "top-bar", "footer")):
        first = next((one for one in bar.walk() if one.is_picture and one.is_leaf), None)
        if first and not first.role and first.box.x <= min((one.box.x for one in bar.texts()), default=0):
            first.role = "logo"
    sections = [block for block in blocks if block.tag == "section"]
    has_hero = any(block.role == "hero" for block in blocks)
    for section in sections:
        is_first = section is sections[0] and not has_hero
        if section.role == "section":
            section.role = _section_name(section, is_first=is_first)
    _name_cards(blocks)


def _is_card(block: Block, root: Block) -> bool:
    node, box = block.node, block.box
    if node is None or not block.is_surface or len(words_of(block)) < 2 or box.height < SMALLEST_CARD:
        return False
    stands_out = max(node.radius) > 2 or node.shadows or is_framed(block)
    return bool(stands_out) and box.x > 4 and box.right < root.box.right - 4


def _layer_name(block: Block) -> str:
    """A component's or a layer's name, if a person gave it and it is not just the layer's own words."""
    node = block.node
    if node is None or block.is_picture or block.is_leaf:
        return ""
    for name in (node.component.split("=")[0].split("/")[0], node.name):
        words = slug(re.sub(r"\d+", " ", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)), 4)
        if (
            len(words) > 2
            and words.count("-") < 3
            and not _AUTOMATIC.match(words)
            and words not in slug(block.text, 40)
        ):
            return words
    return ""


def _name(block: Block) -> str:
    parts, box = block.children, block.box
    roles = [part.role for part in parts]
    if block.is_picture and block.is_leaf:
        return "avatar" if _is_portrait(block) and AVATARS[0] <= box.height <= AVATARS[1] else ""
    if not block.is_group or block.tag or len(parts) < 2:
        return ""
    if block.flow == "column":
        return "form-field" if roles[0] == "label" and len(parts) <= 3 else ""
    worded = [part for part in parts if words_of(part)]
    if set(roles) <= {"button", "link", "icon-button"}:
        return "actions"
    if worded and all(part.role in ("tag", "badge") for part in worded):
        return "tags"
    if roles[0] == "avatar" and len(parts) == 2 and box.height <= 64 and 1 <= len(parts[1].texts()) <= 2:
        return "author"
    is_small = all(part.is_line and part.role in ("note", "text") for part in worded)
    return "meta" if is_small and len(worded) > 1 and any(is_mark(part) for part in parts[1:]) else ""


def _is_portrait(picture: Block) -> bool:
    """Its corners are measured roughly, so a square photo with large ones is taken to be round."""
    node, box = picture.node, picture.box
    return node is not None and min(node.radius) > box.height / 3 and abs(box.width - box.height) <= 4


def _name_cards(blocks: list[Block]) -> None:
    """The cards of one set are all of the kind that most of them are."""
    for holder in blocks:
        cards = [child for child in holder.children if child.role == "card" and words_of(child)]
        kinds = list(map(_card_kind, cards))
        if cards and (kind := max(kinds, key=kinds.count)):
            for card in cards:
                card.role = kind
            holder.role = f"{kind.removesuffix('-card')}-list" if holder.role == "cards" else holder.role


def _card_kind(card: Block) -> str:
    parts, texts = list(card.walk()), words_of(card)
    roles = {part.role for part in parts}
    largest = max(texts, key=lambda text: style_of(text).size)
    pictures = [part.box for part in parts if part is not card and not part.texts() and not part.is_rule]
    has_cover = any(box.width > 0.8 * card.box.width and box.height > AVATARS[1] for box in pictures)
    has_prose = any(len(text.text) > LONG_TEXT for text in texts)
    if any(PRICE.match(text.text) for text in texts) and (has_cover or "button" in roles):
        return "product-card" if has_cover else "plan-card"
    if has_prose and ("author" in roles or any(text.text.startswith(('"', "“", "«")) for text in texts)):
        return "testimonial"
    if largest.role in ("figure", "price") or re.match(r"\d[\d.,]*\s?[kKM%+]*$", largest.text):
        return "" if pictures and any(re.fullmatch(r"h\d", part.tag) for part in parts) else "stat"
    if has_cover:
        return "post-card"
    is_illustrated = any(
        box.bottom <= texts[0].box.bottom + 48 and box.width <= LARGEST_ILLUSTRATION for box in pictures
    )
    return "feature" if is_illustrated and has_prose and len(texts) <= 3 else ""


def _section_name(section: Block, *, is_first: bool) -> str:
    parts = list(section.walk())
    roles = [part.role for part in parts]
    title = max(section.paragraphs(), key=lambda paragraph: paragraph.style.size, default=None)
    if is_first and title and title.style.size >= HERO_SIZE:
        return "hero"
    if roles.count("question") > 1:
        return "faq"
    if [part.attributes.get("type") for part in parts if part.tag == "input"] == ["email"]:
        return "newsletter"
    kinds = [_card_kind(part) for part in parts if part.role == "card" and words_of(part)]
    if kinds and kinds.count(kind := max(kinds, key=kinds.count)) >= FEWEST_CARDS and kind:
        return _CONTAINERS[kind]
    if roles.count("button") == 1 and len(section.texts()) <= 3:
        return "call-to-action"
    return (title and slug(_FILLERS.sub(" ", title.text), 2)) or "section"
