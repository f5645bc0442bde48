"""Options that several commands share, so that they are spelled and explained one way."""

import os
import re
from collections.abc import Sequence
from contextlib import AbstractContextManager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from trueup.core.errors import InputError

if TYPE_CHECKING:
    from trueup.api.browser_options import Browsing


class Clock(StrEnum):
    FROZEN = "frozen"
    REAL = "real"


Page = Annotated[str, Argument(metavar="PAGE", help="An HTML file, a folder, or an http(s) URL.")]
Viewports = Annotated[
    list[str] | None,
    Option("--viewport", metavar="WxH[@2x]", help="Such as 1440x900 or 390x844@2x. May repeat."),
]
Scale = Annotated[
    float | None, Option("--scale", metavar="N", help="The picture's pixel ratio, if not the inferred one.")
]
Frames = Annotated[
    list[str] | None, Option("--frame", metavar="NAME", help="A frame or artboard, by name. May repeat.")
]
Fonts = Annotated[Path | None, Option("--fonts", metavar="DIR", help="A folder of your own font files.")]
PdfPage = Annotated[int | None, Option("--page", metavar="N", min=1, help="A page of a PDF, from 1.")]
Out = Annotated[Path | None, Option("--out", metavar="DIR", help="Where the report and evidence go.")]
Force = Annotated[bool, Option("--force", help="Write over files that are not this command's own untouched output.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object and nothing else.")]
Min = Annotated[float | None, Option("--min", metavar="SCORE", min=0, max=1, help="Exit 1 if the score is under this.")]
Dark = Annotated[bool, Option("--dark", help="Prefer the dark colour scheme.")]
AllowHosts = Annotated[
    list[str] | None,
    Option("--allow-host", metavar="HOST[:PORT]", help="Let the page reach this host. May repeat."),
]
Headers = Annotated[
    list[str] | None,
    Option("--header", metavar="'NAME: VALUE'", help="Send this to the page's own server. May repeat."),
]
StorageState = Annotated[
    Path | None,
    Option("--storage-state", metavar="FILE", help="Cookies and local storage, as Playwright saves them."),
]
ClockKind = Annotated[Clock, Option("--clock", help="Freeze the page's clock, or let it have the real one.")]
WaitFor = Annotated[str | None, Option("--wait-for", metavar="CSS", help="Wait until this is visible.")]
Steps = Annotated[Path | None, Option("--steps", metavar="FILE", help="A journey to take first, to reach a state.")]
Watch = Annotated[bool, Option("--watch", help="Run again at each save, with the browser kept warm.")]
Task = Annotated[str, Argument(metavar="TASK", help="A task's folder, or SUITE/TASK of a shipped suite.")]
NoSandbox = Annotated[bool, Option("--no-sandbox", help="Run other people's programs and builds unconfined.")]
JudgeName = Annotated[
    str | None, Option("--judge", metavar="PROVIDER:MODEL", help="A model to decide the items that need a judge.")
]
MaxCost = Annotated[
    float | None, Option("--max-cost", metavar="USD", min=0, help="Stop calling the model once this is spent.")
]
Junit = Annotated[Path | None, Option("--junit", metavar="FILE", help="Also write JUnit XML here.")]
Baseline = Annotated[
    Path | None, Option("--baseline", metavar="FILE", help="Fail only on findings that are not in it.")
]
UpdateBaseline = Annotated[bool, Option("--update-baseline", help="Write this run's findings to the baseline.")]
Brief = Annotated[str | None, Option("--brief", metavar="FILE", help="What the page is for: a file, or the text.")]
Suite = Annotated[str, Argument(metavar="SUITE", help="A task, a suite, or a shipped suite's name.")]
Suites = Annotated[list[str], Argument(metavar="SUITE...", help="Tasks, suites, or shipped suites' names.")]
Mutants = Annotated[
    int | None, Option("--mutants", metavar="N", min=0, help="How many mutants to try; 4 unless given.")
]
Seed = Annotated[int, Option("--seed", metavar="N", help="The same seed gives the same tasks.")]
Folder = Annotated[Path, Option("--out", metavar="DIR", help="The folder to write.")]
Limits = Annotated[list[str] | None, Option("--limit", metavar="NAME=VALUE", help="Raise a limit. May repeat.")]


def pairs(flag: str, values: Sequence[str] | None, separator: str = "=") -> dict[str, str]:
    """The values of a repeated `NAME=VALUE` option."""
    found = {}
    for value in values or ():
        name, seen, rest = value.partition(separator)
        if not seen or not name.strip():
            raise InputError(f"{flag} takes NAME{separator}VALUE, and one that was given has no {separator!r}.")
        found[name.strip()] = rest.strip()
    return found


def brief_text(brief: str | None) -> str | None:
    """The text of `--brief`. A sentence is the brief itself; anything else names a file, so that a typo is an error."""
    from trueup.storage.files import read_text

    if brief is None:
        return None
    is_prose = len(brief.split()) >= 3 and not re.search(r"\.(md|txt|json|ya?ml|html?|rst)$", brief, re.IGNORECASE)
    words = brief if is_prose and not os.path.exists(brief) else read_text(Path(brief))  # noqa: PTH110 - takes any length.
    if not words.strip():
        raise InputError(f"The brief {brief} is empty.")
    return words


def browsing(
    allow_hosts: Sequence[str] | None,
    headers: Sequence[str] | None,
    storage_state: Path | None,
    clock: Clock,
    dark: bool,
    wait_for: str | None,
    steps: Path | None,
) -> "Browsing":
    from trueup.api.browser_options import Browsing

    return Browsing(
        allow_hosts=allow_hosts or (),
        headers=pairs("--header", headers, ":"),
        storage_state=storage_state,
        clock=clock.value,
        dark=dark,
        wait_for=wait_for,
        steps=steps,
    )


def limits_from(values: Sequence[str] | None) -> AbstractContextManager[None]:
    from trueup.core.limits import raised_limits

    try:
        return raised_limits(
            **{name.replace("-", "_"): float(value) for name, value in pairs("--limit", values).items()}
        )
    except ValueError:
        raise InputError("--limit takes a number, as in --limit page_height=60000.") from None
