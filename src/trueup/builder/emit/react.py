"""A Vite and React project. Landmarks and repeated parts are components; what differs between repeats is props."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape

from trueup.builder.emit.class_names import name_classes
from trueup.builder.emit.html import behaviours
from trueup.builder.emit.site import Site, fill, template
from trueup.builder.emit.stylesheet import stylesheet
from trueup.builder.emit.tags import Html
from trueup.builder.markup import Page, Tag, slug, unused

_SPELLINGS = {"class": "className", "for": "htmlFor", "tabindex": "tabIndex", "colspan": "colSpan"}
_PARTS = ("header", "footer", "nav", "aside", "section", "dialog", "form")
_BOOLEAN = ("hidden", "required")
_WORDS = "#text"
_KEYWORDS = (
    "break", "case", "catch", "children", "class", "const", "continue", "default", "delete", "do", "else", "enum",
    "export", "false", "finally", "for", "function", "if", "import", "in", "key", "let", "new", "null", "package",
    "private", "public", "ref", "return", "static", "super", "switch", "this", "throw", "true", "try", "var", "void",
    "while", "with",
)  # fmt: skip
_RESERVED = ("App", "Object", "Symbol", "Image", "Text", "Option", "Error", "Map", "Set")


@dataclass(eq=False)
class _Component:
    name: str
    instances: list[Tag]
    props: dict[tuple[int, str], str] = field(default_factory=dict)
    """For each part that varies, by its element's place and its attribute, the prop's name."""


class _Jsx(Html):
    void_end = " />"

    def __init__(self, components: dict[Tag, _Component], own: _Component | None = None) -> None:
        self.components, self.own = components, own
        self.used: set[str] = set()
        self.slots: dict[Tag, dict[str, str]] = defaultdict(dict)
        if own:
            parts = list(_parts(own.instances[0]))
            for (place, attribute), prop in own.props.items():
                self.slots[parts[place]][attribute] = prop

    def attribute(self, name: str, value: str) -> str:
        return name if name in _BOOLEAN else f"{_SPELLINGS.get(name, name)}={_literal(value)}"

    def attributes(self, element: Tag) -> Iterator[str]:
        slots = self.slots[element]
        for name, value in _values(element).items():
            if name in slots and name != _WORDS:
                yield f"{_SPELLINGS.get(name, name)}={{{slots[name]}}}"
            elif name != _WORDS:
                yield self.attribute(name, value)

    def words(self, text: str) -> str:
        return re.sub(r"[{}]", lambda brace: f"&#{ord(brace[0])};", escape(text, quote=False))

    def content(self, element: Tag) -> str:
        return f"{{{prop}}}" if (prop := self.slots[element].get(_WORDS)) else super().content(element)

    def replacement(self, element: Tag) -> str | None:
        if self.own and element is _slot(self.own.instances[0]):
            return f"{self.opening(element)}{{children}}</{element.tag}>"
        component = self.components.get(element)
        if component is None or component is self.own:
            return None
        self.used.add(component.name)
        parts, props = list(_parts(element)), []
        for (place, attribute), prop in component.props.items():
            part = parts[place]
            if passed := self.slots[part].get(attribute):
                props.append(f"{prop}={{{passed}}}")
            elif attribute == _WORDS and part.elements:
                props.append(f"{prop}={{<>{self.content(part).replace(chr(0), ' ')}</>}}")
            else:
                props.append(f"{prop}={_literal(part.text if attribute == _WORDS else _values(part)[attribute])}")
        slot = _slot(element)
        end = ">" if slot else "/>"
        lines = [f"<{component.name}", *(f"  {prop}" for prop in props), end]
        if sum(map(len, props)) < 80:
            lines = [f"<{' '.join((component.name, *props))}{'' if slot else ' '}{end}"]
        if slot:
            lines += [*(line for item in slot.elements for line in self.lines(item, 1)), f"</{component.name}>"]
        return "\n".join(lines)


def emit(site: Site) -> dict[str, bytes]:
    script = behaviours(site)
    texts = {"src/styles.css": stylesheet(site, name_classes(site.pages), "/")}
    for image in (one for page in site.pages for one in page.body.walk() if "src" in one.attributes):
        image.attributes["src"] = "./" + image.attributes["src"]
    taken = set(_RESERVED)
    components = _find_components(site.pages, taken)
    for component in dict.fromkeys(components.values()):
        writer = _Jsx(components, component)
        body = "\n".join(writer.lines(component.instances[0], 2))
        names = ", ".join([*component.props.values(), *["children"] * bool(_slot(component.instances[0]))])
        texts[f"src/components/{component.name}.jsx"] = _module(
            component.name, f"{{ {names} }}" * bool(names), body, writer.used, "./"
        )
    for page in site.pages:
        name, entry = (
            ("App", "main") if page.name == "index" else (_pascal(f"{page.name}-page", taken), f"{page.name}-entry")
        )
        writer, root = _Jsx(components), Tag("div", children=page.body.children, classes=page.body.classes)
        texts[f"src/{name}.jsx"] = _module(name, "", "\n".join(writer.lines(root, 2)), writer.used, "./components/")
        texts[f"src/{entry}.jsx"] = fill(
            "main.jsx.txt", name=name, behaviours='import "./behaviours.js";\n' * bool(script)
        )
        head = f'<script type="module" src="/src/{entry}.jsx"></script>'
        texts[f"{page.name}.html"] = fill(
            "page.html.txt",
            attributes=page.html_attributes,
            title=escape(page.title),
            head=head,
            body='  <body>\n    <div id="root"></div>\n  </body>',
        )
    if background := site.pages[0].body.style.get("background-color"):
        texts["src/styles.css"] += f"\nhtml {{\n  background-color: {background};\n}}\n"
    texts |= {"src/behaviours.js": script} if script else {}
    texts["package.json"] = template("react-package.json.txt")
    texts["vite.config.js"] = fill("vite.config.js.txt", pages=json.dumps([f"{page.name}.html" for page in site.pages]))
    public = {f"public/{path}": data for path, data in (site.images | site.font_files()).items()}
    return {name: text.encode(errors="replace") for name, text in texts.items()} | public


def _module(name: str, props: str, body: str, used: set[str], folder: str) -> str:
    imports = "".join(f'import {one} from "{folder}{one}.jsx";\n' for one in sorted(used))
    return fill("component.jsx.txt", imports=imports + "\n" * bool(imports), name=name, props=props, body=body)


def _literal(value: str) -> str:
    return f"{{{json.dumps(value, ensure_ascii=False)}}}" if re.search(r'["&\n]', value) else f'"{value}"'


def _parts(element: Tag) -> Iterator[Tag]:
    """A component's own elements: all but those of its slot."""
    slot = _slot(element)

    def below(part: Tag) -> Iterator[Tag]:
        yield part
        for child in [] if part.is_text or part is slot else part.elements:
            yield from below(child)

    return below(element)


