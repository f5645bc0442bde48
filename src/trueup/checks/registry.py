"""Declaring checks, and finding them by id.

A check is a pure function. Its positional parameters name the evidence that it needs, by type; its
keyword-only parameters are its options. It yields findings, and passes if there are none. To give partial
credit, or to say that it cannot tell, it returns a `Verdict` instead.

A built-in check has a row in `built_in.py`. Others are found through entry points.
"""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from importlib.metadata import entry_points
from typing import Any, TypeVar, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from trueup.checks.built_in import BUILT_IN
from trueup.core.errors import InputError, SystemFailure, nearest
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict

ENTRY_POINTS = "trueup.checks"
Function = TypeVar("Function", bound=Callable[..., Iterable[Finding] | Verdict])


@dataclass(frozen=True)
class Check:
    id: str
    version: int
    severity: Severity
    function: Callable[..., Iterable[Finding] | Verdict]

    @property
    def summary(self) -> str:
        return " ".join((inspect.getdoc(self.function) or "").split("\n\n")[0].split())

    @cached_property
    def needs(self) -> tuple[type, ...]:
        hints = get_type_hints(self.function)
        return tuple(hints[p.name] for p in self._parameters if p.kind is not p.KEYWORD_ONLY)

    @cached_property
    def options(self) -> type[BaseModel]:
        hints = get_type_hints(self.function, include_extras=True)
        fields: dict[str, Any] = {
            p.name: (hints[p.name], ... if p.default is p.empty else p.default)
            for p in self._parameters
            if p.kind is p.KEYWORD_ONLY
        }
        config = ConfigDict(extra="forbid", arbitrary_types_allowed=True)
        return create_model(self.id, __config__=config, **fields)

    def read_options(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Validate the given options, and return them with defaults for the rest."""
        known = self.options.model_fields
        for name in given.keys() - known.keys():
            hint = nearest(name, known) if known else "It takes none."
            raise InputError(f"The check {self.id} has no option {name!r}. {hint}")
        try:
            return dict(iter(self.options.model_validate(given)))
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError(f"The option {first['loc'][0]} of the check {self.id}: {first['msg']}.") from None

    @property
    def _parameters(self) -> Iterable[inspect.Parameter]:
        return inspect.signature(self.function).parameters.values()


_declared: dict[str, Check] = {}


def check(id: str, *, version: int, severity: Severity) -> Callable[[Function], Function]:
    """Declare a check. Raise its version whenever its results can change."""

    def declare(function: Function) -> Function:
        if id in _declared and _declared[id].function.__module__ != function.__module__:
            raise SystemFailure(f"The check {id} is declared twice, the second time in {function.__module__}.")
        _declared[id] = Check(id, version, severity, function)
        return function

    return declare


@cache
def _modules() -> dict[str, tuple[str, str]]:
    """Each id, with its group and module. A built-in check's group is its folder; others are "outside"."""
    found = {point.name: ("outside", point.module) for point in entry_points(group=ENTRY_POINTS)}
    for group, ids in BUILT_IN.items():
        found.update({id: (group, f"{__package__}.{group}.{id.replace('-', '_')}") for id in ids})
    return found


def check_ids(*groups: str) -> list[str]:
    """The ids in these groups, or all of them."""
    return [id for id, (group, _) in _modules().items() if not groups or group in groups]


def find_check(id: str) -> Check:
    if id not in _declared:
        if id not in _modules():
            raise InputError(f"There is no check named {id!r}. {nearest(id, _modules())}")
        module = _modules()[id][1]
        try:
            import_module(module)
            return _declared[id]
        except Exception as error:
            raise SystemFailure(f"The check {id} cannot be loaded from {module}: {error!r}.") from error
    return _declared[id]
