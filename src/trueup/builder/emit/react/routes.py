"""Several pages as one app: a route for each, and the records that its list and its detail share."""

import re

from trueup.builder.emit.pretty import Indented, printed
from trueup.builder.emit.react.jsx import JsxElement, Record, element_doc, value_doc
from trueup.builder.emit.react.names import camel
from trueup.builder.emit.site import Site, fill
from trueup.builder.markup import Page


def route_of(page: Page) -> str:
    return "/" if page.name == "index" else f"/{page.name}"


def use_routes(site: Site) -> None:
    """Turn the links to pages into links to routes. The router marks the current one."""
    routes = {page.file: route_of(page) for page in site.pages}
    for said in (one.attributes for page in site.pages for one in page.body.walk()):
        file, mark, query = said.get("href", "").partition("?")
        if file in routes:
            said["href"] = routes[file] + mark + query
            said.pop("aria-current", None)


def app_module(pages: dict[str, Page]) -> str:
    """`pages` has each page by its component's name."""
    paths = {name: "*" if page.name == "index" else route_of(page) for name, page in pages.items()}
    routes = (
        JsxElement("Route", (("path", path), ("element", JsxElement(name))))
        for name, path in sorted(paths.items(), key=lambda pair: pair[1] == "*")
    )
    nested = (Indented(Indented(Indented(Indented([" " * 8, element_doc(one)])))) for one in routes)
    titles = value_doc(Record(tuple((route_of(page), page.title) for page in pages.values())))
    declared = "const titles: Record<string, string> = "
    return fill(
        "react/App.tsx.txt",
        imports="\n".join(f'import {name} from "./{name}.tsx";' for name in sorted(pages)),
        titles=printed([declared, titles, ";"]).removeprefix(declared).removesuffix(";"),
        routes="\n".join(map(printed, nested)),
    )


def records_module(site: Site) -> str:
    rows = tuple(Record(tuple((field_name(key), value) for key, value in one.items())) for one in site.records)
    return printed(["const records = ", value_doc(rows), ";"]) + "\n\nexport default records;\n"


def field_name(field: str) -> str:
    return camel(re.sub(r"^(?=\d)", "field-", field), 8)
