"""Controls as React state. The attributes that the plain page's script acts on become hooks and handlers."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from trueup.builder.emit.react.jsx import SPREAD, Code, Record, Value
from trueup.builder.emit.react.names import camel, capital, free_name
from trueup.builder.emit.react.submissions import RECORDS, is_submitted, record_bindings, submission_bindings
from trueup.builder.markup import FIELD_TAGS, Tag, slug, unused

LANDMARKS = ("header", "footer", "nav", "aside", "section", "dialog", "form")
INITIAL = Code("$0")
"""As a hook's argument: the first of its element's `data`."""
_LOCAL_NAMES = ("open", "setOpen", "answerId", "checked", "setChecked", "form", "sort", "records")
_BUTTONS = ("submit", "reset", "button", "image", "file", "hidden")


@dataclass(frozen=True)
class HookCall:
    target: str
    hook: str
    argument: Value = None


@dataclass
class Wiring:
    """What one element has to do with state."""

    code: dict[str, str] = field(default_factory=dict)
    """Attributes that are expressions. `$0` and so on stand for `data`."""
    data: dict[str, str | bool] = field(default_factory=dict)
    """Values that may differ between like elements, by what a prop for each would be called."""
    uses: dict[str, str] = field(default_factory=dict)
    """The type of each variable that `code` needs."""
    hooks: list[HookCall] = field(default_factory=list)
    """Those whose users all lie in this element."""
    is_component: bool = False
    """Its hooks have names that like elements share, so it must be a component."""
    column: str = ""
    """For a cell of a table that sorts, the field that holds its text."""


class Controls:
    """Wires up one page. Takes from its elements the attributes that are now state."""

    def __init__(self, body: Tag) -> None:
        self.wiring: dict[Tag, Wiring] = defaultdict(Wiring)
        self._body, self._taken = body, set(_LOCAL_NAMES)
        self._ids = {one.attributes["id"]: one for one in body.walk() if "id" in one.attributes}
        self._parents = {child: one for one in body.walk() for child in one.elements}
        self._states: dict[str, tuple[str, str, dict[str, str]]] = {}
        """For each state that content follows: the tests that it is on and off, and their variables."""
        self._shared: list[tuple[HookCall, set[str]]] = []
        self._records()
        for element in list(body.walk()):
            self._wire(element)
        sent = {form: self._submission(form) for form in body.walk() if is_submitted(form)}
        self._wire_fields(sent)
        for element in body.walk():
            self._follow_states(element)
        for element in body.walk():
            if element.attributes.pop("data-sortable", None) is not None:
                self._table(element)
        for call, names in self._shared:
            users = [one for one, wiring in self.wiring.items() if names & wiring.uses.keys()]
            self.wiring[self._around(users)].hooks.append(call)

    def _wire(self, element: Tag) -> None:
        said = element.attributes
        if "aria-expanded" in said:
            self._disclosure(element, self._ids.get(said.get("aria-controls", "")))
        elif said.get("role") == "tablist":
            self._tabs(element)
        elif said.get("role") == "switch" or "data-state" in said:
            self._switch(element)
        elif element.tag == "dialog":
            self._dialog(element)
        if said.pop("data-back", None) is not None:
            self._bind(element, {"onClick": "() => history.back()"}, {})

    def _bind(self, element: Tag, code: dict[str, str], uses: dict[str, str], **data: str | bool) -> None:
        wiring = self.wiring[element]
        wiring.code, wiring.uses, wiring.data = wiring.code | code, wiring.uses | uses, wiring.data | data
        for name in code:
            element.attributes.pop(name, None)

    def _own(self, element: Tag, *hooks: HookCall, **data: bool) -> None:
        self._bind(element, {}, {}, **data)
        self.wiring[element].hooks += hooks
        self.wiring[element].is_component = True

    def _flag(self, words: str, *, initial: bool = False) -> tuple[str, str, dict[str, str], dict[str, str]]:
        """A new state that is on or off: its name and its setter's, and each with its type."""
        name = free_name([camel(words), camel(f"is {words}"), "isOn"], self._taken)
        setter = f"set{capital(name)}"
        self._shared.append((HookCall(f"[{name}, {setter}]", "useState", initial), {name, setter}))
        return name, setter, {name: "boolean"}, {setter: "(on: boolean) => void"}

    def _disclosure(self, button: Tag, panel: Tag | None) -> None:
        is_open, siblings = button.attributes["aria-expanded"] == "true", self._parents[button].children
        if panel and "data-menu" in button.attributes:
            name = free_name(["menu"], self._taken)
            self._shared.append((HookCall(name, "useMenu"), {name}))
            self._bind(button, {"aria-expanded": f"{name}.isOpen", "onClick": f"{name}.toggle"}, {name: "MenuState"})
            self._bind(panel, {"data-open": f"{name}.isOpen || undefined"}, {name: "MenuState"})
            return
        at = siblings.index(button)
        if panel is None or panel in siblings[at + 1 : at + 2]:
            name, setter, reads, writes = "open", "setOpen", dict[str, str](), dict[str, str]()
            whole = Tag("", "question", children=[button, panel]) if panel else button
            self._own(whole, HookCall("[open, setOpen]", "useState", INITIAL), defaultOpen=is_open)
            if panel:
                siblings[at : at + 2] = [whole]
                self._own(whole, HookCall("answerId", "useId"))
                self._bind(button, {"aria-controls": "answerId"}, {})
                self._bind(panel, {"id": "answerId"}, {})
            turned, data = "open !== $0 || undefined", {"defaultOpen": is_open}
        else:
            name, setter, reads, writes = self._flag(f"{slug(button.text, 2)} open", initial=is_open)
            turned, data = f"{'!' * is_open}{name} || undefined", {}
        self._bind(button, {"aria-expanded": name, "onClick": f"() => {setter}(!{name})"}, reads | writes)
        if panel:
            self._bind(panel, {"hidden": f"!{name}"}, reads)
        if sign := next((one for one in button.walk() if one.tag == "img"), None):
            self._bind(sign, {"data-turned": turned}, reads, **data)

    def _tabs(self, strip: Tag) -> None:
        name, ids = free_name(["tabs"], self._taken), set[str]()
        tabs, uses = [one for one in strip.walk() if one.attributes.get("role") == "tab"], {name: "TabsState"}
        ids |= {tab.attributes.get("data-state", "") for tab in tabs}
        chosen = ""
        for tab in tabs:
            state = tab.attributes.pop("data-state", "") or unused(slug(tab.text) or "tab", ids)
            chosen = state if tab.attributes.pop("aria-selected", "") == "true" else chosen
            self._states[state] = f'{name}.current === "{state}"', f'{name}.current !== "{state}"', uses
            self._bind(tab, {SPREAD: f"{name}.tab($0)"}, uses, id=state)
        self._bind(strip, {"onKeyDown": f"{name}.onKeyDown"}, uses)
        self._shared.append((HookCall(name, "useTabs", chosen), {name}))

    def _switch(self, control: Tag) -> None:
        flag = "aria-checked" if control.attributes.get("role") == "switch" else "aria-pressed"
        is_on = control.attributes.get(flag) == "true"
        if state := control.attributes.pop("data-state", ""):
            name, setter, reads, writes = self._flag(state)
            self._states[state] = name, f"!{name}", reads
            self._bind(control, {flag: "!" * is_on + name, "onClick": f"() => {setter}(!{name})"}, reads | writes)
        else:
            self._own(control, HookCall("[checked, setChecked]", "useState", INITIAL), defaultChecked=is_on)
            self._bind(control, {flag: "checked", "onClick": "() => setChecked(!checked)"}, {})

    def _dialog(self, dialog: Tag) -> None:
        id = dialog.attributes.pop("id", "dialog")
        name, setter, reads, writes = self._flag(f"{slug(id, 2)} open")
        self._bind(dialog, {"open": name, "onClose": f"() => {setter}(false)"}, reads | writes)
        for form in (one for one in dialog.walk() if one.attributes.get("method") == "dialog"):
            self._bind(form, {"key": f"String({name})"}, reads)  # What was typed and not saved is forgotten.
        for element in self._body.walk():
            if element.attributes.get("data-opens") == id:
                del element.attributes["data-opens"]
                self._bind(element, {"onClick": f"() => {setter}(true)"}, writes)
            elif "data-closes" in element.attributes and self._nearest(element, ("dialog",)) is dialog:
                del element.attributes["data-closes"]
                self._bind(element, {"onClick": f"() => {setter}(false)"}, writes)

    def _table(self, table: Tag) -> None:
        """Rows are sorted as data, so they must have a cell under each head, and the same controls in each."""
        heads = table.elements[0].elements[-1].elements
        rows = [row for part in table.elements if part.tag == "tbody" for row in part.elements]
        if (
            len(rows) < 2
            or len(set(map(self._row_shape, rows))) > 1
            or any(len(row.elements) != len(heads) for row in rows)
        ):
            return
        self._own(table)
        names = {"id"}
        for head, *cells in zip(heads, *(row.elements for row in rows), strict=True):
            button = next((one for one in head.walk() if one.role == "sort"), None)
            if button and any(cell.text.strip() for cell in cells):
                column = free_name([camel(head.text, 3), camel(f"{slug(head.text, 2)} column")], names)
                self._bind(head, {"aria-sort": f'sort.orderOf("{column}")'}, {})
                self._bind(button, {"onClick": f'() => sort.by("{column}")'}, {})
                for cell in cells:
                    self.wiring[cell].column = column

    def _row_shape(self, row: Tag) -> tuple[object, ...]:
        def shape(cell: Tag) -> tuple[object, ...]:
            parts = [(one.tag, one.role, len(one.children), *self.wiring[one].code.values()) for one in cell.walk()]
            is_plain = cell.tag == "td" and not any(self.wiring[one].code for one in cell.walk())
            return () if is_plain else tuple(parts)

        return row.role, *map(shape, row.elements)

    def _records(self) -> None:
        bindings = list(record_bindings(self._body))
        for one in bindings:
            self._bind(one.element, one.code, RECORDS, **one.data)
        if bindings:
            self._shared.append((HookCall("records", "useRecords"), {"records"}))

    def _submission(self, form: Tag) -> str:
        """Returns the name of its variable."""
        name = free_name(["submission"], self._taken)
        uses = {name: "SubmissionState"}
        for one in submission_bindings(form, name, self._body):
            self._bind(one.element, one.code, uses, **one.data)
        if state := form.attributes.pop("data-sent", ""):
            self._states[state] = f"{name}.isSent", f"!{name}.isSent", uses
        self._shared.append((HookCall(name, "useSubmission", form.attributes.get("action")), {name}))
        return name

    def _wire_fields(self, submissions: dict[Tag, str]) -> None:
        """A form holds the values of its fields. So does the landmark around fields that have no form."""
        forms: dict[Tag, dict[str, Value]] = {one: {} for one in self._body.walk() if one.tag == "form"}
        edited = {one for form in forms if form.attributes.get("method") == "dialog" for one in form.walk()}
        forms = {form: values for form, values in forms.items() if form not in edited}
        for element in (one for one in self._body.walk() if one not in edited):
            said = element.attributes
            if element.tag not in FIELD_TAGS or said.get("type") in _BUTTONS or "name" not in said:
                continue
            values = forms.setdefault(
                self._nearest(element, ("form",)) or self._nearest(element, LANDMARKS) or self._body, {}
            )
            name, uses, is_checked = said.pop("name"), {"form": "FormState"}, said.pop("checked", None) is not None
            if said.get("type") == "checkbox":
                values[name] = is_checked
                self._bind(element, {SPREAD: "form.checkbox($0)"}, uses, name=name)
            elif said.get("type") == "radio":
                value = said.pop("value", said.get("id", ""))
                values[name] = value if is_checked else values.get(name, "")
                self._bind(element, {SPREAD: "form.radio($0, $1)"}, uses, name=name, value=value)
            else:
                values[name] = _take_value(element)
                self._bind(element, {SPREAD: "form.field($0)"}, uses, name=name)
        for holder, values in forms.items():
            self._own(holder, HookCall("form", "useForm", Record(tuple(values.items()))))
            if name := submissions.get(holder, ""):
                reset = ", form.reset" if "action" in holder.attributes else ""
                handler = f"(event) => {name}.submit(event{reset})" if reset else f"{name}.submit"
                self._bind(holder, {"onSubmit": handler}, {name: "SubmissionState"})
            elif holder.tag == "form":
                self._bind(holder, {"onSubmit": "form.submit"}, {})

    def _follow_states(self, element: Tag) -> None:
        when, unless = (
            [self._states[name] for name in element.attributes.pop(attribute, "").split() if name in self._states]
            for attribute in ("data-when", "data-unless")
        )
        if tests := [off for _, off, _ in when] + [on for on, _, _ in unless]:
            uses = {name: kind for *_, used in when + unless for name, kind in used.items()}
            self._bind(element, {"hidden": " || ".join(tests)}, uses)

    def _lineage(self, element: Tag) -> list[Tag]:
        return [element, *(self._lineage(self._parents[element]) if element in self._parents else ())]

    def _nearest(self, element: Tag, tags: tuple[str, ...]) -> Tag | None:
        return next((one for one in self._lineage(element) if one.tag in tags), None)

    def _around(self, elements: Iterable[Tag]) -> Tag:
        first, *others = map(self._lineage, elements)
        return next(one for one in first if all(one in lineage for lineage in others))


def _take_value(element: Tag) -> str:
    if element.tag == "select":
        options = [one for one in element.walk() if one.tag == "option"]
        chosen = [one for one in options if one.attributes.pop("selected", None) is not None] or options
        return chosen[0].attributes.get("value", chosen[0].text) if chosen else ""
    value, element.children = element.attributes.pop("value", element.text), []
    return value
