"""Tabs, and the panels that they show."""

from collections.abc import Iterator
from dataclasses import replace

from trueup.builder.css.paint import surface_style
from trueup.builder.layout.blocks import Block
from trueup.builder.markup import Style
from trueup.builder.semantics.traits import is_label


def claim_tabs(root: Block) -> None:
    """Keep the labels of a strip of tabs from becoming anything else. States may yet give them their panels."""
    for strip in [block for block in root.walk() if block.role == "tabs"]:
        strip.children, strip.flow = list(_tabs_in(strip)), "row"
        for tab in strip.children:
            tab.tag, tab.role = "button", "tab"


def _tabs_in(block: Block) -> Iterator[Block]:
    """Uneven gaps may have put some of the tabs in a row of their own."""
    for child in block.children:
        yield from _tabs_in(child) if child.is_group and not is_label(child) and child.texts() else [child]


def finish_tabs(root: Block) -> None:
    """Tabs that no state gave a panel can still be chosen."""
    for strip in [block for block in root.walk() if block.role == "tabs" and "role" not in block.attributes]:
        install_tabs(strip, {}, [])


def install_tabs(strip: Block, panels: dict[Block, tuple[str, Block]], replaced: list[Block]) -> None:
    """Each of these tabs turns on a state, and shows its panel in the place of what is `replaced`."""
    tabs = [child for child in strip.children if len(child.texts()) == 1 or child.role == "tab"]
    _make_tabs(
        strip,
        tabs,
        chosen_tab([tab for tab in tabs if tab not in panels]) or tabs[0],
        {tab: state for tab, (state, _) in panels.items()},
    )
    for block in replaced:
        block.attributes["data-unless"] = " ".join(state for state, _ in panels.values())
    for state, panel in panels.values():
        if panel.texts():
            panel.role = "tab-panel"
            panel.attributes |= {"data-when": state, "hidden": ""}
            (replaced[0] if replaced else strip).extras.append(panel)


def chosen_tab(tabs: list[Block]) -> Block | None:
    """The tab that looks unlike the rest is the chosen one. Of two, it is the painted one, or else the first."""
    paints = [(tab.node.fill, tab.node.border) if tab.node and tab.is_surface else None for tab in tabs]
    looks: list[object] = [*paints] if len(set(paints)) > 1 else [tab.paragraphs()[0].style.color for tab in tabs]
    if len(tabs) == 2 and (paints[0] is None or (paints[0][1] and not paints[0][1].color.alpha)) and paints[1]:
        return tabs[1]
    return min(zip(tabs, looks, strict=True), key=lambda pair: looks.count(pair[1]), default=(None,))[0]


def _make_tabs(strip: Block, tabs: list[Block], chosen: Block, states: dict[Block, str]) -> None:
    """The look of the chosen tab moves to whichever is chosen. `states` names what each tab shows."""
    on, off = _look(chosen), _look(next(tab for tab in tabs if tab is not chosen))
    resting = {name: off.get(name, "none" if name == "box-shadow" else "transparent") for name in on}
    strip.role, strip.attributes["role"] = "tabs", "tablist"
    strip.tag = "div"
    for tab in tabs:
        tab.tag, tab.role = "button", "tab"
        tab.attributes = {"type": "button", "role": "tab", "aria-selected": str(tab is chosen).lower()}
        if tab in states:
            tab.attributes["data-state"] = states[tab]
        label = tab.texts()[0]
        if label is not tab:
            label.tag, label.role = "", "text"
            label.attributes.pop("href", None)
            label.variants[""] = {"color": "inherit"}
        tab.variants[""], tab.variants["aria-selected"] = resting, dict(on)
        if not tab.is_surface and chosen.node and chosen.is_surface and "background-color" in on:
            # It has no padding of its own, so a spread shadow gives it the chosen tab's shape.
            ring = f"0 0 0 6px {on['background-color']}"
            tab.variants["aria-selected"] |= {"box-shadow": ring, "border-radius": "2px"}
        elif not tab.is_surface and on == off:
            tab.variants["aria-selected"] |= {"text-decoration-line": "underline"}


def _look(tab: Block) -> Style:
    paint = surface_style(replace(tab.node, radius=(0, 0, 0, 0))) if tab.node and tab.is_surface else {}
    kept = {name: value for name, value in paint.items() if name in ("background-color", "border-color", "box-shadow")}
    return kept | {"color": tab.paragraphs()[0].style.color.hex}
