"""What a judge is told, and the forms in which it must reply."""

import hashlib
import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

from trueup.judges.questions import Criterion

VERSION = 1
"""Raised whenever the way that a question is put, or its reply is scored, changes."""
BRIEF_CHARACTERS = 20_000
_REASON_CHARACTERS = 600

Reason = Annotated[
    str,
    AfterValidator(lambda text: " ".join(text.split())[:_REASON_CHARACTERS]),
    Field(json_schema_extra={"maxLength": _REASON_CHARACTERS}),
]
_lowered = BeforeValidator(lambda given: given.strip().lower() if isinstance(given, str) else given)


# The reason comes first in each, so that the model has looked before it decides.
class Confirmation(BaseModel):
    reason: Reason
    answer: Annotated[Literal["yes", "no", "unsure"], _lowered]


class Rating(BaseModel):
    reason: Reason
    score: Annotated[int, Field(ge=1, le=5, strict=True)]


class Choice(BaseModel):
    reason: Reason
    better: Annotated[Literal["first", "second", "neither"], _lowered]


class Move(BaseModel):
    reason: Reason
    steps: list[str]
    answer: Annotated[Literal["continue", "yes", "no"], _lowered]


REPLIES = (Confirmation, Rating, Choice, Move)


@cache
def templates() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("templates.toml").read_text("utf-8"))


def instructions(kind: Literal["confirm", "rate", "prefer", "operate"]) -> str:
    return f"{templates()['preamble']}\n{templates()[kind]}"


def described(criterion: Criterion) -> str:
    return f"{criterion}: {templates()['criteria'][criterion]}"


def fenced(title: str, text: str) -> str:
    """Wrap untrusted text in delimiters. They include a hash of the text, so the text cannot close them itself."""
    data = text.encode(errors="replace")
    mark = hashlib.sha256(data).hexdigest()[:24]
    return f"{title}\nBEGIN DATA {mark}\n{data.decode()}\nEND DATA {mark}"


def briefed(brief: str) -> list[str]:
    return [fenced("The brief:", brief.strip()[:BRIEF_CHARACTERS])] if brief.strip() else []
