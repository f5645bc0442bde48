"""Plain HTML, one stylesheet, and a script if anything on the page behaves."""

import json
from html import escape

from trueup.builder.emit.class_names import name_classes
from trueup.builder.emit.css_format import formatted
from trueup.builder.emit.site import Site, fill, template
from trueup.builder.emit.stylesheet import stylesheet
from trueup.builder.emit.tags import Html
from trueup.builder.markup import Page

_BEHAVIOURS = {
    "disclosures.js": ("aria-expanded",),
    "states.js": ("aria-checked", "aria-selected", "data-state"),
    "dialogs.js": ("data-opens", "data-closes"),
    "tables.js": ("data-sortable",),
    "forms.js": ("<form>",),
    "records.js": ("data-field",),
    "history.js": ("data-back",),
}


def emit(site: Site) -> dict[str, bytes]:
    sheet = stylesheet(site, name_classes(site.pages))
    return static_files(site, {"styles.css": sheet})


def static_files(site: Site, own: dict[str, str]) -> dict[str, bytes]:
    script = behaviours(site)
    scripts = ({"script.js": script} if script else {}) | site.scripts
    texts = {f"{page.name}.html": _document(page, list(scripts)) for page in site.pages}
    texts |= {name: formatted(text) if name.endswith(".css") else text for name, text in own.items()}
    texts |= scripts
    return {name: text.encode(errors="replace") for name, text in texts.items()} | site.images | site.font_files()


def behaviours(site: Site) -> str:
    """Only the scripts that the site's markup calls for."""
    used = {mark for page in site.pages for one in page.body.walk() for mark in (*one.attributes, f"<{one.tag}>")}
    records = [f"const records = {json.dumps(site.records, ensure_ascii=False, indent=2)};\n"] if site.records else []
    return "\n".join((*records, *(template(name) for name, marks in _BEHAVIOURS.items() if used.intersection(marks))))


def _document(page: Page, scripts: list[str]) -> str:
    loaded = "".join(f'\n    <script src="{name}" defer></script>' for name in scripts)
    return fill(
        "page.html.txt",
        attributes=page.html_attributes,
        title=escape(page.title),
        head='<link rel="stylesheet" href="styles.css">' + loaded,
        body="\n".join(Html().lines(page.body, 1)),
    )
