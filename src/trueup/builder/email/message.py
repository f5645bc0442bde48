"""The e-mail's document, with the few rules that cannot be inline: the phone stack, dark mode and fonts."""

from collections.abc import Iterator
from dataclasses import replace
from html import escape
from textwrap import indent

from trueup.builder.css.assets import Assets
from trueup.builder.email.cells import Slot, fill_cell, table
from trueup.builder.email.colors import EmailTheme, Paper
from trueup.builder.email.tables import PHONE_WIDTH, TableLayout
from trueup.builder.email.text import INSTALLED
from trueup.builder.emit.site import DARK, Site, fill
from trueup.builder.emit.tags import Html
from trueup.builder.markup import FIELD_TAGS, SIDES, Page, Style, Tag, px
from trueup.core.color import BLACK, WHITE

_WIDEST = 800
"""The reading panes of mail clients are narrower than this."""
_CLIPPED_BYTES = 102_000
"""Gmail cuts a longer message off."""
_ON_PHONES: dict[str, Style] = {
    "column": {"display": "block", "width": "100%"},
    "gutter": {"display": "block", "width": "100%", "height": "28px"},
    "item": {"display": "inline-block"},
    "inset-left": {"padding-left": "24px"},
    "inset-right": {"padding-right": "24px"},
    "wide-only": {"display": "none"},
}


def emit(site: Site) -> dict[str, bytes]:
    """What an e-mail cannot do is added to the site's warnings."""
    assets = Assets()
    fonts = replace(site, faces=[pair for pair in site.faces if pair[0].name not in INSTALLED])
    files = {
        f"{page.name}.html": _document(page, assets, fonts.font_rules(), site.warnings).encode(errors="replace")
        for page in site.pages
    }
    for name in (name for name, data in files.items() if len(data) > _CLIPPED_BYTES):
        site.warnings.append(f"{name} is {len(files[name]) // 1000} KB, and Gmail cuts an e-mail off at 102 KB.")
    if site.motion:
        site.warnings.append("An e-mail does not move, so the recording's motion is left out.")
    if assets.files or fonts.faces:
        site.todo.append("Host the pictures and fonts, and give their full addresses, before you send the e-mail")
    return files | assets.files | fonts.font_files()


def _document(page: Page, assets: Assets, fonts: str, warnings: list[str]) -> str:
    root, scene = page.body.block, page.design
    assert root is not None and root.node is not None and scene is not None
    theme = EmailTheme(is_drawn=root.dark is not None)
    layout = TableLayout(scene, theme, assets)
    paper = theme.surface(root.node.fill or WHITE, root.dark.fill if root.dark else None, Paper(WHITE, WHITE))
    content, reached = layout.inside(root, Slot(0, scene.width, paper), 0)
    cell, body = Tag("td"), Tag("body", style={"margin": "0"})
    fill_cell(cell, content, max(0, round(scene.height - reached)))
    theme.paint(body, "background-color", paper, always=True)
    theme.paint(body, "color", theme.ink(WHITE if sum(paper.light.rgb) < 384 else BLACK, None, paper), always=True)
    frame = table([Tag("tr", children=[cell])], width="100%")
    frame.attributes["align"] = "center"
    frame.style["max-width"] = px(max(scene.width, PHONE_WIDTH))
    # Gmail drops the body's own colour.
    outer = table([Tag("tr", children=[Tag("td", children=[frame])])], width="100%")
    theme.paint(outer, "background-color", paper)
    body.children = [Tag("div", children=[outer], attributes={"role": "main"})]
    used = {name for element in body.walk() for name in element.classes}
    on_phones = {name: style for name, style in _ON_PHONES.items() if name in used}
    narrow = min(PHONE_WIDTH, round(scene.width)) - 1
    sheet = _media("screen", fonts.strip()) + _media(f"(max-width: {narrow}px)", _rules(on_phones))
    warnings += _warnings(page, layout)
    return fill(
        "email.html.txt",
        attributes=page.html_attributes,
        title=escape(page.title),
        sheet=indent(sheet + _media(DARK, _rules(theme.dark_rules())), " " * 6).rstrip(),
        body="\n".join(_EmailHtml(frame, round(max(scene.width, PHONE_WIDTH))).lines(body, 1)),
    )


class _EmailHtml(Html):
    """Styles are written inline. Outlook ignores `max-width`, so the frame gets a table that only Outlook reads."""

    def __init__(self, frame: Tag, width: int) -> None:
        self._frame, self._width = frame, width

    def attributes(self, element: Tag) -> Iterator[str]:
        yield from super().attributes(element)
        style = dict(element.style)
        sides = [style.pop(f"padding-{side}", "0") for side in SIDES]
        style |= {"padding": " ".join(sides)} if set(sides) != {"0"} else {}
        if declarations := " ".join(f"{name}: {value};" for name, value in style.items()):
            yield f'style="{escape(declarations, quote=False).replace(chr(34), chr(39))}"'

    def words(self, text: str) -> str:
        return super().words(text).replace("\xa0", "&nbsp;")

    def lines(self, element: Tag, depth: int) -> Iterator[str]:
        if element is self._frame:
            ghost = f'<table role="presentation" align="center" width="{self._width}" cellpadding="0" cellspacing="0">'
            yield f"{'  ' * depth}<!--[if mso]>{ghost}<tr><td><![endif]-->"
        yield from super().lines(element, depth)
        if element is self._frame:
            yield f"{'  ' * depth}<!--[if mso]></td></tr></table><![endif]-->"


def _rules(rules: dict[str, Style]) -> str:
    """Only an important declaration wins over an inline one."""
    return "\n".join(
        f".{name} {{ {' '.join(f'{key}: {value} !important;' for key, value in style.items())} }}"
        for name, style in rules.items()
    )


def _media(query: str, rules: str) -> str:
    return f"@media {query} {{\n{indent(rules, '  ')}\n}}\n" if rules else ""


def _warnings(page: Page, layout: TableLayout) -> Iterator[str]:
    width, elements = layout.scene.width, list(page.body.walk())
    if width > _WIDEST:
        yield f"The design is {width:g} px wide, and most mail clients show {_WIDEST} px at most. Give a narrower one."
    if any(one.tag in FIELD_TAGS for one in elements):
        yield "Mail clients do not send forms, so the fields are only drawn."
    if any(one.tag == "dialog" or "hidden" in one.attributes or "data-state" in one.attributes for one in elements):
        yield "An e-mail runs no script, so states and hidden content are left out."
    if any("data-testid" in one.attributes for one in elements):
        yield "An e-mail gets no test ids."
    if layout.left_out:
        yield f"{len(layout.left_out)} of the shapes lie across other things. Tables cannot, so they are left out."
