"""Mutants that edit the solution's files: a change undone, a stated wording or field lost, and nearby logic flipped."""

import difflib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from trueup.authoring.mutants.mutant import Kind, Mutant
from trueup.authoring.mutants.sources import PAGES, SCRIPTS, Sources, names
from trueup.authoring.mutants.tours import Tour
from trueup.journeys.values import quoted, squeezed

_NEIGHBOURHOOD = 8  # Lines either side of a change: about the function that holds it.
_FLIPS = {" === ": " !== ", " !== ": " === ", " >= ": " < ", " <= ": " > ", " + ": " - ", " - ": " + ", " * ": " / "}
_STRING_OR_COMMENT = re.compile(r""""[^"]*"|'[^']*'|//.*|/\*.*|^\s*\*.*""")
_WITHOUT_LOGIC = re.compile(r"""(?m)^\s*(//|/?\*|import\b).*|\bclass(Name)?="[^"]*"|\s+""")
_STAND_IN = "Lorem"


def undone_changes(sources: Sources) -> Iterator[Mutant]:
    """One mutant for each hunk between the start and the solution. Comments, imports and classes alone are none."""
    for name, lines, hunks in _hunks(sources):
        for first, last, old in hunks:
            before, after = "".join(old), "".join(lines[first:last])
            if _WITHOUT_LOGIC.sub("", before) != _WITHOUT_LOGIC.sub("", after):
                edit = f"{name}, line {first + 1}, has the start's {quoted(before)} for {quoted(after)}"
                cure = "Add steps that need this change. If nothing asks for it, take it out of the solution."
                yield Mutant("dropped requirement", edit, cure, {name: "".join((*lines[:first], *old, *lines[last:]))})


def flipped_neighbours(sources: Sources) -> Iterator[Mutant]:
    """One mutant for each line of the start's logic that stands near a change: its first operator is turned round."""
    for name, lines, hunks in _hunks(sources):
        changed = {at for first, last, _ in hunks for at in range(first, last)}
        near = {at for first, last, _ in hunks for at in range(first - _NEIGHBOURHOOD, last + _NEIGHBOURHOOD)}
        for at in sorted((near - changed).intersection(range(len(lines)))) if name.endswith(SCRIPTS) else ():
            code = _STRING_OR_COMMENT.sub(lambda found: "_" * len(found[0]), lines[at])
            if found := re.search(rf"(?<=\S)({'|'.join(map(re.escape, _FLIPS))})", code):
                line = lines[at][: found.start()] + _FLIPS[found[0]] + lines[at][found.end() :]
                edit = f"{name}, line {at + 1}, has{_FLIPS[found[0]]}for{found[0]}in {quoted(lines[at])}"
                cure = "The start had this right. Expect that it still works."
                yield Mutant("broken neighbour", edit, cure, {name: "".join((*lines[:at], line, *lines[at + 1 :]))})


def lost_wordings(sources: Sources, tours: Sequence[Tour]) -> Iterator[Mutant]:
    """One mutant for each wording that the instruction quotes and the solution spells out."""
    for text in sources.quoted():
        spelled = r"\s+".join(map(re.escape, text.split()))
        whole = re.compile(rf"""(?<=["'`>])(\s*){spelled}(?=[.!]?\s*["'`<])""")
        texts = {name: one for name, one in sources.solution.items() if name.endswith((*SCRIPTS, *PAGES))}
        files = {name: whole.sub(rf"\g<1>{_STAND_IN}", one) for name, one in texts.items() if whole.search(one)}
        places = [
            replace(tour.state, steps=tour.state.steps[: moment.steps_taken])
            for tour in tours
            for moment in tour.moments
            if any(text in line for line in moment.shows)
        ]
        # A phrase that no journey reaches is still a message. A lone word that none reaches may be a key or a value.
        is_message = " " in text and text[0].isupper()
        if files and (places or is_message) and any(map(str.isalpha, text)):
            kind: Kind = "broken neighbour" if sources.started_with(text) else "dropped requirement"
            cure = "Expect it." if places else "No journey reaches it. Add steps that do, and expect it."
            edit = f'the page says "{_STAND_IN}" for "{text}"'
            yield Mutant(kind, edit, cure, files, subject=text, places=tuple(places[:1]), evident=not places)


def lost_parts(sources: Sources) -> Iterator[Mutant]:
    """For an answer that is no page: one mutant for each field of its JSON, and each section, that is asked for."""
    for name, text in sources.solution.items():
        if text == sources.start.get(name) or not names(sources.prose, name.rpartition("/")[2]):
            continue
        for part, without in (
            _fields(text) if name.endswith(".json") else _sections(text) if name.endswith(".md") else ()
        ):
            if any(f"{before}{part}{after}" in squeezed(sources.prose) for before, after in ("``", '""', ("# ", ""))):
                cure = "Add a check that reads it."
                yield Mutant(
                    "dropped requirement", f'{name} has no "{part}"', cure, {name: without}, subject=part, evident=True
                )


def _fields(text: str) -> Iterator[tuple[str, str]]:
    """Each key of an object, or of a list of objects, with the JSON that is left without it."""
    try:
        data = json.loads(text)
    except ValueError:
        return
    rows = data if isinstance(data, list) else [data]
    if all(isinstance(row, dict) for row in rows):
        for key in dict.fromkeys(key for row in rows for key in row):
            left = [{name: value for name, value in row.items() if name != key} for row in rows]
            yield key, json.dumps(left if isinstance(data, list) else left[0], indent=2)


def _sections(text: str) -> Iterator[tuple[str, str]]:
    for found in re.finditer(r"(?ms)^## +([^\n]+?) *$.*?(?=^##? |\Z)", text):
        yield found[1], text[: found.start()] + text[found.end() :]


def _hunks(sources: Sources) -> Iterator[tuple[str, list[str], list[tuple[int, int, list[str]]]]]:
    """Each changed file with its lines, and for each hunk its range in those and the lines that the start had."""
    for name, text in sources.solution.items():
        if name.endswith((*SCRIPTS, *PAGES)) and sources.start.get(name, text) != text:
            old, new = sources.start[name].splitlines(keepends=True), text.splitlines(keepends=True)
            codes = difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
            yield name, new, [(first, last, old[a:b]) for tag, a, b, first, last in codes if tag != "equal"]