def _slot(element: Tag) -> Tag | None:
    """A card's list is passed as children, so cards with lists of any length are one component."""
    lists = [child for child in element.elements if child.tag in ("ul", "ol")]
    return lists[0] if len(lists) == 1 and element.tag not in (*_PARTS, "body", "main") else None


def _values(element: Tag) -> dict[str, str]:
    values = ({"class": " ".join(element.classes)} if element.classes else {}) | element.attributes
    return values | ({_WORDS: Html().content(element)} if element.is_text else {})


def _shape(element: Tag) -> tuple[object, ...]:
    slot = _slot(element)
    inner = () if element.is_text else tuple(one.tag if one is slot else _shape(one) for one in element.elements)
    return (
        element.tag,
        "" if element.is_text else element.role,
        tuple(_values(element)),
        slot and tuple(_values(slot)),
        inner,
    )


def _find_components(pages: list[Page], taken: set[str]) -> dict[Tag, _Component]:
    shapes = {element: _shape(element) for page in pages for element in page.body.walk()}
    counts = Counter(shapes.values())
    found: dict[object, list[Tag]] = defaultdict(list)

    def visit(element: Tag, within: int) -> None:
        """Inside a repeated part, only what repeats more often than the part itself is a component of its own."""
        count, size = counts[shapes[element]], sum(1 for _ in _parts(element))
        nested = within > 1 and _slot(element) is not None
        repeats = (
            not nested
            and count > within
            and size >= (2 if element.role not in ("stack", "row") else 4)
            and element.text.strip()
        )
        if element.tag != "body" and (repeats or (element.tag in _PARTS and within == 1)):
            found[shapes[element]].append(element)
            within = count
        for child in [] if element.is_text else element.elements:
            if child is _slot(element) and element in found[shapes[element]]:
                for item in child.elements:
                    visit(item, 1)
            else:
                visit(child, within)

    for page in pages:
        visit(page.body, 1)
    components: dict[Tag, _Component] = {}
    for instances in filter(None, found.values()):
        first = instances[0]
        component = _Component(
            _pascal(first.classes[0] if first.classes else first.role or first.tag, taken), instances
        )
        _find_props(component)
        components |= dict.fromkeys(instances, component)
    return components


def _find_props(component: _Component) -> None:
    names = set(_KEYWORDS)
    for place, parts in enumerate(zip(*map(_parts, component.instances), strict=True)):
        values, role = [_values(part) for part in parts], parts[0].role or parts[0].tag
        for attribute in (name for name in values[0] if len({one[name] for one in values}) > 1):
            if attribute == _WORDS:
                words = role
            elif place:
                words = f"{role} {attribute}"
            else:
                words = "class name" if attribute == "class" else attribute
            prop = _pascal(unused(slug(words, 5), names), set())
            component.props[place, attribute] = prop[0].lower() + prop[1:]


def _pascal(name: str, taken: set[str]) -> str:
    joined = "".join(word.capitalize() for word in slug(name, 6).split("-"))
    return unused(joined if joined[:1].isalpha() else f"Part{joined}", taken).replace("-", "")
