"""Deciding an `expect` step on a live page."""

import math

from rapidfuzz.distance import Prefix

from trueup.core.finding import Finding
from trueup.core.geometry import Box
from trueup.journeys.elements import placed, questions, unmet
from trueup.journeys.expectations import Expect
from trueup.journeys.near_misses import nothing_matches
from trueup.journeys.side_effects import await_download, differs, unmet_effect
from trueup.journeys.stage import Memory, Stage, StepFailed
from trueup.journeys.steps import Remember
from trueup.journeys.targets import Locator
from trueup.journeys.transitions import unmet_transition
from trueup.journeys.values import Amount, bounds_of, quoted, say_amount
from trueup.metrics.pixel_diff import pixel_diff

_SAME_PICTURE = 0.0005
"""The share of pixels that may differ between two pictures which count as the same."""
_WIDEST_PICTURE, _TALLEST_PICTURE = 4000, 8000
_AFTER_TOLERANCE, _LONGEST_AFTER = 100, 10_000
_COARSE, _FINE = 250, 50
"""Milliseconds between looks, before and within the time in which something should come true."""
_MOST_TICKS = 60
_MOST_TABS = 40


async def expect(stage: Stage, wanted: Expect) -> None:
    moved = None
    if wanted.transition:
        await _look(stage, wanted)  # A bad selector is refused here.
        moved = await unmet_transition(stage, wanted, wanted.transition)
    finding = await (_comes_true(stage, wanted) if wanted.after is None else _on_time(stage, wanted, wanted.after))
    if not finding and moved:
        finding = placed(moved, (await _look(stage, wanted))["matches"][0])
    if not finding and wanted.focus_trap:
        finding = await _focus_escapes(stage, wanted)
    if finding:
        raise StepFailed(finding)


async def remember(stage: Stage, step: Remember) -> None:
    async for _ in stage.tries():
        memory = await _memory_of(stage, step, step.what)
        if isinstance(memory, Memory):
            stage.memories[step.key] = memory
            return
    assert isinstance(memory, Finding)
    raise StepFailed(memory)


async def _look(stage: Stage, target: Locator, *facts: str) -> dict[str, list[dict[str, object]]]:
    (answer,) = await stage.probe("inspect.look", [{"query": target.query(), "facts": facts, "closest": True}])
    return dict(answer)


async def _comes_true(stage: Stage, wanted: Expect) -> Finding | None:
    async for _ in stage.tries(wanted.timeout):
        if not (finding := await _unmet(stage, wanted)):
            return None
    if wanted.download:
        await await_download(stage)
        return await _unmet(stage, wanted)
    return finding


async def _on_time(stage: Stage, wanted: Expect, after: Amount) -> Finding | None:
    low, high = bounds_of(after, _AFTER_TOLERANCE)
    low = max(low, 0)
    high = min(high, low + (wanted.timeout or _LONGEST_AFTER)) if math.isinf(high) else high
    coarse, fine = max(_COARSE, low / _MOST_TICKS), max(_FINE, (high - low) / _MOST_TICKS)
    while True:
        finding, passed = await _unmet(stage, wanted), stage.now - stage.mark
        if not finding:
            return None if passed >= low else differs("the time it takes", f"{passed} ms", f"{say_amount(after)} ms")
        if passed >= high:
            return Finding(f"after {passed} ms, {finding.selector or ''} {finding.message}".replace("  ", " "))
        # The last stop before the window opens is just short of it, so that "too soon" is decided exactly.
        await stage.wait(math.ceil(min(coarse, low - 1 - passed) if passed < low - 1 else min(fine, high - passed)))


async def _unmet(stage: Stage, wanted: Expect) -> Finding | None:
    if asked := questions(wanted):
        since = stage.memories[wanted.box.since].box if wanted.box and wanted.box.since else None
        if finding := unmet(wanted, await stage.probe("inspect.look", asked), since):
            return finding
    for name, same in ((wanted.same_as, True), (wanted.changed_from, False)):
        if name is not None and (finding := await _against_memory(stage, wanted, name, same=same)):
            return finding
    return await unmet_effect(stage, wanted)


async def _memory_of(stage: Stage, target: Locator, what: str) -> Memory | Finding:
    if what == "picture" and not target.aimed:
        return Memory(what, await stage.tab.shoot(), None)
    target = target if target.aimed else Locator(css="body")
    question = {"query": target.query(), "facts": ["markup"] * (what == "markup"), "closest": True}
    (answer,) = await stage.probe("inspect.look", [question])
    if not answer["count"]:
        return nothing_matches(target, answer["instead"])
    boxes = [Box(*match["box"]) for match in answer["matches"]]
    if what != "picture":
        return Memory(what, " ".join(match[what] for match in answer["matches"]), boxes[0])
    page = Box(0, 0, *await stage.probe("dom.scrollSize"))
    area = Box.around(boxes).intersection(page)
    area = area._replace(width=min(area.width, _WIDEST_PICTURE), height=min(area.height, _TALLEST_PICTURE))
    return Memory(what, await stage.tab.shoot(area), boxes[0])


async def _against_memory(stage: Stage, target: Locator, name: str, *, same: bool) -> Finding | None:
    then = stage.memories[name]
    now = await _memory_of(stage, target, then.what)
    if isinstance(now, Finding):
        return now
    if then.what == "picture":
        share = pixel_diff(then.content, now.content, threshold=0.02)
        is_same, difference = share <= _SAME_PICTURE, f"{share:.1%} of its pixels differ"
    else:
        start = max(0, Prefix.similarity(then.content, now.content) - 20)
        is_same = then.content == now.content
        difference = f"it has {quoted(now.content[start:], 60)} for {quoted(then.content[start:], 60)}"
    if is_same == same:
        return None
    outcome = f"is not the same as {name!r}: {difference}" if same else f"has not changed from {name!r}"
    return Finding(f"the {then.what} of {target.called} {outcome}", box=now.box)


async def _focus_escapes(stage: Stage, target: Locator) -> Finding | None:
    """A finding if Tab or Shift+Tab moves the focus out of the target.

    A native modal may pass it to the browser's controls.
    """
    is_native = await stage.probe("inspect.isModal")
    for key in ("Tab", "Shift+Tab"):
        visited: list[str] = []
        for presses in range(1, _MOST_TABS + 1):
            await stage.tab.page.keyboard.press(key)
            await stage.wait(20)
            focus = await stage.probe("inspect.focus")
            matches = (await _look(stage, target, "focused"))["matches"]
            if not any(match["focused"] for match in matches) and (focus or not is_native):
                message = f"lets the focus out to {focus or 'the browser'} at press {presses} of {key}"
                finding = Finding(message, expected="the focus stays inside", actual=focus or "the browser")
                return placed(finding, matches[0]) if matches else finding
            # A date field takes several presses to cross, so only coming back to an element ends the round.
            if focus in visited[:-1] and focus != visited[-1]:
                break
            if focus:
                visited.append(focus)
    return None
