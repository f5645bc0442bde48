"""Degradations that make any good app ugly, each paired with the check that must then fail.

They remove code from the sources, so a redesign cannot be won by deleting one added rule.
"""

import itertools
import math
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from random import Random

from trueup.authoring.generate.styles import MARKUP, Styles
from trueup.authoring.generate.trees import Tree
from trueup.core.color import Color

_SIZE = re.compile(r"text-(xs|sm|base|lg|\d?xl|\[(?:[\d.]+(?:px|r?em)|clamp\S+)\])(?:/\S+)?")
_WEIGHT = re.compile(r"font-(?:thin|(?:extra)?light|normal|medium|(?:semi|extra)?bold|black)")
_SPACE = re.compile(r"-?([pm][xytrblse]?|gap(?:-[xy])?|space-[xy])-(?:[\d.]+|\[\S+\])")
_TRIM = re.compile(r"(?:border|divide|ring|shadow|rounded)(?:-(?!collapse|separate|box)\S+)?|bg-(?:linear|radial)\S*")
_COLUMNS = re.compile(r"(?:grid-cols|grid-rows|col-span|col-start|row-span|row-start|columns|basis)-\S+")
_PAINTS = ("bg", "text", "from", "via", "to", "border", "decoration", "accent")
_HEX = re.compile(r"#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3})\b|(?:rgb|hsl|oklch)a?\([^()]*\)")
_BLOCK_TAG = re.compile(
    rb"(</?)(?:h[1-6]|p|header|footer|main|nav|section|article|aside|[uod]l|li|d[td]|figure|figcaption|blockquote)(?=[\s>])"
)
_PHRASE_TAG = re.compile(rb"(</?)(?:strong|b|em|small|time|mark)(?=[\s>])")
_LOUD_LIGHTS = ("#ffff00", "#39ff14", "#00ffff", "#ff66ff", "#ff9900")
_LOUD_DARKS = ("#0000e0", "#8b00c9", "#b80000", "#007a00")
_ODD_FONTS = ("Caveat", "Oswald", "Lora", "Nunito", "Courier", "Montserrat")


def _default_font(styles: Styles, random: Random) -> Styles:
    names = {f"font-{name}" for name in (*styles.tokens("font"), "sans", "serif", "mono")}
    styles = styles.with_classes(lambda _, utility: "" if utility in names or utility.startswith("font-[") else None)
    styles = styles.with_declarations(lambda name, _: "" if re.match(r"font-family|--font-", name) else None)
    return styles.with_rule("body", 'font-family: "Times New Roman"')


def _flat_type(styles: Styles, random: Random) -> Styles:
    styles = styles.with_classes(lambda _, one: "" if _SIZE.fullmatch(one) or _WEIGHT.fullmatch(one) else None)
    return styles.with_declarations(lambda name, _: "" if name in ("font-size", "font-weight") else None)


def _flat_markup(styles: Styles, random: Random) -> Styles:
    """Turn headings, lists and sections into plain boxes, so that only reading the page tells what is what."""

    def flatten(source: bytes) -> bytes:
        return _PHRASE_TAG.sub(rb"\1span", _BLOCK_TAG.sub(rb"\1div", source))

    return Styles({name: flatten(one) if name.endswith(MARKUP) else one for name, one in styles.tree.items()})


def _jumbled_type(styles: Styles, random: Random) -> Styles:
    fonts = itertools.cycle(random.sample(_ODD_FONTS, len(_ODD_FONTS)))
    names = {f"font-{name}" for name in styles.tokens("font")}

    def jumble(variants: str, utility: str) -> str | None:
        if _SIZE.fullmatch(utility):
            return "" if variants else f"text-[{random.randint(13, 21)}px] font-[{next(fonts)}]"
        return "" if utility in names else None

    def in_css(name: str, _: str) -> str | None:
        return f"{random.randint(13, 21)}px; font-family: {next(fonts)}" if name == "font-size" else None

    return styles.with_classes(jumble).with_declarations(in_css)


