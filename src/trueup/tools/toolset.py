"""A choice of tools by name: what a model is told of them, and checking its calls."""

import inspect
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from trueup.core.errors import nearest

VIEWPORT = r"^[12]?\d{3}x[12]?\d{3}$"
NO_NUL = r"^[^\x00]*$"
_MISTAKES_TOLD = 3
_PLAIN_WORDS = {
    "missing": "is missing",
    "model_type": "should be a JSON object",
    "extra_forbidden": "is not known",
    VIEWPORT: "should be a size such as 390x844, from 100 to 2999 a side",
    NO_NUL: "should hold no NUL character",
}
"""By the kind of mistake, or by the pattern that was missed."""


class ToolError(Exception):
    """The call was wrong. The message goes back to the model, and the work goes on."""


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: dict[str, Any]
    """A JSON Schema of the arguments, with no references."""


@dataclass(frozen=True)
class ToolResult:
    text: str
    is_error: bool = False
    """The call was wrong, or its command failed. The episode goes on."""
    pictures: tuple[bytes, ...] = field(default=(), repr=False)
    """PNG files, from `view` alone."""


class Arguments(BaseModel):
    """A tool is a subclass. Its docstring and fields are what the model reads."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True, allow_inf_nan=False)


@dataclass(frozen=True)
class Toolset:
    tools: Mapping[str, type[Arguments]]
    remarks: Mapping[str, str] = field(default_factory=dict)
    """A sentence to add to a tool's description, by its name."""

    def describe(self) -> tuple[Tool, ...]:
        def tool(name: str, model: type[Arguments]) -> Tool:
            schema = model.model_json_schema()
            parameters = _inlined(schema, schema.pop("$defs", {}))
            parameters.pop("description", None)
            return Tool(name, " ".join(f"{inspect.getdoc(model)} {self.remarks.get(name, '')}".split()), parameters)

        return tuple(tool(*entry) for entry in self.tools.items())

    def read_call(self, name: str, given: Mapping[str, Any] | str | None) -> Arguments:
        """A model's call, checked. Its arguments may still be the JSON text that it wrote. Raises ToolError."""
        if name not in self.tools:
            raise ToolError(f"There is no tool named {str(name)[:80]!r}. {nearest(str(name)[:80], self.tools)}")
        model = self.tools[name]
        try:
            return model.model_validate(json.loads(given or "{}") if isinstance(given, str) else given or {})
        except ValidationError as error:
            takes = ", ".join(model.model_fields) or "no arguments"
            raise ToolError(f"{_mistakes_in(error, model)} {name} takes {takes}.") from None
        except (ValueError, RecursionError):
            raise ToolError(f"The arguments of {name} are not JSON.") from None


def _mistakes_in(error: ValidationError, model: type[Arguments]) -> str:
    """The first few, in words that need no knowledge of pydantic."""
    sentences = []
    for one in error.errors()[:_MISTAKES_TOLD]:
        place = ".".join(map(str, one["loc"]))[:80] or "The arguments"
        plain = _PLAIN_WORDS.get(one.get("ctx", {}).get("pattern") or one["type"])
        said = plain or one["msg"].partition(" ")[2]
        sentences.append(f"{place} {said}." if plain or said.startswith("should") else f"{place}: {one['msg']}.")
        if one["type"] == "extra_forbidden" and (hint := nearest(place, model.model_fields)).endswith("?"):
            sentences.append(hint)
    return " ".join(sentences)


def _inlined(schema: Any, definitions: Mapping[str, Any]) -> Any:
    """Some providers refuse `$ref`, and titles only cost tokens."""
    if isinstance(schema, list):
        return [_inlined(one, definitions) for one in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return _inlined(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    return {key: _inlined(value, definitions) for key, value in schema.items() if key != "title"}
