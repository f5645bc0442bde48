"""Taking a blind vote, and storing it with the run that holds both pages."""

import threading
from typing import Literal

from pydantic import BaseModel, ValidationError

from trueup.core.errors import InputError
from trueup.runs.records import PairPreference
from trueup.runs.store import VOTES_FILE, add_preference, read_preferences
from trueup.viewer.site.contents import RunSite

_ONE_AT_A_TIME = threading.Lock()


class _Ballot(BaseModel):
    a: str
    b: str
    winner: Literal["a", "b", "tie"]


def take_vote(site: RunSite, body: bytes) -> bool:
    """Store a vote. Returns False if its pair has one already, which then stands."""
    try:
        ballot = _Ballot.model_validate_json(body)
    except ValidationError:
        raise InputError('A vote is {"a": TRIAL, "b": TRIAL, "winner": "a", "b" or "tie"}.') from None
    run, a, b = site.run, site.trial(ballot.a), site.trial(ballot.b)
    if not (a and b and a.task == b.task and a.agent != b.agent and run.root_of(a.agent) == run.root_of(b.agent)):
        raise InputError("A vote is between two agents' trials of one task in one run. Reload the page.")
    path = run.root_of(a.agent) / VOTES_FILE
    if path.is_symlink():
        raise InputError(f"{VOTES_FILE} is a link, and votes are kept only inside the run. Replace it with a file.")
    first, second = (run.origins.get(one.agent, (None, one.agent))[1] for one in (a, b))
    vote = PairPreference(task=a.task, a=first, b=second, a_repeat=a.repeat, b_repeat=b.repeat, winner=ballot.winner)
    with _ONE_AT_A_TIME:
        is_new = _pair_of(vote) not in map(_pair_of, read_preferences(path))
        if is_new:
            add_preference(path, vote)
    return is_new


def _pair_of(vote: PairPreference) -> set[tuple[str, str, int]]:
    return {(vote.task, vote.a, vote.a_repeat), (vote.task, vote.b, vote.b_repeat)}
