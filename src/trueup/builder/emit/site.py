"""All that an emitter is given."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from string import Template

from trueup.builder.emit.web_fonts import WebFont, web_fonts
from trueup.builder.markup import Page
from trueup.text.font_pack import Face, Family

_SELECTORS = {
    "first-letter": "::first-letter",
    "hover": ":hover",
    "focus-within": ":focus-within",
    "focus-visible": ":focus-visible",
    "group-hover": ":is([data-hover]:hover *)",
    "group-focus-within": ":is([data-hover]:focus-within *)",
    "aria-invalid": '[aria-invalid="true"]',
    "has-aria-invalid": ':has([aria-invalid="true"])',
    "aria-current": '[aria-current="page"]',
    "backdrop": "::backdrop",
    "before": "::before",
    "after": "::after",
    "checked": ":checked",
    "aria-checked": '[aria-checked="true"]',
    "aria-selected": '[aria-selected="true"]',
    "open": "[data-open]",
}
DARK = "(prefers-color-scheme: dark)"


@dataclass
class Site:
    pages: list[Page]
    media: dict[str, str]
    """The media query of each variant that is one, in the order in which they apply."""
    images: dict[str, bytes]
    faces: list[tuple[Family, Face]]
    tokens: dict[str, str] = field(default_factory=dict)
    """Custom properties, with their dashes."""
    dark_tokens: dict[str, str] = field(default_factory=dict)
    spaces: Counter[int] = field(default_factory=Counter)
    """How often each step of the spacing scale is used, by its pixels."""
    scripts: dict[str, str] = field(default_factory=dict)
    """Scripts that need no framework, by file name, which every stack loads as they are."""
    records: list[dict[str, str]] = field(default_factory=list)
    """What a list's items and their detail show, by field. Each has an `id`, and the first is the one drawn."""
    todo: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    """What was given and could not be used, and what is only an estimate."""
    motion: str = ""
    """The CSS of what a recording shows in motion, which ends the stylesheet in every stack."""

    def condition(self, variant: str) -> tuple[str, str]:
        """A variant's media query and the end of its selector. Either may be empty."""
        parts = variant.split(":") if variant else []
        query = " and ".join(self.media[part] for part in parts if part in self.media)
        return query, "".join(_SELECTORS[part] for part in parts if part not in self.media)

    def font_files(self) -> dict[str, bytes]:
        files = {font.path: font.data for font in self._fonts()}
        for family, _ in self.faces:
            files[f"fonts/{re.sub(r'[^A-Za-z0-9]', '', family.name)}-LICENSE.txt"] = (
                family.folder / "LICENSE"
            ).read_bytes()
        return files

    def font_rules(self, base: str = "") -> str:
        return "".join(
            fill(
                "font-face.css.txt",
                family=font.family.name,
                source=base + font.path,
                weight=" ".join(map(str, dict.fromkeys(font.face.weights))),
                style="italic" if font.face.italic else "normal",
                range=font.unicode_range,
            )
            + "\n"
            for font in self._fonts()
        )

    def _fonts(self) -> list[WebFont]:
        elements = [one for page in self.pages for one in page.body.walk()]
        text = "".join(
            (*(page.body.text for page in self.pages), *(one.attributes.get("placeholder", "") for one in elements))
        )
        text += "".join(value for record in self.records for value in record.values())
        return list(web_fonts(self.faces, text + text.upper()))


@cache
def template(name: str) -> str:
    return (Path(__file__).parents[1] / "templates" / name).read_text("utf-8")


def fill(name: str, /, **values: str) -> str:
    return Template(template(name)).substitute(values)
