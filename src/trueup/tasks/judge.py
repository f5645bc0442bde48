"""Ask a judge about a task's judged items. With no judge, they are skipped."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from trueup.core.capture import Capture
from trueup.core.finding import Finding, PageFailure, Severity
from trueup.core.scene import Scene
from trueup.core.verdict import Status, Verdict
from trueup.judges import prompts
from trueup.judges.agent_judge import Start, operate
from trueup.judges.answer_files import read_files
from trueup.judges.judge import Judge as Judge
from trueup.judges.questions import Question
from trueup.models.errors import ModelError, NoAnswer
from trueup.models.tiles import Screenshot
from trueup.tasks.grade import Outcome
from trueup.tasks.missing_routes import MissingRoutes
from trueup.tasks.references import References
from trueup.tasks.submission import Submission
from trueup.tasks.task import Item, State
from trueup.tasks.visits import Visit, opening


def why_skipped(judge: Judge | None, item: Item) -> str | None:
    """The reason why an item's question is not sent to the judge, or None if it is sent."""
    if judge is None:
        return "this needs a judge, and none was given"
    if item.question and (item.question.rate or item.terms.part == "aesthetics") and not judge.admitted:
        return "an aesthetic figure needs an admitted judge; run `trueup judge admit`"
    return None


def pictured_states(judge: Judge | None, item: Item) -> tuple[State, ...]:
    """The states whose screenshots the judge is shown."""
    return () if why_skipped(judge, item) or (item.question and item.question.operate) else item.shown


class JudgeSession:
    """Asks the judge about one submission."""

    def __init__(
        self, judge: Judge | None, references: References, submission: Submission, routes: MissingRoutes
    ) -> None:
        self._judge, self._references, self._submission = judge, references, submission
        self._task, self._routes = references.task, routes
        self._shots: dict[tuple[Scene, str], Screenshot] = {}

    async def outcomes(self, item: Item, question: Question, visits: Sequence[Visit]) -> tuple[Outcome, ...]:
        """The judge's outcomes for an item. `visits` are those of the item's pictured states."""
        blank = Outcome("judge", prompts.VERSION, "", Verdict.skipped(why_skipped(self._judge, item) or ""))
        blank = replace(blank, question=question.text)
        if self._judge is None or blank.verdict.reason:
            return (blank,)
        try:
            if question.operate:
                return tuple([await self._operated(self._judge, blank, state) for state in item.shown])
            return (await self._seen(self._judge, blank, question, item.shown, visits),)
        except ModelError as error:
            return (replace(blank, verdict=Verdict.error(f"the judge failed: {error}")),)

    async def _seen(
        self, judge: Judge, blank: Outcome, question: Question, states: Sequence[State], visits: Sequence[Visit]
    ) -> Outcome:
        outcome = replace(blank, state=", ".join(map(str, states)))
        for visited in visits:
            if visited.reached.status is not Status.PASS:
                return replace(outcome, verdict=visited.reached, film=tuple(visited.film))
        scenes = [visited.at_end.found[Capture].scene for visited in visits]
        outcome = replace(outcome, page=scenes[0] if scenes else None)
        shots, brief = list(map(self._shot, scenes, states)), self._task.brief
        if question.rate:
            rating = await judge.rate(question.rate, shots, brief=brief)
            lead = f"{question.rate} is rated {rating.score} of 5"
            return _decided(outcome, (rating.score - 1) / 4, lead, rating.reason, measured=rating.score)
        if question.improves:
            before = [self._shot(await self._references.start(state), state) for state in states]
            try:
                choice = await judge.prefer(shots, before, brief=brief, respect=question.improves)
            except NoAnswer as error:
                return _decided(outcome, 0, f"not shown to be better than the start: {question.text}", str(error))
            lead = f"{'worse' if choice.winner == 'b' else 'no better'} than the start: {question.text}"
            return _decided(outcome, choice.winner == "a", lead, choice.reason)
        files = (
            await asyncio.to_thread(read_files, self._submission.project.root, question.read) if question.read else ""
        )
        if question.read and not files:
            missing = Finding(f"there is no text in {', '.join(question.read)}", "no-output", Severity.SEVERE)
            return replace(outcome, verdict=Verdict.decided(0, missing))
        reply = await judge.confirm(question.text, shots, files=files, brief=brief)
        lead = f"{'not so' if reply.answer == 'no' else 'not confirmed'}: {question.text}"
        return _decided(outcome, reply.answer == "yes", lead, reply.reason)

    async def _operated(self, judge: Judge, blank: Outcome, state: State) -> Outcome:
        outcome, submission, goal = replace(blank, state=str(state)), self._submission, blank.question or ""
        if submission.source is None:
            return replace(outcome, verdict=Verdict.decided(0, *filter(None, [submission.failure])))
        if missing := await self._routes.finding(state):
            return replace(outcome, verdict=Verdict.decided(0, missing))
        start = Start(*opening(submission.source, state), state.steps, self._task.spec.mocks)
        try:
            done = await operate(judge.client, goal, start, brief=self._task.brief)
        except PageFailure as failure:
            return replace(outcome, verdict=Verdict.decided(0, failure.finding))
        outcome = replace(outcome, film=done.film, trace=tuple(step.written() for step in done.trace))
        return _decided(outcome, done.holds, f"not so: {goal}", done.reason)

    def _shot(self, scene: Scene, state: State) -> Screenshot:
        label = f"{'The screen' if state.screen else 'The whole page'} at {state}"
        return self._shots.setdefault((scene, label), Screenshot(label, scene.picture, scene.scale))


def _decided(outcome: Outcome, score: float, lead: str, reason: str, measured: float | None = None) -> Outcome:
    findings = [Finding(f"{lead.rstrip('.')}. {reason}".strip(), "judge", Severity.SEVERE)] if score < 1 else []
    return replace(outcome, verdict=Verdict.decided(float(score), *findings, measured=measured), answer=reason)
