import json
from collections.abc import Iterator

from pydantic import JsonValue

from trueup.checks.registry import check
from trueup.checks.rules.sources import Glob, find_files, no_file
from trueup.checks.structure.data import follow_path
from trueup.core.finding import Finding, Severity
from trueup.journeys.values import Amount, Words, amount_fits, say_amount, say_words, words_fit
from trueup.sandbox.project import Project
from trueup.storage.files import read_text


@check("json-field", version=1, severity=Severity.SEVERE)
def json_field(
    project: Project,
    *,
    path: Glob,
    field: str = "",
    equals: JsonValue = None,
    number: Amount | None = None,
    text: Words | None = None,
    length: Amount | None = None,
    built: bool = False,
) -> Iterator[Finding]:
    """A JSON file of the submission has a `field`, such as `totals.0.sum`, that is not null and is as given."""
    found = find_files(project, path, built=built)
    if not found:
        yield no_file(path)
    for name, file in found.items():
        try:
            value = follow_path(json.loads(read_text(file)), field)
        except (ValueError, RecursionError) as error:
            yield Finding(f"{name} is not JSON: {error}")
            continue
        except LookupError as error:
            yield Finding(f"{name} {error.args[0]}".rstrip("."), expected=field)
            continue
        is_number = isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e300
        wanted = None
        if equals is not None and (value != equals or isinstance(value, bool) != isinstance(equals, bool)):
            wanted = json.dumps(equals, ensure_ascii=False)
        elif number is not None and not (is_number and amount_fits(number, value)):
            wanted = f"a number, {say_amount(number)}"
        elif text is not None and not (isinstance(value, str) and words_fit(text, value, part=True)):
            wanted = say_words(text)
        elif length is not None and not (isinstance(value, str | list | dict) and amount_fits(length, len(value))):
            wanted = f"a length of {say_amount(length)}"
        elif value is None:
            wanted = "a value"
        if wanted:
            actual = json.dumps(value, ensure_ascii=False)[:200]
            yield Finding(
                f"{name} has {actual} for {field or 'its content'}; expected {wanted}", expected=wanted, actual=actual
            )
