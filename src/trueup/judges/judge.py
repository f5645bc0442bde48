"""Judge: a model that confirms, rates and compares pages. `agent_judge.py` lets it operate one."""

import asyncio
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, Literal

import numpy as np

from trueup.core.contract import digest
from trueup.core.errors import InputError
from trueup.core.scene import Picture
from trueup.judges import agent_judge, answer_files, prompts
from trueup.judges.admission_records import is_admitted
from trueup.judges.prompts import Choice, Confirmation, Rating, briefed, fenced, instructions
from trueup.judges.questions import Criterion
from trueup.models.client import Client
from trueup.models.errors import NoAnswer
from trueup.models.tiles import Part, Screenshot, tiled
from trueup.models.usage import Usage

Pictures = Sequence[Screenshot | Picture]
_OVERALL = "Which is the better designed page overall?"


@dataclass(frozen=True)
class Preference:
    winner: Literal["a", "b", "tie"]
    """A page wins only if it is chosen in both orders."""
    consistent: bool
    """Whether the two orders gave the same answer."""
    reason: str


class Judge:
    """A model that confirms statements, rates pages and compares them. Each raises ModelError if it cannot be asked."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.name = client.name

    @cached_property
    def rules(self) -> dict[str, Any]:
        """Everything that determines the judge's answers: its model, prompts and settings."""
        templates = dict(prompts.templates())
        bounds = [prompts.BRIEF_CHARACTERS, answer_files.CHARACTERS, answer_files.MOST_FILES, *agent_judge.BOUNDS]
        return {
            "model": self.name,
            "criteria": templates.pop("criteria"),
            "template": digest(
                [prompts.VERSION, templates, [one.model_json_schema() for one in prompts.REPLIES], bounds]
            ),
            "settings": asdict(self.client.settings),
            "images": asdict(self.client.images),
        }

    @cached_property
    def snapshot(self) -> str:
        return digest(self.rules)

    @cached_property
    def admitted(self) -> bool:
        """Whether the judge is admitted. This is read once, so that it cannot change in the middle of a run."""
        return is_admitted(self.snapshot)

    @property
    def usage(self) -> Usage:
        return self.client.usage

    def require_admitted(self) -> None:
        if not self.admitted:
            cure = f"Run: trueup judge admit --judge {self.name}"
            raise InputError(f"Aesthetic figures need an admitted judge, and {self.name} is not one.\n{cure}")

    async def confirm(self, statement: str, shown: Pictures = (), *, files: str = "", brief: str = "") -> Confirmation:
        """Ask whether a statement holds.

        A refusal or unreadable reply is "unsure", so a page cannot gain by causing one.
        """
        evidence = [fenced("The files:", files)] if files else await self._tiles(shown)
        parts = [*briefed(brief), *evidence, f"The statement: {statement}"]
        try:
            return await self.client.ask(Confirmation, instructions("confirm"), parts)
        except NoAnswer as error:
            return Confirmation(reason=str(error), answer="unsure")

    async def rate(self, criterion: Criterion, shown: Pictures, *, brief: str = "") -> Rating:
        parts = [*briefed(brief), *await self._tiles(shown), f"The criterion is {prompts.described(criterion)}"]
        return await self.client.ask(Rating, instructions("rate"), parts)

    async def prefer(self, a: Pictures, b: Pictures, *, brief: str = "", respect: str | None = None) -> Preference:
        """Ask which page is better, in both orders. `respect` is what to compare, if not the overall design."""
        ours, theirs = _shots(a), _shots(b)
        if len(ours) == len(theirs) and all(
            np.array_equal(x.picture, y.picture) for x, y in zip(ours, theirs, strict=True)
        ):
            return Preference("tie", True, "The two look exactly the same.")
        room = self.client.images.most // 2
        first, second = await self._tiles(ours, room), await self._tiles(theirs, room)
        question = f"Of which page is this more true? {respect}" if respect else _OVERALL

        async def ask(one: list[Part], other: list[Part]) -> Choice:
            parts = [*briefed(brief), "The first page.", *one, "The second page.", *other, f"The question: {question}"]
            return await self.client.ask(Choice, instructions("prefer"), parts)

        replies = await asyncio.gather(ask(first, second), ask(second, first), return_exceptions=True)
        failures = [one for one in replies if isinstance(one, BaseException)]
        if failures:  # An outage outranks an unreadable reply, which a caller may count as no.
            raise min(failures, key=lambda one: isinstance(one, NoAnswer))
        forth, back = (one for one in replies if isinstance(one, Choice))
        match forth.better, back.better:
            case "first", "second":
                return Preference("a", True, forth.reason)
            case "second", "first":
                return Preference("b", True, forth.reason)
            case "neither", "neither":
                return Preference("tie", True, forth.reason)
        return Preference("tie", False, f"Its choice changed with the order. {forth.reason}")

    async def _tiles(self, shown: Pictures, room: int | None = None) -> list[Part]:
        return await asyncio.to_thread(tiled, _shots(shown), self.client.images, room)


def _shots(shown: Pictures) -> list[Screenshot]:
    return [
        one if isinstance(one, Screenshot) else Screenshot(f"Screenshot {n}", one) for n, one in enumerate(shown, 1)
    ]
