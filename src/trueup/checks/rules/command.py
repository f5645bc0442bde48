from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from trueup.checks.registry import check
from trueup.checks.rules.commands import CommandLine, Commands
from trueup.checks.rules.sources import Glob
from trueup.core.finding import Finding, Severity
from trueup.journeys.values import Words, quoted, say_words, words_fit


@check("command", version=1, severity=Severity.SEVERE)
def command(
    commands: Commands,
    *,
    run: Annotated[str, Field(min_length=1), AfterValidator(CommandLine)],
    status: int = 0,
    output: Words | None = None,
    seconds: Annotated[float, Field(gt=0, le=3600)] = 60,
    tests: Path | None = None,
    at: Glob | None = None,
) -> Iterator[Finding]:
    """A shell command, run in the sandbox on a copy of the submission, ends with this `status` and prints `output`.

    The task's own `tests`, a file or a folder, are first laid over the copy, under their name or `at` another.
    """
    done = commands.finished[run, seconds, tests, at]
    last = "; it ends with " + quoted(" ".join(done.log.splitlines()[-3:]), 200) if done.log else ""
    if done.status is None:
        yield Finding(f"`{run}` was still running after {seconds:g} s, twice", actual=done.log)
    elif done.status != status:
        yield Finding(f"`{run}` gave status {done.status}, not {status}{last}", expected=str(status), actual=done.log)
    elif output is not None and not words_fit(output, done.log, part=True):
        yield Finding(f"`{run}` should print {say_words(output)}{last}", expected=say_words(output), actual=done.log)
