"""The JSON Schema of `task.yaml`, with every installed check and its options, for editors."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from trueup.checks.registry import check_ids, find_check
from trueup.tasks.options import written_options
from trueup.tasks.spec import TaskSpec

_CALL = {"$ref": "#/$defs/BoundCheck"}


def task_schema() -> dict[str, Any]:
    checks = {find_check(id): written_options(find_check(id)) for id in sorted(check_ids())}
    models: list[type[BaseModel]] = [TaskSpec, *checks.values()]
    references, schema = models_json_schema([(model, "validation") for model in models])
    definitions = _with_calls(schema["$defs"])
    bare = [
        check.id for check, model in checks.items() if not any(f.is_required() for f in model.model_fields.values())
    ]
    options = {
        check.id: {
            "description": check.summary,
            "anyOf": [references[model, "validation"], *[{"type": "null"}] * (check.id in bare)],
        }
        for check, model in checks.items()
    }
    one_key = {"type": "object", "minProperties": 1, "maxProperties": 1, "additionalProperties": False}
    definitions["BoundCheck"] = {"anyOf": [{"enum": bare}, {**one_key, "properties": options}]}
    definitions["Step"] = {"anyOf": [{"enum": ["reload", "back"]}, definitions["Step"]]}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **definitions.pop("TaskSpec"),
        "$defs": definitions,
    }


def _with_calls(schema: Any) -> Any:
    """Make each place in the schema that takes a check list the installed checks, where the models accept any name."""
    if isinstance(schema, list):
        return [_with_calls(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if [part.get("maxProperties") for part in schema.get("anyOf", ())] == [None, 1]:
        return _CALL
    return {key: _with_calls(part) for key, part in schema.items()}
