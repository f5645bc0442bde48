"""Every element's utility classes, and the stylesheet that Tailwind makes them from."""

import re
from textwrap import indent

from trueup.builder.emit.class_names import Rules, name_classes
from trueup.builder.emit.site import Site, fill, template
from trueup.builder.emit.stylesheet import class_rules, dark_rules, rule
from trueup.builder.emit.tailwind import scale
from trueup.builder.emit.tailwind.containers import center_containers
from trueup.builder.emit.tailwind.utilities import Utilities, pixels
from trueup.builder.markup import PHONE, Style, Tag, px, unused_word

_WIDEST = {"phone": 600, "tablet": 1100}
"""The designs that a breakpoint is named after, by their width."""
_NAMESPACES = ("color", "font", "text", "leading", "tracking", "radius", "shadow", "container", "spacing")
_TYPE = ("font-size", "line-height")


class UtilityClasses:
    """Gives each element of a site its classes."""

    def __init__(self, site: Site) -> None:
        self._site, self._utilities = site, Utilities(site.tokens)
        self._rules: Rules = {}
        for page in site.pages:
            center_containers(page.body)
        name_classes(site.pages)
        elements = [one for page in site.pages for one in page.body.walk()]
        self.parts = {one: one.classes for one in elements}
        """The classes that each element would have in plain CSS, which say what it is."""
        used = {part for one in elements for variant, _ in one.styles() for part in variant.split(":")}
        taken = used & {PHONE}
        self._screens = {name: _screen_name(name, taken) for name in site.media if name in used and name != "dark"}
        for page in site.pages:
            self._assign(page.body, {"": {"font-size": "16px", "line-height": "normal"}})

    def compiled(self) -> str:
        """What Tailwind would make of `source`, for a page to be shown with no build."""
        tokens = rule(":root", self._theme()) + dark_rules(self._site)
        rules = class_rules(self._site, self._rules) + self._site.motion
        return "\n".join((self._site.font_rules() + tokens, _base(), rules))

    def source(self, sources: str, base: str = "") -> str:
        """`sources` is where the classes are used, and `base` the path from the stylesheet to the fonts and images."""
        site = self._site
        screens = (f"@custom-variant {own} (@media {site.media[name]});\n" for name, own in self._screens.items())
        sheet = "\n".join(
            (
                fill("tailwind-head.css.txt", sources=sources),
                "".join(screens),
                site.font_rules(base) + rule("@theme static", self._theme()) + dark_rules(site),
                _base(),
                *(rule(f"@utility {name}", style) for name, style in self._utilities.custom.items()),
            )
        )
        return sheet.replace('url("images/', f'url("{base}images/') + site.motion

    def _theme(self) -> Style:
        def place(token: str) -> int:
            return (*_NAMESPACES, space := token.split("-")[2]).index(space)

        return {token: self._utilities.theme[token] for token in sorted(self._utilities.theme, key=place)}

    def _assign(self, element: Tag, inherited: dict[str, Style]) -> None:
        """`inherited` is the type around the element, by variant."""
        styles = {variant: dict(style) for variant, style in element.styles()}
        own = {
            variant: {name: self._utilities.plain(style[name]) for name in _TYPE if style.get(name, "unset") != "unset"}
            for variant, style in styles.items()
        }
        kept = {
            variant: inherited[""]
            | inherited.get(variant, {})
            | {name: value for name, value in own[""].items() if styles.get(variant, {}).get(name) != "unset"}
            | own.get(variant, {})
            for variant in {**inherited, **own}
        }
        _set_leading(element, styles, kept, is_sized=any("font-size" in style for style in own.values()))
        if element.tag == "button" and styles[""].get("text-align") == "inherit":  # As the base layer has it.
            del styles[""]["text-align"]
        part = "content" if element.role == "container" else next(iter(self.parts[element]), element.tag)
        element.classes = ["group"] if "data-hover" in element.attributes else []
        for variant, style in styles.items():
            size = pixels(kept[variant]["font-size"]) or 16
            if variant == PHONE and "font-size" in style:  # No design shows this size, so any step near it will do.
                style["font-size"] = px(max((step for step in scale.SIZES.values() if step <= size), default=size))
            prefix = "".join(f"{self._variant(one)}:" for one in variant.split(":") if one)
            for utility in self._utilities.of(style, part, size):
                if not variant and re.fullmatch(r"rounded-\w\w-none|grow-0|shrink", utility):
                    continue
                element.classes.append(prefix + utility)
                self._rules[prefix + utility] = {variant: self._utilities.rules[utility]}
        for child in element.elements:
            self._assign(child, kept)

    def _variant(self, name: str) -> str:
        return self._screens.get(name) or {"open": "data-open", "aria-current": "aria-[current=page]"}.get(name, name)


def _set_leading(element: Tag, styles: dict[str, Style], kept: dict[str, Style], *, is_sized: bool) -> None:
    """Tailwind's classes for sizes also set a line height, so an element that has one must state its own."""
    usual = kept[""]
    for variant, wanted in kept.items() if is_sized else ():
        if not variant or wanted["line-height"] != usual["line-height"]:
            styles.setdefault(variant, {})["line-height"] = wanted["line-height"]
    ratio, size = styles[""].get("line-height", ""), pixels(usual["font-size"])
    is_one_size = all(wanted == usual for wanted in kept.values()) and not any(
        "font-size" in style for one in element.walk() if one is not element for _, style in one.styles()
    )
    if size and is_one_size and re.fullmatch(r"[\d.]+", ratio):
        line = float(ratio) * size
        is_named = scale.near(scale.LEADING, float(ratio), scale.LINE_REACH / size)
        if not is_named and scale.near(scale.STEPS, line, scale.LINE_REACH):
            styles[""]["line-height"] = px(line)


def _screen_name(variant: str, taken: set[str]) -> str:
    if variant == PHONE:
        return PHONE
    width = int(variant.removeprefix("at-"))
    name = next((name for name, widest in _WIDEST.items() if width < widest), "laptop")
    return unused_word([name, f"small-{name}"], taken)


def _base() -> str:
    return f"@layer base {{\n{indent(template('base.css'), '  ')}}}\n"
