"""A Vite project with React and TypeScript, set up as Vite's own template sets one up."""

import json
from html import escape

from trueup.builder.emit.class_names import name_classes
from trueup.builder.emit.css_format import formatted
from trueup.builder.emit.pretty import HARD, SOFT, SPACE, Filled, Grouped, Indented, joined, printed
from trueup.builder.emit.react.components import Component, Outline
from trueup.builder.emit.react.jsx import Code, Value, value_doc
from trueup.builder.emit.react.module_file import OWN_HOOKS
from trueup.builder.emit.react.modules import Modules
from trueup.builder.emit.react.names import camel, capital, free_name
from trueup.builder.emit.react.routes import app_module, records_module, use_routes
from trueup.builder.emit.site import Site, fill, template
from trueup.builder.emit.stylesheet import rule, stylesheet
from trueup.builder.emit.tailwind.classes import UtilityClasses
from trueup.builder.markup import Tag

_SETTINGS = {
    "tsconfig.json": "tsconfig.json.txt",
    ".oxlintrc.json": "oxlintrc.json.txt",
    ".gitignore": "gitignore.txt",
}
_ROUTER = {"react-router": "7.18.8"}
_TAILWIND = {"@tailwindcss/vite": "4.3.5", "tailwindcss": "4.3.5"}


def emit(site: Site) -> dict[str, bytes]:
    rules = name_classes(site.pages)
    parts = {one: one.classes for page in site.pages for one in page.body.walk()}
    return _project(site, stylesheet(site, rules, "/"), parts, tailwind=False)


def emit_with_tailwind(site: Site) -> dict[str, bytes]:
    classes = UtilityClasses(site)
    return _project(site, classes.source("./", "/"), classes.parts, tailwind=True)


def _project(site: Site, sheet: str, parts: dict[Tag, list[str]], *, tailwind: bool) -> dict[str, bytes]:
    if background := site.pages[0].body.style.get("background-color"):
        sheet += "\n" + rule("html", {"background-color": background})
    texts = {"src/styles.css": formatted(sheet), **_sources(site, parts), **_settings(site, tailwind=tailwind)}
    public = {f"public/{path}": data for path, data in (site.images | site.font_files()).items()}
    return {name: text.encode(errors="replace") for name, text in texts.items()} | public


def _sources(site: Site, parts: dict[Tag, list[str]]) -> dict[str, str]:
    """Several pages are the routes of one app."""
    is_routed, first = len(site.pages) > 1, site.pages[0]
    use_routes(site)
    outline = Outline(site.pages, parts)
    modules = Modules(outline, is_routed=is_routed)
    names = [capital(camel(f"{'home' if page is first else page.name} page", 7)) for page in site.pages]
    named = {free_name([name], outline.taken): page for name, page in zip(names, site.pages, strict=True)}
    pages = [modules.of(Component(name if is_routed else "App", [page.body])) for name, page in named.items()]
    scripts = "".join(f'\n    <script src="/{name}" defer></script>' for name in site.scripts)
    texts = {f"public/{name}": script for name, script in site.scripts.items()}
    texts |= {
        "src/main.tsx": template("react/main.tsx.txt"),
        "index.html": fill(
            "react/page.html.txt", attributes=first.html_attributes, title=_title(first.title), scripts=scripts
        ),
    }
    texts |= {"src/App.tsx": app_module(named)} if is_routed else {}
    texts |= {"src/records.ts": records_module(site)} if site.records else {}
    for file in modules.files.values():
        is_page = any(file is page for page in pages)
        texts[f"src/{'' if is_page else 'components/'}{file.name}.tsx"] = file.text(modules.types, is_page=is_page)
        for hook in OWN_HOOKS.keys() & {call.hook for call in file.hooks}:
            texts[f"src/hooks/{hook}.ts"] = template(f"react/{hook}.ts.txt")
        for name in file.components & {"Dialog", "Link"}:
            texts[f"src/components/{name}.tsx"] = template(f"react/{name}.tsx.txt")
    return texts


def _title(title: str) -> str:
    words = Filled(joined(SPACE, escape(title, quote=False).split(" ")))
    return printed(Indented(Indented(["    ", Grouped(["<title>", Indented([SOFT, words]), SOFT, "</title>"])])))


def _settings(site: Site, *, tailwind: bool) -> dict[str, str]:
    package = json.loads(template("react/package.json.txt"))
    package["devDependencies"] = dict(sorted((package["devDependencies"] | (_TAILWIND if tailwind else {})).items()))
    config: list[tuple[str, Value]] = [
        ("base", "./"),
        ("plugins", (Code("react()"), *[Code("tailwindcss()")] * tailwind)),
    ]
    if len(site.pages) > 1:
        package["dependencies"] |= _ROUTER
    entries = [[HARD, name, ": ", value_doc(value), ","] for name, value in config]
    imports = 'import tailwindcss from "@tailwindcss/vite";\n' if tailwind else ""
    return {name: template(f"react/{source}") for name, source in _SETTINGS.items()} | {
        "package.json": json.dumps(package, indent=2) + "\n",
        "vite.config.ts": fill("react/vite.config.ts.txt", imports=imports, config=printed(Indented(entries))),
    }
