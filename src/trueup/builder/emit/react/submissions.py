"""Forms that validate or post, and texts that show a record, as hooks and expressions."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from trueup.builder.emit.react.routes import field_name
from trueup.builder.markup import Tag

RECORDS = {"records": "RecordsState"}


@dataclass
class Binding:
    """What one element gets. `$0` and so on stand for `data`, and the code named "children" is its content."""

    element: Tag
    code: dict[str, str]
    data: dict[str, str] = field(default_factory=dict)


def is_submitted(form: Tag) -> bool:
    return form.tag == "form" and bool(form.attributes.keys() & {"action", "novalidate", "data-sent"})


def submission_bindings(form: Tag, name: str, body: Tag) -> Iterator[Binding]:
    """`name` is the variable that holds the form's `useSubmission`."""
    messages = {one.attributes["id"]: one for one in form.walk() if one.role == "error" and "id" in one.attributes}
    fields = [one for one in form.walk() if "name" in one.attributes] if "novalidate" in form.attributes else []
    for element in fields:
        data, code = {"name": element.attributes["name"]}, {"aria-invalid": f"{name}.isWrong($0)"}
        if message := messages.get(element.attributes.get("data-error", "")):
            yield Binding(message, {"hidden": f"!{name}.isWrong($0)"}, dict(data))
            data["errorId"], code["aria-describedby"] = message.attributes["id"], f"{name}.errorOf($0, $1)"
        yield Binding(element, code, data)
    for element in body.walk():
        if element.attributes.get("data-when", "") == form.attributes.get("data-sent"):
            yield Binding(element, {"ref": f"{name}.focusOutcome"})


def record_bindings(body: Tag) -> Iterator[Binding]:
    """Takes from the elements the attributes that named their record and field."""
    for element in body.walk():
        said = element.attributes
        if element.tag == "form" and said.get("method") == "dialog":
            yield Binding(element, {"onSubmit": "records.save"})
        if "data-field" in said:
            name, id = field_name(said.pop("data-field")), said.pop("data-record", "")
            value = f"records.get($0).{name}" if id else f"records.current.{name}"
            if element.tag in ("input", "textarea"):
                said["name"], element.children = name, []
                said.pop("value", None)
                yield Binding(element, {"defaultValue": value})
            else:
                yield Binding(element, {"children": value}, {"id": id} if id else {})
