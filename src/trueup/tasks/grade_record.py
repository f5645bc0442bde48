"""The pydantic models by which `grade.json` is written, read and shown.

A field with a default may be absent. Pictures are named by their paths from the file's folder.
"""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer

from trueup.core.contract import Contract
from trueup.core.finding import Finding
from trueup.core.verdict import Status
from trueup.tasks.rulebooks import Terms

FORMAT: Literal[1] = 1

Scale = Annotated[float, Field(ge=0.1, le=16)]
Score = Annotated[float, Field(ge=0, le=1)]
StoredFinding = Annotated[Finding, PlainSerializer(Finding.to_json)]


class _Record(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_unset=True)


class StepRecord(_Record):
    step: int
    text: str
    ok: bool
    picture: str | None = None


class CheckRecord(_Record):
    check: str
    version: int
    state: str
    status: Status
    score: Score | None
    measured: float | None
    reason: str | None
    findings: tuple[StoredFinding, ...]
    figures: dict[str, float] = {}
    question: str | None = None
    answer: str | None = None
    trace: tuple[dict[str, Any], ...] = ()
    page: str | None = None
    design: str | None = None
    page_scale: Scale | None = None
    design_scale: Scale | None = None
    design_file: str | None = None
    journey: str | None = None
    film: tuple[StepRecord, ...] = ()


class ItemRecord(_Record):
    id: str
    status: Status
    score: float | None
    findings: tuple[StoredFinding, ...]
    reasons: tuple[str, ...]
    terms: Terms
    verifier: str
    checks: tuple[CheckRecord, ...]


class GradeRecord(_Record):
    format: Literal[1]
    task: str
    title: str
    submission: str
    score: float | None
    complete: bool
    range: tuple[float, float] | None
    rulebook: str
    family: str | None
    figures: dict[str, float | None] = {}
    gates: tuple[StoredFinding, ...]
    items: tuple[ItemRecord, ...]
    contract: str
    rules: str
    sandbox: str | None
    judge: str | None
    judge_details: dict[str, Any] | None = None
    environment: Annotated[Contract, PlainSerializer(Contract.to_json)] | None = None
    """Only in the stored file."""