def _tiny_text(styles: Styles, random: Random) -> Styles:
    def shrink(variants: str, utility: str) -> str | None:
        is_small = (size := _SIZE.fullmatch(utility)) and size[1] in ("xs", "sm", "base", "lg")
        return f"{variants}text-[{random.choice((9, 10, 11))}px]" if is_small else None

    return styles.with_classes(shrink).with_rule("body", "font-size: 11px")


def _faint_text(styles: Styles, random: Random) -> Styles:
    def fade(variants: str, utility: str) -> str | None:
        name = styles.color_of(utility, "text")
        return name and f"{variants}text-{name}/{random.choice((40, 45, 50))}"

    def in_css(name: str, value: str) -> str | None:
        return f"color-mix(in srgb, {value} 45%, transparent)" if name == "color" and "inherit" not in value else None

    return styles.with_classes(fade).with_declarations(in_css)


def _bare(styles: Styles, random: Random) -> Styles:
    def strip(_: str, utility: str) -> str | None:
        return "" if styles.color_of(utility, *_PAINTS) or _TRIM.fullmatch(utility) else None

    def in_css(name: str, value: str) -> str | None:
        if name.startswith("--color-"):  # Drawings may still use it.
            level = round(255 * _lightness(value))
            return Color(level, level, level).hex
        return "" if re.fullmatch(r"color|background(-color)?|box-shadow|border(?!-collapse)[\w-]*", name) else None

    return styles.with_classes(strip).with_declarations(in_css)


def _clashing(styles: Styles, random: Random) -> Styles:
    """Make the colours clash. Light stays light and dark stays dark, so that the words can still be read."""
    lights, darks = (itertools.cycle(random.sample(hues, len(hues))) for hues in (_LOUD_LIGHTS, _LOUD_DARKS))
    tokens = styles.tokens("color")

    def loud(value: str) -> str:
        return next(lights if _lightness(value) > 0.5 else darks)

    def paint(variants: str, utility: str) -> str | None:
        name = styles.color_of(utility, "bg", "text")
        if name is None or "/" in utility or (name in tokens and utility.startswith("text")):
            return None
        return f"{variants}{utility.partition('-')[0]}-[{loud(tokens.get(name, name))}]"

    styles = styles.with_classes(paint)
    return styles.with_declarations(lambda _, value: _HEX.sub(lambda found: loud(found[0]), value))


def _cramped(styles: Styles, random: Random) -> Styles:
    def squeeze(variants: str, utility: str) -> str | None:
        if space := _SPACE.fullmatch(utility):
            return "" if variants or utility[0] == "-" or random.random() < 0.6 else f"{space[1]}-0.5"
        return "" if utility.startswith("leading-") else None

    def in_css(name: str, value: str) -> str | None:
        return "0" if re.fullmatch(r"(margin|padding|(row-|column-)?gap)[\w-]*", name) and "auto" not in value else None

    return styles.with_classes(squeeze).with_declarations(in_css)


def _single_column(styles: Styles, random: Random) -> Styles:
    """Remove the page's columns. A calendar or a chart, which has its own at every width, keeps those."""

    def stack(variants: str, utility: str) -> str | None:
        if variants:
            return "" if _COLUMNS.fullmatch(utility) or re.fullmatch(r"flex|flex-row|sticky|w-\S+", utility) else None
        return "" if re.fullmatch(r"grid-cols-[2-4]|col-span-[2-4]|max-w-(\dxl|screen\S*)", utility) else None

    return styles.with_classes(stack).with_declarations(lambda name, _: "" if "template-col" in name else None)


