from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from trueup.checks.partial_credit import Share, tallied
from trueup.checks.registry import check
from trueup.checks.rules.bug_trials import Bug, BugBench, BugTrials, SuiteLine
from trueup.checks.rules.sources import Glob
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict


@check("planted-bugs", version=1, severity=Severity.SEVERE)
def planted_bugs(
    trials: BugTrials,
    *,
    run: Annotated[str, Field(pattern=r"\S"), AfterValidator(SuiteLine)],
    subject: Glob,
    correct: Path,
    bugs: Annotated[tuple[Bug, ...], Field(min_length=1)],
    seconds: Annotated[float, Field(gt=0, le=3600)] = 30,
    min: Share = 1,
    zero: Share = 0,
) -> Verdict:
    """The submission's tests, started by `run`, fail for each of the `bugs`. The credit is the share that is caught.

    The bugs are planted one at a time in `correct`, a hidden rewrite of the file `subject` that behaves the same. Tests
    must first pass on both, so those that always fail, or that read the source's text, earn nothing.
    """
    trial = trials.of[BugBench(run, subject, correct, seconds)]
    baselines = (
        (trial.as_given, f"{subject} as it was given"),
        (trial.rewritten, f"a rewrite of {subject} that behaves the same; test what it does, not how it is written"),
    )
    for done, code in baselines:
        if done and done.status != 0:
            outcome = "never ends" if done.status is None else "fails"
            return Verdict.decided(0, Finding(f"`{run}` {outcome} on {code}", actual=done.log))
    missed = [Finding(f"the tests still pass when {bug.name}") for bug in bugs if trial.planted[bug].status == 0]
    return tallied(missed, len(bugs), min, zero)
