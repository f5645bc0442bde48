"""Which faults are severe: those that a person would not ship, whatever they cost."""

from trueup.core.color import Color
from trueup.core.scene import Node
from trueup.metrics.delta_e import delta_e
from trueup.metrics.fidelity.sheet import Side

PLAINLY_OTHER = 15
"""CIEDE2000 steps. Neighbouring shades of a palette are 5 to 12 apart, and red and green about 60."""
CONTROLS = frozenset({"button", "link", "textbox", "combobox", "checkbox", "radio", "switch", "slider", "tab"})


def is_plainly_other(first: Color, second: Color) -> bool:
    return float(delta_e(first.rgb, second.rgb)) > PLAINLY_OTHER


def has_role(page: Side, node: Node, roles: frozenset[str]) -> bool:
    """Whether a node of the page has one of the roles, or lies in an element that has."""
    return any(above.role in roles for above in page.lineage(node))
