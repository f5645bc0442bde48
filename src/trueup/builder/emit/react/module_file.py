"""One component's file: its imports, types, data and function."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from trueup.builder.emit.pretty import HARD, SPACE, Doc, Grouped, Indented, bracketed, joined, printed
from trueup.builder.emit.react.jsx import JsxElement, Value, value_doc, wrapped
from trueup.builder.emit.react.names import free_name
from trueup.builder.emit.react.props import Props
from trueup.builder.emit.react.state import HookCall

OWN_HOOKS = {
    "useForm": "FormState",
    "useMenu": "MenuState",
    "useTabs": "TabsState",
    "useSort": "Sort",
    "useRecords": "RecordsState",
    "useSubmission": "SubmissionState",
}
"""Those of `templates/react/`, each with the type that it returns."""
_DEFAULTS = {"defaultOpen": " = false", "defaultChecked": " = false", "className": ' = ""'}


@dataclass
class ModuleFile:
    name: str
    props: Props
    element: JsxElement = field(default_factory=lambda: JsxElement(""))
    hooks: list[HookCall] = field(default_factory=list)
    uses: dict[str, str] = field(default_factory=dict)
    """The type of each variable of state that it uses or passes on."""
    components: set[str] = field(default_factory=set)
    """Those that it calls."""
    interfaces: dict[str, Props] = field(default_factory=dict)
    constants: dict[str, tuple[str, Value]] = field(default_factory=dict)
    names: set[str] = field(default_factory=set)
    """Those of its constants, and of the items that are being mapped."""

    @property
    def needs(self) -> dict[str, str]:
        """The state that it is passed."""
        own = {name for call in self.hooks for name in call.target.strip("[]").split(", ")}
        return {name: kind for name, kind in self.uses.items() if name not in own}

    def constant(self, names: list[str], kind: str, value: Value, variables: set[str]) -> str:
        name = free_name(names, self.names | self.props.taken | variables)
        self.names.add(name)
        self.props.taken.add(name)
        self.constants[name] = kind, value
        return name

    def text(self, types: dict[str, str], *, is_page: bool) -> str:
        """`types` has the component whose module declares each type."""
        interfaces = {name: fields.members() for name, fields in self.interfaces.items()}
        if members := self.props.members() | self.needs:
            interfaces[f"{self.name}Props"] = members
        kinds = [kind for members in interfaces.values() for kind in members.values() if '"' not in kind]
        kinds += [kind for kind, _ in self.constants.values()]
        mentioned = set(re.findall(r"\w+", " ".join(kinds))) - interfaces.keys()
        blocks: list[Doc] = [
            joined(HARD, self._imports(mentioned, types, is_page=is_page)),
            *(_interface(name, members) for name, members in interfaces.items()),
            *(_constant(name, kind, value) for name, (kind, value) in self.constants.items()),
            self._function(),
        ]
        return printed([joined([HARD, HARD], filter(None, blocks)), HARD])

    def _imports(self, mentioned: set[str], types: dict[str, str], *, is_page: bool) -> Iterator[Doc]:
        hooks, beside = ("./hooks", "./components") if is_page else ("../hooks", ".")
        homes = {name: f"{hooks}/{hook}.ts" for hook, kind in OWN_HOOKS.items() for name in (hook, kind)}
        homes |= {name: f"{beside}/{home}.tsx" for name, home in types.items()} | {"ReactNode": "react"}
        named: dict[str, list[str]] = defaultdict(list)
        for hook in sorted({call.hook for call in self.hooks}):
            named[homes.get(hook, "react")].append(hook)
        for kind in sorted(mentioned & homes.keys()):
            named[homes[kind]].append(f"type {kind}")
        defaults = {f"{beside}/{name}.tsx": name for name in self.components}
        for path in sorted({*named, *defaults}, key=lambda path: (path != "react", "/hooks/" not in path, path)):
            names, default = named[path], defaults.get(path)
            if not default and all(name.startswith("type ") for name in names):
                start, names = "import type ", [name.removeprefix("type ") for name in names]
            else:
                start = f"import {default}{', ' * bool(names)}" if default else "import "
            listed = f"{{ {names[0]} }}" if len(names) == 1 and not default else bracketed("{}", names, SPACE)
            yield [start, listed if names else "", f' from "{path}";']

    def _function(self) -> Doc:
        names = [name + _DEFAULTS.get(name, "") for name in (*self.props.found, *self.needs)]
        parameters: Doc = [bracketed("{}", names, SPACE), f": {self.name}Props"] if names else ""
        calls: list[Doc] = [
            [f"const {one.target} = {one.hook}(", "" if one.argument is None else value_doc(one.argument), ");", HARD]
            for one in self.hooks
        ]
        body: Doc = [HARD, calls, HARD if calls else "", "return ", wrapped(self.element), ";"]
        return [f"export default function {self.name}(", parameters, ") {", Indented(body), HARD, "}"]


def _interface(name: str, members: dict[str, str]) -> Doc:
    lines: list[Doc] = []
    for member, kind in members.items():
        choices = kind.split(" | ")
        below = Grouped(kind, joined(HARD, (f"| {one}" for one in choices)))
        union = Grouped([" ", kind], Indented([HARD, below]))
        lines.append([HARD, f"{member}:", union if len(choices) > 1 else f" {kind}", ";"])
    return [f"export interface {name} {{", Indented(lines), HARD, "}"]


def _constant(name: str, kind: str, value: Value) -> Doc:
    return [f"const {name}: {kind} = " if kind else f"const {name} = ", value_doc(value), ";"]
