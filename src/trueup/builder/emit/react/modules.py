"""Components as TypeScript modules. One piece of JSX stands for all instances, and repeats are mapped from data."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from trueup.builder.emit.react.attributes import attributes_of, expression
from trueup.builder.emit.react.class_props import class_of
from trueup.builder.emit.react.components import PRICE, Component, Outline
from trueup.builder.emit.react.jsx import SPREAD, Child, Code, JsxElement, Mapped, Value, source
from trueup.builder.emit.react.module_file import ModuleFile
from trueup.builder.emit.react.names import camel, capital, free_name, plural
from trueup.builder.emit.react.props import Props
from trueup.builder.emit.react.state import INITIAL, HookCall
from trueup.builder.markup import Tag

_FEWEST_MAPPED = 3
"""Two like things are as short written out."""
_ITEM_TAGS = ("li", "a", "tr", "option", "button")
_NOUNS = {"a": "link", "li": "item", "tr": "row", "img": "picture", "p": "paragraph"}


@dataclass
class _Place:
    """Where JSX is being written."""

    file: ModuleFile
    props: Props
    is_data: bool = False
    """In a table's row or in a prop's value, where nothing more is mapped."""
    column: list[str] = field(default_factory=list)
    """In a cell, the field that its first text must be."""


class Modules:
    def __init__(self, outline: Outline, *, is_routed: bool = False) -> None:
        self._outline = outline
        self._tags = {"dialog": "Dialog", "body": "div"} | ({"a": "Link"} if is_routed else {})
        self.files: dict[Component, ModuleFile] = {}
        self.types: dict[str, str] = {}
        """The component whose module declares each type."""

    def of(self, component: Component) -> ModuleFile:
        if component not in self.files:
            file = ModuleFile(component.name, Props(set(self._outline.variables)))
            file.element = self._element(component.instances, _Place(file, file.props), is_root=True)
            self.files[component], self.types[f"{component.name}Props"] = file, component.name
        return self.files[component]

    def _node(self, elements: list[Tag], place: _Place, *, is_root: bool = False) -> JsxElement:
        first, *others = (self._outline.components.get(one) for one in elements)
        if first is None or any(other is not first for other in others):
            return self._element(elements, place, is_root=is_root)
        called, given = self.of(first), list[tuple[str, Value]]()
        for name, prop in called.props.found.items():
            values = [prop.values[first.instances.index(one)] for one in elements]
            if is_root and values.count(values[0]) < len(values):
                given.append((name, place.props.add(name, values, prop.type)))
            else:
                given.append((name, place.props.varying([name, camel(first.name) + capital(name)], values, prop.type)))
        place.file.components.add(first.name)
        place.file.uses |= called.needs
        return JsxElement(first.name, (*given, *((name, Code(name)) for name in called.needs)))

    def _element(self, elements: list[Tag], place: _Place, *, is_root: bool = False) -> JsxElement:
        outline, first = self._outline, elements[0]
        wiring = outline.wiring(first)
        place.file.uses |= wiring.uses
        for call in wiring.hooks:
            given = expression("$0", elements, outline, place.props) if call.argument is INITIAL else call.argument
            place.file.hooks.append(HookCall(call.target, call.hook, given))
        is_sorted = first.tag == "tr" and any(outline.wiring(cell).column for cell in first.elements)
        place.column += filter(None, [wiring.column])
        classes = (
            _stripes(elements, place)
            if is_sorted
            else class_of(elements, outline, place.file, place.props, is_root=is_root)
        )
        attributes = ("className", classes), *attributes_of(elements, outline, place.props, is_root=is_root)
        tag = self._tags.get(first.tag, first.tag)
        if tag[:1].isupper():
            place.file.components.add(tag)
        children = tuple(self._children(elements, place))
        if wiring.column and place.column:  # Its text lies in a component or a list.
            place.props.add(place.column.pop(), [one.text for one in elements])
        return JsxElement(tag, attributes, children)

    def _children(self, elements: list[Tag], place: _Place) -> Iterator[Child]:
        outline, first = self._outline, elements[0]
        if content := outline.wiring(first).code.get("children"):
            yield expression(content, elements, outline, place.props)
        elif len({outline.inner_shape(one) for one in elements}) > 1 or (first.is_text and not outline.is_wired(first)):
            yield from _as_children(self._content(first, [self._written(one, place) for one in elements], place))
        elif first.is_text:
            for parts in zip(*(one.children for one in elements), strict=True):
                if tags := [one for one in parts if isinstance(one, Tag)]:
                    yield self._node(tags, place)
                elif parts[0]:
                    yield from _as_children(self._content(first, [str(one) for one in parts], place))
        else:
            for runs in zip(*map(outline.runs, elements), strict=True):
                if self._is_list(runs, place):
                    yield self._mapped(runs, first, place)
                else:
                    yield from (self._node(list(column), place) for column in zip(*runs, strict=True))

    def _written(self, element: Tag, place: _Place) -> Value:
        """All that one element holds, as a value."""
        alone, children = _Place(place.file, Props(set()), is_data=True), list[Child]()
        for child in element.children:
            if isinstance(child, Tag):
                children.append(self._node([child], alone))
            elif children and isinstance(children[-1], str):
                children[-1] += child.replace("\0", "")
            elif child:
                children.append(child.replace("\0", ""))
        if len(children) == 1 and isinstance(children[0], str | JsxElement):
            return children[0]
        return JsxElement("", (), tuple(children)) if children else ""

    def _content(self, element: Tag, values: list[Value], place: _Place) -> Value:
        if place.column:
            return place.props.add(place.column.pop(), values)
        if all(isinstance(value, str) and PRICE.fullmatch(value) for value in values):
            name = "price"
        elif re.fullmatch(r"h\d", element.tag):
            name = "title"
        elif element.tag in ("a", "button", "label", "option"):
            name = "label"
        else:
            name = camel(element.role) if element.role not in ("", "item", "accent") else "text"
        is_prose = name == "text" and "title" in place.props.found
        return place.props.varying(["description", name] if is_prose else [name], values)

    def _is_list(self, runs: tuple[list[Tag], ...], place: _Place) -> bool:
        outline, items = self._outline, [item for run in runs for item in run]
        if len({len(run) for run in runs}) > 1 or any(outline.wiring(cell).column for cell in items[0].elements):
            return True
        is_one_kind = (
            items[0].tag in _ITEM_TAGS or len({outline.components.get(one) or outline.part(one) for one in items}) == 1
        )
        is_varied = len({(one.text, *(part.attributes.get("src") for part in one.walk())) for one in items}) > 1
        return len(runs[0]) >= _FEWEST_MAPPED and is_one_kind and is_varied and not place.is_data

    def _mapped(self, runs: tuple[list[Tag], ...], parent: Tag, place: _Place) -> Mapped:
        outline, file, items = self._outline, place.file, [item for run in runs for item in run]
        columns = {outline.wiring(cell).column for cell in items[0].elements} - {""}
        noun = self._noun(items[0])
        item = free_name(
            [noun, f"{noun}Item"], outline.variables | place.props.taken | {place.props.holder} | file.names
        )
        file.names.add(item)
        fields = Props(set(columns), item)
        element = self._node(items, _Place(file, fields, place.is_data or bool(columns)), is_root=True)
        file.names.discard(item)
        key = fields.key(list(map(len, runs)))
        if not fields.found or (columns and not key):
            key = free_name(["id"], fields.taken)
            fields.add(key, [at for run in runs for at in range(1, len(run) + 1)])
        only = next(iter(fields.found))
        is_plain = len(fields.found) == 1 and not columns and fields.found[only].type in ("string", "number")
        is_plain = is_plain and not fields.found[only].is_optional
        kind = fields.found[only].type if is_plain else self._item_type(element, fields, noun, file)
        values = iter(fields.found[only].values if is_plain else map(fields.record, range(len(items))))
        arrays: list[Value] = [tuple(next(values) for _ in run) for run in runs]
        holder = camel(outline.part(parent))
        names = [plural(noun), f"{noun}List" if holder == plural(noun) else holder + capital(plural(noun))]
        array = place.props.varying(names, arrays, f"{kind}[]")
        name = str(array) if isinstance(array, Code) else file.constant(names, f"{kind}[]", array, outline.variables)
        if columns:
            file.hooks.append(HookCall("sort", "useSort", Code(name)))
        attributes = ("key", fields.reference(key) if key else Code("index")), *element.attributes
        element = JsxElement(element.tag, attributes, element.children)
        if is_plain:
            element = _renamed(element, f"{item}.{only}", item)
        elif element.tag[0].isupper() and element.tag not in self._tags.values() and len(fields.found) > 1:
            passed = [(name, fields.reference(name)) for name in fields.found]
            kept = (one for one in attributes if one not in passed)
            element = JsxElement(element.tag, (*kept, (SPREAD, Code(item))))
        is_counted = not key or (bool(columns) and len({tuple(one.classes) for one in items}) > 1)
        return Mapped("sort.rows" if columns else name, f"{item}, index" if is_counted else item, element)

    def _noun(self, item: Tag) -> str:
        if item.role != "question" and (component := self._outline.components.get(item)):
            return re.sub(r".*([A-Z][a-z]*).*", r"\1", component.name).lower()
        is_link = item.tag == "li" and [one.tag for one in item.elements] == ["a"]
        return "link" if is_link else _NOUNS.get(item.tag) or camel(item.role).replace("stack", "item") or "item"

    def _item_type(self, element: JsxElement, fields: Props, noun: str, file: ModuleFile) -> str:
        called = next((one for one in self.files.values() if one.name == element.tag), None)
        if called and not called.needs and called.props.found.keys() == fields.found.keys():
            return f"{called.name}Props"
        name = free_name([file.name + capital(noun), f"{file.name}{capital(noun)}Data"], self._outline.taken)
        file.interfaces[name], self.types[name] = fields, file.name
        return name


def _stripes(rows: list[Tag], place: _Place) -> Value:
    """A row's look belongs to its place in the table, and stays there when the rows are sorted."""
    looks = [" ".join(row.classes) for row in rows]
    if len(set(looks)) == 1:
        return looks[0] or None
    if all(look == looks[at % 2] for at, look in enumerate(looks)):
        return Code("index % 2 ? $0 : $1", (source(looks[1] or None), source(looks[0] or None)))
    return Code(f"{place.file.constant(['rowClasses'], 'string[]', tuple(looks), set())}[index]")


def _as_children(value: Value) -> tuple[Child, ...]:
    if isinstance(value, JsxElement) and not value.tag:
        return value.children
    return (value,) if value and isinstance(value, str | Code | JsxElement) else ()


def _renamed(element: JsxElement, old: str, new: str) -> JsxElement:
    """With one variable in the place of another."""

    def code(value: Code) -> Code:
        return Code(new if value.form == old else value.form, tuple(new if one == old else one for one in value.values))

    def child(one: Child) -> Child:
        if isinstance(one, Mapped):
            return Mapped(new if one.array == old else one.array, one.parameters, one.element)
        return code(one) if isinstance(one, Code) else one if isinstance(one, str) else _renamed(one, old, new)

    attributes = ((name, code(value) if isinstance(value, Code) else value) for name, value in element.attributes)
    return JsxElement(element.tag, tuple(attributes), tuple(map(child, element.children)))
