"""From faults to findings: effects go to their cause, repeats become one, and the costliest comes first."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from trueup.core.color import Color
from trueup.core.finding import Finding, Severity
from trueup.core.geometry import Box
from trueup.metrics.delta_e import delta_e
from trueup.metrics.fidelity.parts import Fault, quoted
from trueup.metrics.fidelity.sheet import Side

_MOST_DOUBTS = 5
"""What cannot be told is listed this many times at most, and the last counts the rest."""
_INHERITED = ("font-size", "font-weight", "font-family", "font-style", "letter-spacing", "line-height", "text-color")
_REPEATABLE = (*_INHERITED, "background", "surface-style", "size", "wrong-text")


def merge_faults(faults: Sequence[Fault], page: Side) -> None:
    """What lies in a missing or extra box is missing or extra with it, and equal faults are one."""
    for check in ("missing", "extra"):
        _merge_nested([fault for fault in faults if fault.check == check and fault.box and fault.pushes])
    doubts = [fault for fault in faults if fault.is_doubt]
    for fault in doubts[_MOST_DOUBTS:]:
        fault.blame(doubts[_MOST_DOUBTS - 1])
        doubts[_MOST_DOUBTS - 1].count += 1
        doubts[_MOST_DOUBTS - 1].repeats = doubts[_MOST_DOUBTS:]
    groups: dict[tuple[str, str | None], list[list[Fault]]] = defaultdict(list)
    for fault in sorted(faults, key=lambda fault: -fault.cost):
        if fault.check in _REPEATABLE and fault.expected and fault.cause is None and not fault.is_doubt:
            alike = groups[fault.check, fault.actual]
            group = next((group for group in alike if _expect_the_same(group[0], fault)), None)
            if group:
                fault.blame(group[0])
                group.append(fault)
            else:
                alike.append([fault])
    for group in (group for alike in groups.values() for group in alike if len(group) > 1):
        group[0].count = len({fault.selector for fault in group})
        group[0].repeats = [replace(fault) for fault in group]
        if group[0].check in _INHERITED:
            _name_common_ancestor(group, page)


def _merge_nested(faults: list[Fault]) -> None:
    def area(fault: Fault) -> Box:
        box = fault.design_box if fault.check == "missing" else fault.box
        assert box
        return box

    outer: list[Fault] = []
    quotes: set[Fault] = set()
    for fault in sorted(faults, key=lambda fault: -area(fault).area):
        reach = (
            28 if area(fault).area < 700 and not fault.message.startswith('"') else 0
        )  # A bullet goes with its text.
        holder = next((one for one in outer if area(fault).share_inside(area(one).grown(reach)) > 0.9), None)
        if holder is None:
            outer.append(fault)
            continue
        fault.blame(holder)
        if fault.message.startswith('"') and holder not in quotes and not holder.message.startswith('"'):
            quotes.add(holder)
            holder.message += f", holding {quoted(fault.expected or fault.actual or '')}"


def _expect_the_same(first: Fault, second: Fault) -> bool:
    if first.check in ("text-color", "background"):
        a, b = (Color.parse(fault.expected or "") for fault in (first, second))
        return (
            a is not None and b is not None and float(delta_e(a.rgb, b.rgb)) < (8 if first.check == "text-color" else 2)
        )
    return first.expected == second.expected and first.message[:6] == second.message[:6]


def _name_common_ancestor(group: list[Fault], page: Side) -> None:
    """If most of the text in one element has the fault, it was set there and inherited."""
    selectors = {fault.selector for fault in group}
    blocks = {id(token.block): token.block for token in page.tokens if token.selector in selectors}
    counts = Counter(id(node) for block in blocks.values() for node in page.lineage(block))
    if len(selectors) > 1 and blocks:
        ancestor = next(node for node in page.lineage(next(iter(blocks.values()))) if counts[id(node)] == len(blocks))
        inside = sum(node.text is not None for node in ancestor.walk())
        if ancestor.selector and len(blocks) >= 0.7 * inside:
            group[0].selector, group[0].box = ancestor.selector, ancestor.box


def findings_of(faults: Sequence[Fault]) -> tuple[Finding, ...]:
    costs: dict[Fault, float] = defaultdict(float)
    for fault in faults:
        costs[fault.root] += fault.cost
    severe = {fault.root for fault in faults if fault.severe and fault.cost > 0}
    return tuple(
        Finding(
            (fault.message or "is slightly out of place") + (f" ({fault.count} elements)" if fault.count > 1 else ""),
            fault.check,
            Severity.SEVERE if fault in severe else Severity.MINOR,
            selector=fault.selector,
            box=fault.box,
            expected=fault.expected,
            actual=fault.actual,
            count=fault.count,
            cost=float(cost),
            design_box=fault.design_box,
            fix=fault.fix,
        ).also_in((one.box for one in fault.repeats), (one.design_box for one in fault.repeats))
        for fault, cost in sorted(costs.items(), key=lambda entry: -entry[1])
        if cost > 0 or fault.is_doubt
    )
