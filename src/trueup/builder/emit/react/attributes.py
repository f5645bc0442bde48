"""The attributes of like elements, as React spells and types them."""

import re
from collections.abc import Iterator

from trueup.builder.emit.react.components import Outline
from trueup.builder.emit.react.jsx import SPREAD, Code, Value, source
from trueup.builder.emit.react.names import camel, capital
from trueup.builder.emit.react.props import Props, type_of
from trueup.builder.markup import Tag

# fmt: off
_SPELLINGS = {"for": "htmlFor"} | {name.lower(): name for name in (
    "autoComplete", "autoFocus", "colSpan", "dateTime", "fetchPriority", "inputMode", "maxLength", "minLength",
    "noValidate", "readOnly", "rowSpan", "srcSet", "tabIndex",
)}
# fmt: on
_FLAGS = ("hidden", "required", "disabled", "readonly", "multiple", "open", "novalidate", "autofocus")
_NUMBERS = ("width", "height", "rows", "cols", "colspan", "rowspan", "tabindex", "maxlength", "minlength", "start")


def attributes_of(elements: list[Tag], outline: Outline, props: Props, *, is_root: bool) -> Iterator[tuple[str, Value]]:
    first = elements[0]
    noun = "" if is_root and first.tag != "img" else camel(first.role or first.tag)
    for name in dict.fromkeys(name for one in elements for name in one.attributes):
        spelled = _SPELLINGS.get(name, name)
        values = [_typed(name, one.attributes.get(name), is_html=one.tag != "rect") for one in elements]
        word = {"for": "id", "aria-label": "label"}.get(name) or (camel(name) if "-" in name else spelled)
        names = [noun] if name == "src" else [word] if name in ("id", "for", "href", "alt") else []
        names.append(noun + capital(word) if noun else word)
        yield spelled, props.varying(names, values, type_of(values, spelled))
    code = outline.wiring(first).code
    for name in sorted(
        (one for one in code if one != "children"), key=lambda name: (name == SPREAD, name.startswith("on"))
    ):
        yield name, expression(code[name], elements, outline, props)


def expression(form: str, elements: list[Tag], outline: Outline, props: Props) -> Code:
    """`form` with the elements' data in it."""
    data = [outline.wiring(one).data for one in elements]
    values = [
        props.varying([name], [one[name] or None if name.startswith("default") else one[name] for one in data])
        for name in (data[0] if "$" in form else ())
    ]
    if found := re.match(r"(\w+) !== \$0", form):
        form = form.replace(
            found[0], found[1] if values[0] is None else f"!{found[1]}" if values[0] is True else found[0]
        )
    return Code(form, tuple(source(False if value is None else value) for value in values))


def _typed(name: str, value: str | None, *, is_html: bool) -> Value:
    if value is None or name in _FLAGS:
        return value is not None or None
    if name in _NUMBERS and re.fullmatch(r"-?\d+(\.\d+)?", value):
        return round(float(value)) if is_html else value
    return f"./{value}" if name == "src" else value
