"""How an agent program's attempt ended, and whether that was its own doing."""

from dataclasses import replace

from trueup.agents.meter import OutputMeter, outage_in
from trueup.agents.protocol import Attempt
from trueup.sandbox.process import Finished
from trueup.sandbox.proxy import Gateway

FLOOD_BYTES = 256_000_000
TRY_AGAIN = 75
"""EX_TEMPFAIL, the exit status by which a command says that the fault is not its own."""

_CANNOT_START = (126, 127)
_LAST_LINES = 5


def attempt_from(done: Finished, meter: OutputMeter, gate: Gateway | None, seconds: float) -> Attempt:
    """The transcript and the ending of a program that had `seconds` to work."""
    refused = ", ".join(sorted(gate.refused)) if gate else ""
    notes = {"standard error": done.stderr, "hosts that were refused": refused and f"{refused}\n"}
    attempt = Attempt(done.stdout + "".join(f"\n--- {name} ---\n{text}" for name, text in notes.items() if text))
    if done.flooded:
        return replace(attempt, ending="flooded", reason=f"it printed over {FLOOD_BYTES / 1e6:g} MB")
    if done.status is None:
        return replace(attempt, ending="timeout", reason=f"it was still running after {seconds:g} s")
    if done.status or meter.failure:
        cause = meter.failure[:300] or last_words(done)
        return replace(attempt, ending="failed", reason=f"exit status {done.status}{': ' * bool(cause)}{cause}")
    return attempt


def outage_of(
    done: Finished, meter: OutputMeter, trouble: str | None, *, is_preset: bool, is_untouched: bool, has_spent: bool
) -> str | None:
    """Why the attempt must not be scored, if that is so. `trouble` is what went wrong on the way to its hosts."""
    if done.flooded or (done.status == 0 and not meter.failure) or (done.status is None and not is_untouched):
        return None
    if done.status == TRY_AGAIN:
        return f"it asked to be tried again: {last_words(done) or f'exit status {TRY_AGAIN}'}"
    if done.status in _CANNOT_START and is_untouched:
        return f"it could not start: {last_words(done)}. The sandbox shows only what --read grants"
    if trouble:
        return f"{trouble}: {meter.failure[:300]}" if meter.failure else trouble
    # A preset's standard output is the model's own talk, which may well be about quotas.
    streams = (done.stdout, done.stderr) if done.status and not is_preset else (done.stderr,)
    said = [line for text in streams for line in text[-20_000:].strip().splitlines()[-_LAST_LINES:]]
    if cause := outage_in("\n".join([*said, meter.failure])):
        return f"its model refused or was out of reach: {cause}"
    if is_preset and done.status and is_untouched and not has_spent:
        return f"it stopped before its model answered: {meter.failure[:300] or last_words(done)}"
    return None


def last_words(done: Finished) -> str:
    return (done.log[-2000:].splitlines() or [""])[-1].strip()[:300]
