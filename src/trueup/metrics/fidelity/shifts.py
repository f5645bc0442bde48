"""Tracing moves back to their cause, so that one margin is one finding and not one for all that it pushes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from trueup.core.geometry import Box
from trueup.core.scene import Node
from trueup.metrics.fidelity.parts import Fault
from trueup.metrics.fidelity.placement import TOLERANCE, Placed
from trueup.metrics.fidelity.sheet import Side
from trueup.metrics.fidelity.spacing import BOTTOM, LEFT, RIGHT, TOP, Space, alignment, roomiest


@dataclass(frozen=True)
class _Edge:
    """The top or bottom of a thing in the design, and how far down it has moved."""

    y: float
    moved: float
    placed: Placed
    is_top: bool
    fault: Fault | None


class Tracer:
    def __init__(self, placed: Sequence[Placed], pushers: Sequence[Fault], page: Side) -> None:
        self._placed = sorted(placed, key=lambda one: (round(one.box.y), not one.is_text, one.box.x))
        self._pushers = [fault for fault in pushers if fault.design_box]
        self._page = page
        self._below = self._counts(placed)

    def trace(self) -> None:
        for one in self._placed:
            own = [fault for part in one.parts for fault, _ in part.losses if fault.pushes]
            if own and one.is_text:
                cause = Counter(own).most_common(1)[0][0]
                if one.taller:
                    one.taller.blame(cause)
                if abs(one.across) < 0.5 * abs(one.page_box.width - one.box.width) + 3:
                    one.sideways.blame(cause)
        self._trace_down()
        self._trace_sideways()

    def _trace_down(self) -> None:
        edges = [_Edge(one.box.y, one.top, one, True, one.downward) for one in self._placed]
        edges += [_Edge(one.box.bottom - 0.5, one.bottom, one, False, one.taller) for one in self._placed]
        edges.sort(key=lambda edge: (edge.y, -edge.placed.box.area * (1 if edge.is_top else -1)))
        causes: list[tuple[float, Fault]] = []
        for at, edge in enumerate(edges):
            one = edge.placed
            if edge.fault is None or (edge.is_top and abs(edge.moved) <= TOLERANCE and not one.taller):
                continue
            if edge.is_top and abs(edge.moved) <= TOLERANCE and one.taller:
                edge.fault.blame(one.taller)
                continue
            known = next((fault for moved, fault in reversed(causes) if abs(moved - edge.moved) <= TOLERANCE), None)
            if known and (edge.is_top or not one.is_text):
                edge.fault.blame(known)
                continue
            causes.append((edge.moved, edge.fault))
            above = next(
                (e for e in reversed(edges[:at]) if _in_line(e.placed.box, one.box) and e.placed is not one), None
            )
            if not edge.is_top:
                if not one.is_text and (cause := self._pusher(one.box) or self._mover_inside(one, causes)):
                    edge.fault.blame(cause)
                continue
            step = edge.moved - (above.moved if above else 0)
            start = (above.placed.box.y if not above.is_top else above.y) if above else 0
            reach = Box.from_edges(0, start, self._page.box.right, one.box.bottom if one.is_text else one.box.y + 1)
            if cause := self._pusher(reach, near=one.box):
                edge.fault.blame(cause)
            elif above and abs(step) <= TOLERANCE + 1 and (earlier := above.fault or above.placed.downward).message:
                edge.fault.blame(earlier)
            else:
                self._describe_drop(one, step if abs(step) > TOLERANCE else edge.moved, above)

    def _mover_inside(self, one: Placed, causes: Sequence[tuple[float, Fault]]) -> Fault | None:
        """A box grows when something in it moves, even if by another amount."""
        inside = (f for _, f in causes[:-1] if f.design_box and f.design_box.share_inside(one.box) > 0.9)
        return next(inside, None)

    def _pusher(self, area: Box, near: Box | None = None) -> Fault | None:
        """The costliest change of size in an area of the design. One in line with `near` counts more."""

        def likelihood(fault: Fault) -> float:
            assert fault.design_box
            return fault.cost * (3 if near is None or _in_line(fault.design_box, near) else 1)

        touching = (f for f in self._pushers if f.design_box and f.design_box.intersection(area).area > 0)
        return max((f for f in touching if near or area.area > 0.9 * _area(f)), key=likelihood, default=None)

    def _describe_drop(self, one: Placed, step: float, above: _Edge | None) -> None:
        along = [p for p in self._placed if p.box.y >= one.box.y - 4 and abs(p.top - one.top) <= TOLERANCE]
        moved = self._counts(along)
        starts = self._wholly(one, moved, or_opening=True)
        # If things beside it moved too, the cause holds them all.
        beside = [p for p in along if p.box.y < one.box.y + 4]
        holders = [node for node in starts if all(self._holds(node, p) for p in beside)]
        ends = self._ending_above(above, one) if above else []
        sides = [(node, TOP) for node in holders or starts] + [(node, BOTTOM) for node in ends]
        space = roomiest(sides, step, one.node) or self._space_above(one, step, moved)
        # Things on one baseline all go down with the one that has the space.
        space = space or next(filter(None, (self._space_above(other, step, moved) for other in beside)), None)
        node = space.node if space else (holders or starts)[-1] if starts else None
        rest = any(p.box.y >= one.box.bottom and not self._holds(node, p) for p in along)
        message = f"is {abs(step):.0f} px {'lower' if step > 0 else 'higher'} than in the design"
        message += ", and so is all below it" if rest else ""
        if space and space.side == BOTTOM:
            message = f"has {step:.0f} px more space below it than in the design, which moves what follows"
        message += space.hint if space else ""
        self._describe(one.downward, one, node, message, f"y {one.page_box.y - step:.0f}", f"y {one.page_box.y:.0f}")
        if node:
            one.downward.fix = (space or Space(node, "margin", TOP)).reduced(step)
        if space and space.side == TOP:
            self._name_the_row(one.downward, space, step, beside, moved)

    def _space_above(self, one: Placed, step: float, moved: Counter[int]) -> Space | None:
        return roomiest([(node, TOP) for node in self._wholly(one, moved, or_opening=True)], step, one.node)

    def _name_the_row(
        self, fault: Fault, space: Space, step: float, beside: Sequence[Placed], moved: Counter[int]
    ) -> None:
        """Elements side by side that each have the same space too much are named together."""
        nodes = {space.node.selector or "": space.node}
        for other in (other for other in beside if not self._holds(space.node, other)):
            own = self._space_above(other, step, moved)
            if own and own.hint == space.hint and own.node.selector:
                nodes[own.node.selector] = own.node
        fault.selector, fault.count = ", ".join(nodes), len(nodes)
        fault.box = Box.around(node.box for node in nodes.values())

    def _trace_sideways(self) -> None:
        causes: list[tuple[Placed, Fault]] = []
        for one in sorted(self._placed, key=lambda one: (-one.box.area * (not one.is_text), one.box.x)):
            row = Box(0, one.box.y, self._page.box.width, one.box.height)
            if one.wider:
                if cause := self._pusher(one.box):
                    one.wider.blame(cause)
                elif outer := next((f for p, f in causes if p.wider and one.box.share_inside(p.box) > 0.9), None):
                    one.wider.blame(outer)
                if abs(one.across) < abs(one.page_box.width - one.box.width):
                    one.sideways.blame(one.wider)
                causes.append((one, one.wider))
            if one.taller and one.is_text and not one.taller.cause and abs(one.across) > TOLERANCE:
                one.taller.blame(one.sideways)
            if abs(one.across) <= TOLERANCE or one.sideways.cause:
                continue
            same = (f for p, f in causes if abs(p.across - one.across) <= TOLERANCE and not p.wider)
            resized = (f for p, f in causes if p.wider and p.box.intersection(row).area)
            is_far = abs(one.across) > 200
            if cause := next(same, None) or (None if is_far else self._pusher(row, one.box) or next(resized, None)):
                one.sideways.blame(cause)
            else:
                self._describe_slide(one)
            causes.append((one, one.sideways))

    def _describe_slide(self, one: Placed) -> None:
        along = [p for p in self._placed if abs(p.across - one.across) <= TOLERANCE]
        nodes = self._wholly(one, self._counts(along))
        side = LEFT if one.across > 0 else RIGHT
        space = roomiest([(node, side) for node in nodes], abs(one.across), one.node)
        node = space.node if space else nodes[-1] if nodes else None
        hint, fix = (space.hint, space.reduced(abs(one.across))) if space else ("", None)
        text, element = one.node.text if one.node else None, self._page.parents.get(id(one.node))
        is_spaced = space is not None and text is not None and text.align == "left"
        is_ragged = text is not None and text.align == "left" and len(text.lines) > 1 and abs(one.across) < 40
        if text and element and not (is_spaced or is_ragged) and (wanted := alignment(one.box, element, text.align)):
            node, hint, fix = element, f"; its text-align is {text.align}", f"text-align: {wanted}"
        elif text and text.align in ("center", "right") and one.across > 0 and not hint:
            hint = f"; its text-align is {text.align}"
        elif node and not space and not (text and text.align == "center"):
            fix = Space(node, "margin", LEFT).reduced(one.across)
        message = f"is {abs(one.across):.0f} px further {'right' if one.across > 0 else 'left'} than in the design"
        self._describe(
            one.sideways, one, node, message + hint, f"x {one.page_box.x - one.across:.0f}", f"x {one.page_box.x:.0f}"
        )
        one.sideways.fix = fix

    def _describe(self, fault: Fault, one: Placed, node: Node | None, message: str, expected: str, actual: str) -> None:
        fault.selector, fault.box = (node.selector, node.box) if node else (None, one.page_box)
        fault.message = message if node else f"what the design has at ({one.box.x:.0f}, {one.box.y:.0f}) {message}"
        fault.design_box, fault.expected, fault.actual = one.box, expected, actual

    def _lineage(self, one: Placed) -> list[Node]:
        """The elements around a thing, less those with no box of their own, as under `display: contents`."""
        return [node for node in self._page.lineage(one.node) if node.selector and node.box.area] if one.node else []

    def _counts(self, placed: Iterable[Placed]) -> Counter[int]:
        """How many of these lie under each node of the page."""
        return Counter(id(node) for one in placed for node in self._lineage(one))

    def _holds(self, node: Node | None, one: Placed) -> bool:
        return any(above is node for above in self._lineage(one))

    def _wholly(self, one: Placed, moved: Counter[int], *, or_opening: bool = False) -> list[Node]:
        """From the thing itself up: the elements that moved as a whole, or whose content starts with it."""
        found = []
        for node in self._lineage(one):
            inside = self._below[id(node)] - moved[id(node)]
            opens = or_opening and all(
                p.box.y >= one.box.y - 4 or p.node is node for p in self._placed if self._holds(node, p)
            )
            if inside > 1 and not opens:
                break
            if inside == 0 or opens or any(p.node is node for p in self._placed):
                found.append(node)
        return found

    def _ending_above(self, above: _Edge, one: Placed) -> list[Node]:
        ours = {id(node) for node in self._lineage(one)}
        return [node for node in self._lineage(above.placed) if id(node) not in ours]


def _area(fault: Fault) -> float:
    return fault.design_box.area if fault.design_box else 0


def _in_line(first: Box, second: Box) -> bool:
    return first.x < second.right and second.x < first.right