def _fixed_width(styles: Styles, random: Random) -> Styles:
    width = random.randrange(980, 1200, 20)

    def fix(variants: str, utility: str) -> str | None:
        if re.fullmatch(r"max-w-[5-7]xl", utility):
            return f"w-[{width}px]"
        return "flex-nowrap" if utility == "flex-wrap" and random.random() < 0.5 else None

    return styles.with_classes(fix).with_rule("body", f"min-width: {width}px")


def _no_feedback(styles: Styles, random: Random) -> Styles:
    styles = styles.with_classes(lambda variants, _: "" if re.search(r"hover|focus|active:", variants) else None)
    styles = styles.with_declarations(lambda name, _: "" if name.startswith("outline") else None)
    return styles.with_rule(":focus-visible", "outline: none")


@dataclass(frozen=True)
class Degradation:
    apply: Callable[[Styles, Random], Styles]
    checks: tuple[str, ...]
    """The checks that detect it. At least one that the app passes must fail afterwards."""


DEGRADATIONS = {
    "bare": Degradation(_bare, ("color-harmony", "grouping")),
    "clashing-colors": Degradation(_clashing, ("color-harmony",)),
    "cramped": Degradation(_cramped, ("text-spacing",)),
    "single-column": Degradation(_single_column, ("wide-layout",)),
    "flat-type": Degradation(_flat_type, ("type-scale",)),
    "jumbled-type": Degradation(_jumbled_type, ("type-scale",)),
    "default-font": Degradation(_default_font, ("default-typography",)),
    "tiny-text": Degradation(_tiny_text, ("small-text",)),
    "faint-text": Degradation(_faint_text, ("contrast-aa",)),
    "fixed-width": Degradation(_fixed_width, ("horizontal-scroll",)),
    "no-feedback": Degradation(_no_feedback, ("hover-states", "focus-states")),
    "flat-markup": Degradation(_flat_markup, ()),
}
FLAT_MARKUP = "flat-markup"
"""Every redesign has it. It does not show, but leaves a style sheet no tags to go by."""
PLAIN = ("bare", "cramped", "single-column", "flat-type", "default-font")
GARISH = ("clashing-colors", "jumbled-type")
_COLOR = ("bare", "clashing-colors")
_HIERARCHY = ("flat-type", "jumbled-type")
_LAYOUT = (("single-column",), ("cramped",), ("cramped", "single-column"))
_FLOOR = ("default-font", "tiny-text", "faint-text", "fixed-width", "no-feedback")
_UNDO_EACH_OTHER = ({"flat-type", "jumbled-type"}, {"jumbled-type", "default-font"}, {"bare", "faint-text"})


def degraded(tree: Tree, names: Iterable[str], random: Random) -> Tree:
    styles = Styles(tree)
    for name in sorted(names, key=list(DEGRADATIONS).index):
        styles = DEGRADATIONS[name].apply(styles, random)
    return styles.tree


def mixes() -> Iterator[tuple[str, ...]]:
    """The combinations of degradations.

    Each spoils colour, hierarchy, layout and the floor, so passing an audit is never enough.
    """
    floors = [one for count in (1, 2, 3) for one in itertools.combinations(_FLOOR, count)]
    for color, hierarchy, layout, floor in itertools.product(_COLOR, _HIERARCHY, _LAYOUT, floors):
        mix = (color, hierarchy, *layout, *floor)
        if not any(pair <= set(mix) for pair in _UNDO_EACH_OTHER):
            yield mix


def _lightness(value: str) -> float:
    """The lightness of a CSS colour or a Tailwind colour name, from 0 to 1."""
    if color := Color.parse(value.strip("[]")):
        return (0.299 * color.red + 0.587 * color.green + 0.114 * color.blue) / 255
    if found := re.search(r"oklch\(\s*([\d.]+)(%?)", value):
        return math.pow(min(1.0, float(found[1]) / (100 if found[2] else 1)), 1.5)
    shade = re.search(r"-(\d+)$", value)
    return 1 - min(999, int(shade[1])) / 1000 if shade else 0.5
