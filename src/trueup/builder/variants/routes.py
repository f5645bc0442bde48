"""Links between the screens of one app, found by their labels."""

import re
from collections.abc import Iterator

from rapidfuzz import fuzz, process

from trueup.builder.css.paint import is_colorful
from trueup.builder.markup import FIELD_TAGS, Page, Tag, slug
from trueup.builder.variants.screens import Screen, stem

FRAME_TAGS = ("header", "footer", "nav", "aside")
"""The parts that screens have in common."""
_SAME_LABEL = 90
_LONGEST_LABEL = 40
_FILLER = re.compile(r"^((go|back) )+(to )?(the )?|^(view|see|show|browse|explore) (all )?|^(all|my|our) | (page|us)$")
_SYNONYMS = {
    "home": r"home ?page",
    "contact": r"get in touch|write to|(talk|speak) to( \w+)?|contact \w+|(book|request|get|schedule) an? (demo|call)",
    "sign up": r"signup|register|join( now)?|create (a |an |new |your )*account|get started",
    "log in": r"login|sign ?in",
    "pricing": r"plans|prices|plans( and)? pricing",
}
"""The labels that usually lead to a page of each name."""


def link_screens(pages: list[Page], screens: list[Screen]) -> None:
    """A page is known by its frame's name, its title, and the item of the menu that it shows as chosen."""
    if len(pages) < 2:
        return
    files: dict[str, str] = {}
    named = [[stem(screen.widths[0], 6).replace("-", " ")] for screen in screens]
    chosen = [[one.text for one in _chosen_items(page, pages)] for page in pages]
    titles = [[one.text for one in page.body.walk() if one.tag == "h1"] or [page.title] for page in pages]
    for names in (named, chosen, titles, [list(_headings_of_bars(page)) for page in pages]):
        for page, own in zip(pages, names, strict=True):
            files |= {key: page.file for key in map(_key, own) if key and key not in files}
    files |= {name: page.file for page in pages if (name := _account_form(page)) and name not in files}
    landing = (page.file for page, (name,) in zip(pages, named, strict=True) if _key(name) == "landing")
    home = files.setdefault("home", next(landing, pages[0].file))
    files = {key: home for page in pages for brand in _brands(page) if len(key := _key(brand.text)) > 1} | files
    for page in pages:
        for element in _labels(page.body, in_frame=False):
            found = process.extractOne(_key(element.text), list(files), scorer=fuzz.ratio, score_cutoff=_SAME_LABEL)
            if found and (files[found[0]] != page.file or _is_in_a_menu(element, page)):
                point_to(element, files[found[0]])
        for brand in _brands(page):
            point_to(brand, home)
        for menu in (one for one in page.body.walk() if one.tag == "nav"):
            for link in (one for one in menu.walk() if one.attributes.get("href") == page.file and one.role == "link"):
                link.attributes["aria-current"] = "page"


def point_to(element: Tag, address: str) -> None:
    """Make a link of the element, which keeps its place and its look."""
    if element.tag != "a":
        element.tag = "a"
        element.attributes.pop("type", None)
        element.style.setdefault("display", "block")
    element.attributes["href"] = address


def is_unwired(element: Tag) -> bool:
    """Whether it is a link or a button that does nothing yet."""
    said = element.attributes
    is_plain = said.get("type") == "button" and said.keys() <= {"type", "data-testid", "aria-label"}
    return is_plain or said.get("href", "").startswith("#")


def _key(label: str) -> str:
    words = " ".join(re.findall(r"[^\W\d_]+", label.casefold()))
    words = _FILLER.sub("", words) or words
    return next((name for name, pattern in _SYNONYMS.items() if re.fullmatch(pattern, words)), words)


def _labels(element: Tag, *, in_frame: bool) -> Iterator[Tag]:
    """Controls with no action, and in a header, a footer or a menu also plain words."""
    for child in element.elements:
        if child.tag in ("a", "button", "label", *FIELD_TAGS):
            if is_unwired(child) and len(child.text) <= _LONGEST_LABEL:
                yield child
        elif in_frame and child.tag == "p" and child.role not in ("brand", "caption") and not child.elements:
            yield child
        else:
            yield from _labels(child, in_frame=in_frame or child.tag in FRAME_TAGS)


def _is_in_a_menu(element: Tag, page: Page) -> bool:
    """Beside a sidebar, the top bar's words for its own screen are a title."""
    tags = set(FRAME_TAGS) - {"header"} if _sidebars(page) else FRAME_TAGS
    return any(element in one.walk() for one in page.body.walk() if one.tag in tags)


def _sidebars(page: Page) -> list[Tag]:
    return [one for one in page.body.walk() if one.role == "sidebar" and one.tag == "nav"]


def _account_form(page: Page) -> str:
    """A screen with a password and no sidebar is for logging in, or with more fields for signing up."""
    kinds = [one.attributes.get("type") for one in page.body.walk() if one.tag == "input"]
    typed = [kind for kind in kinds if kind in ("text", "email", "tel", "password")]
    if "password" not in typed or _sidebars(page):
        return ""
    return "sign up" if len(typed) > 2 else "log in"


def _menu_items(page: Page) -> list[Tag]:
    menus = (one for one in page.body.walk() if one.tag in ("nav", "aside"))
    return [one for menu in menus for one in menu.walk() if one.tag == "a" and slug(one.text).strip("0123456789")]


def _chosen_items(page: Page, pages: list[Page]) -> Iterator[Tag]:
    """The item that is boxed, or coloured here and plain on another screen."""

    def is_tinted(link: Tag) -> bool:
        return link.block is not None and any(is_colorful(one.style.color) for one in link.block.paragraphs()[:1])

    plain = {one.text for other in pages if other is not page for one in _menu_items(other) if not is_tinted(one)}
    for item in _menu_items(page):
        if "aria-current" in item.attributes or (is_tinted(item) and item.text in plain):
            yield item


def _headings_of_bars(page: Page) -> Iterator[str]:
    """Beside a sidebar, the top bar names the screen."""
    bars = (one for one in page.body.walk() if one.tag == "header")
    return (one.text for bar in bars for one in bar.walk() if one.tag in ("h1", "h2"))


def _brands(page: Page) -> list[Tag]:
    """The name at the start of the header or the sidebar, in the layout for each width."""
    frames = _sidebars(page) or [one for one in page.body.walk() if one.tag == "header"]
    parts = [one for frame in frames for one in frame.walk()]
    linked = {part for one in parts if one.tag in ("a", "button") for part in one.walk()}
    texts = [one for one in parts if one.is_text and any(map(str.isalpha, one.text))]
    has_menu = any(one.tag == "nav" for one in parts)
    first = [one for one in texts[:1] if one.role == "lead" or (has_menu and one.tag == "p" and one.role != "caption")]
    return [one for one in texts if (one.role == "brand" or one in first) and one not in linked]
