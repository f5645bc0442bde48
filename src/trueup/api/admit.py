"""`admit`: test a model judge on questions with known answers."""

import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from trueup.api.browser_options import Location
from trueup.api.vote_table import TABLE, clearest_votes
from trueup.browser.loop import run
from trueup.core.errors import InputError
from trueup.core.geometry import Viewport
from trueup.judges.admission import Admission as Admission
from trueup.judges.admission import Vote, examine
from trueup.judges.admission_records import keep_record
from trueup.judges.lookup import open_judge
from trueup.judges.samples import Sample, make_samples
from trueup.models.tiles import Screenshot
from trueup.runs.records import Key, Trial
from trueup.runs.store import load_run
from trueup.storage.files import write_whole
from trueup.storage.outputs import check_folder, staged
from trueup.storage.pictures import encode_png, read_picture

FEWEST_VOTES, MOST_VOTES = 10, 50
_PICTURES_A_PAGE = 2


def admit(
    judge: str,
    *,
    votes: Location | None = None,
    max_cost: float | None = None,
    out: Location | None = None,
    force: bool = False,
) -> Admission:
    """Test whether a model can be trusted as a judge, and record the result for its snapshot.

    Args:
        judge: The model, as "provider:model".
        votes: The folder of a run whose pages you have voted on, or one with people's votes in `comparisons.csv`
            and their pictures in `pages/`, to test the judge against those votes too.
        max_cost: The most US dollars to spend.
        out: A folder for `admission.json` and the sample pictures.
        force: Write into `out` even if it holds other files.

    Returns:
        An Admission, with each test's result and whether the judge is `admitted`.

    Raises:
        InputError: The model's name, the run or the output folder cannot be used.
        SystemFailure: The model could not be asked. Nothing is recorded.
    """
    opened = open_judge(judge, max_cost, cache=False)
    cast = _votes_of(Path(votes)) if votes is not None else []
    if out is not None:
        check_folder(Path(out), "judge admit", force=force)

    async def work() -> tuple[Admission, list[Sample]]:
        opened.client.warm_up()
        samples = await make_samples()
        return await examine(opened, samples, cast), samples

    result, samples = run(work())
    keep_record(result.to_json())
    if out is not None:
        with staged(Path(out), "judge admit", force=force) as draft:
            _write(draft, result, samples)
    return result


def _votes_of(folder: Path) -> list[Vote]:
    if not (folder / TABLE).is_file():
        return _votes_in_run(folder)
    if len(votes := clearest_votes(folder, MOST_VOTES)) < FEWEST_VOTES:
        raise InputError(f"{folder / TABLE} has {len(votes)} pairs with a clear winner. Give {FEWEST_VOTES} or more.")
    return votes


def _votes_in_run(folder: Path) -> list[Vote]:
    """The latest vote of each voter on each pair, without ties and pairs that look the same."""
    stored = load_run(folder)
    trials = {trial.key: trial for trial in stored.trials if trial.pictures}
    latest: dict[tuple[str, frozenset[Key]], tuple[Key, Key] | None] = {}
    for vote in stored.votes():
        a, b = Key(vote.a, vote.task, vote.a_repeat), Key(vote.b, vote.task, vote.b_repeat)
        latest[vote.by, frozenset((a, b))] = {"a": (a, b), "b": (b, a), "tie": None}[vote.winner]
    known = [(trials[pair[0]], trials[pair[1]]) for pair in latest.values() if pair and set(pair) <= trials.keys()]

    def names(trial: Trial) -> list[tuple[str, str]]:
        count = len(stored.manifest.by_id[trial.task].viewports) or 1
        return [(one.state, one.page) for one in trial.pictures[: min(count, _PICTURES_A_PAGE)]]

    def shots(trial: Trial) -> list[Screenshot]:
        return [
            Screenshot(
                f"The page at {state}", read_picture(folder / name), Viewport.parse(state.partition(" ")[0]).scale
            )
            for state, name in names(trial)
        ]

    def both(better: Trial, worse: Trial) -> tuple[list[Screenshot], list[Screenshot]]:
        return shots(better), shots(worse)

    pairs = [(better, worse) for better, worse in known if names(better) != names(worse)][-MOST_VOTES:]
    if len(pairs) < FEWEST_VOTES:
        cause = f"{folder} has {len(pairs)} votes for one page over another, and {FEWEST_VOTES} are needed"
        raise InputError(f"{cause}. Cast more in `trueup view {folder}`.")
    for path in (folder / name for pair in pairs for trial in pair for _, name in names(trial)):
        if not path.is_file() or not path.resolve().is_relative_to(folder.resolve()):
            raise InputError(f"{path} is missing, or is a link that leaves the run. Put the picture back.")
    return [Vote(f"{a.key} over {b.key}", partial(both, a, b), stored.instruction(a.task)) for a, b in pairs]


def _write(folder: Path, result: Admission, samples: Sequence[Sample]) -> None:
    for sample in samples:
        planted = {f"{criterion}-planted": shot for criterion, shot in sample.appealing.items()}
        for name, shot in [("good", sample.good), *sample.worse.items(), *planted.items()]:
            write_whole(folder / "samples" / f"{sample.name}-{name}.png", encode_png(shot.picture))
    write_whole(folder / "admission.json", json.dumps(result.to_json(), indent=2, allow_nan=False) + "\n")
