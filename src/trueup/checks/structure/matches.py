"""Evidence: what the targets in the checks' options match, found as a journey would find it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from trueup.checks.evidence import Evidence, collector
from trueup.checks.evidence_requests import EvidenceRequests
from trueup.journeys.elements import Facts, questions
from trueup.journeys.expectations import ElementExpectation
from trueup.journeys.stage import refuse_bad_selector
from trueup.journeys.targets import Locator


@dataclass(frozen=True)
class Matches:
    answers: Mapping[str, Facts]

    def of(self, target: Locator) -> Facts:
        """Every match, with its `text`, `box`, the text of its `cells`, and its fill in `style`."""
        return self.to(target)[0]

    def to(self, asked: Locator) -> list[Facts]:
        return [self.answers[json.dumps(question)] for question in _questions(asked)]


def _questions(asked: Locator) -> list[dict[str, Any]]:
    if isinstance(asked, ElementExpectation):
        return questions(asked)
    style = dict.fromkeys(("fill", "background-color"))
    return [{"query": asked.query(), "facts": ["cells", "style"], "style": style}] * asked.aimed


@collector(Matches)
async def _collect(evidence: Evidence) -> Matches:
    wanted = [question for one in evidence.from_task(EvidenceRequests).all(Locator) for question in _questions(one)]
    answers = await evidence.tab.probe("inspect.look", wanted)
    refuse_bad_selector(answers)
    return Matches({json.dumps(question): answer for question, answer in zip(wanted, answers, strict=True)})
