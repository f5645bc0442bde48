"""The controls around a table: filters, search, counts, pages, selection and the handles of its columns."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from trueup.builder.data.rows import Dataset
from trueup.builder.data.table_columns import DrawnTable, texts_in
from trueup.builder.data.values import ISO_DATE, is_numeric, most_alike, plain_name, shows
from trueup.builder.markup import Tag, px
from trueup.builder.semantics.id_map import accessible_name
from trueup.core.color import Color
from trueup.core.scene import Kind, Scene

_LIMITS = {
    **dict.fromkeys(("from", "after", "since", "start", "min", "minimum"), "from"),
    **dict.fromkeys(("to", "before", "until", "end", "max", "maximum"), "to"),
}
_TURNS = {
    "previous": r"(go to )?(prev|previous|back|(chevron|arrow) left)( page)?|[‹<←]",
    "next": r"(go to )?(next|forward|(chevron|arrow) right)( page)?|[›>→]",
}
_NUMBER = r"\d[\d,]*"
_COUNTS = (
    (rf"(?i)(page ){_NUMBER}( of | ?/ ?){_NUMBER}", r"\1{page}\2{pages}"),
    (rf"{_NUMBER}( ?[-–] ?| to ){_NUMBER}( of | ?/ ?){_NUMBER}", r"{first}\1{last}\2{count}"),
    (rf"(?i)(showing ){_NUMBER}( of | out of ){_NUMBER}", r"\1{shown}\2{count}"),
    (rf"(?i){_NUMBER}( (results|items|rows|entries|records|matches)\b)", r"{count}\1"),
)
_TALLY = re.compile(rf"(^| )\(?{_NUMBER}\)?$")
_MOST_OPTIONS = 200
_HANDLE_REACH = 6
"""A short upright line this near a head's edge is the handle that resizes it."""


@dataclass
class TableControls:
    """Marks the controls of one table. Each gets `data-table`, and an attribute that says what it does."""

    body: Tag
    drawn: DrawnTable
    data: Dataset
    key: str
    others: Sequence[Tag]
    """The page's other tables. A control belongs to the one that is nearest in the tree."""
    warnings: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._parents = {child: one for one in self.body.walk() for child in one.elements}
        scope = self.drawn.table
        while (parent := self._parents.get(scope)) and not any(one in self.others for one in parent.walk()):
            scope = parent
        inside = set(self.drawn.table.walk())
        self._scope = scope
        self._around = [one for one in scope.walk() if one not in inside and "data-table" not in one.attributes]

    def mark(self, element: Tag, **said: str) -> None:
        """The script owns a marked field's value, so it is no part of a form."""
        for name in ("name", "value", "required", "checked"):
            element.attributes.pop(name, None)
        if element.tag in ("select", "input") and self._parents[element].role == "field":
            element.style |= {"flex": "1 1 0", "width": "100%"}
        element.attributes |= {"data-table": self.key} | {f"data-{name}": value for name, value in said.items()}

    def filters(self) -> None:
        menus = {part for one in self._around if one.tag == "nav" for part in one.walk()}
        for one in (one for one in self._around if one not in menus):
            name = accessible_name(one, self.body)
            if one.tag == "select":
                self._choice(one, name)
            elif one.tag == "input" and one.attributes.get("type") in ("text", "search", "date", "number"):
                self._entry(one, plain_name(f"{name} {one.attributes.get('placeholder', '')}"), plain_name(name))

    def _choice(self, select: Tag, name: str) -> None:
        first = " ".join(select.text.split())
        noun = re.sub(r"^(all|any|every|filter by|select) ", "", plain_name(first))
        names = (name, noun, noun.removesuffix("s"), noun.removesuffix("es"))
        column = next((at for one in names if (at := most_alike(one, self.data.columns)) is not None), None)
        if column is None or re.search(r"\b(sort|order)\b", plain_name(f"{name} {first}")):
            return
        values = [value for value in dict.fromkeys(self.data.values(column)) if value]
        if len(values) <= _MOST_OPTIONS:
            everything = "All" if any(shows(first, value) for value in values) else first
            options = [(everything, ""), *((value, value) for value in sorted(values, key=str.casefold))]
            select.children = [Tag("option", children=[text], attributes={"value": value}) for text, value in options]
            self.mark(select, filter="is", column=str(column))

    def _entry(self, entry: Tag, words: str, name: str) -> None:
        limit = next((_LIMITS[word] for word in name.split() if word in _LIMITS), "")
        rest = " ".join(word for word in name.split() if word not in _LIMITS)
        dated = [at for at in range(len(self.data.columns)) if _are_dates(self.data.values(at))]
        column = most_alike(rest, self.data.columns)
        if column is None and limit and rest in ("", "date") and len(dated) == 1:
            column = dated[0]
        if entry.attributes["type"] == "search" or re.search(r"\b(search|find|filter)\b", words):
            self.mark(entry, filter="search")
        elif column is not None and limit:
            if column not in dated and not is_numeric(self.data.values(column)):
                self.warnings.append(
                    f'The filter "{name}" does nothing, since the column {self.data.columns[column]} holds neither '
                    "numbers nor dates written as 2025-01-31."
                )
                return
            self.mark(entry, filter=limit, column=str(column))
            entry.attributes["type"] = "date" if column in dated else "number"
            if column in dated:  # The browser draws its own pattern and calendar.
                entry.attributes.pop("placeholder", None)
                holder = self._parents[entry]
                if holder.role == "field":
                    holder.children = [one for one in holder.elements if one.tag != "img"]

    def tabs(self) -> None:
        """Tabs named for a column's values, such as "All (45)" and "Offered (2)", filter by it and count its rows."""
        for bar in (one for one in self._around if one.attributes.get("role") == "tablist"):
            tabs = [one for one in bar.walk() if one.attributes.get("role") == "tab"]
            labels = [_TALLY.sub("", " ".join(tab.text.split())) for tab in tabs]
            has_panels = any("data-state" in tab.attributes for tab in tabs)
            for column in range(0 if has_panels else len(self.data.columns)):
                values = set(self.data.values(column))
                named = [next((value for value in values if shows(label, value)), "") for label in labels]
                if sum(map(bool, named)) >= max(2, len(tabs) / 3):
                    for tab, label, value in zip(tabs, labels, named, strict=True):
                        is_all = not value and re.match(r"(?i)all\b", label)
                        self._tab(tab, column, "" if is_all else value or label)
                    break

    def _tab(self, tab: Tag, column: int, value: str) -> None:
        self.mark(tab, column=str(column), only=value)
        if (text := texts_in(tab)[-1:]) and _TALLY.search(said := " ".join(text[0].text.split())):
            count = sum(value in ("", one) for one in self.data.values(column))
            form = re.sub(rf"{_NUMBER}(?=\)?$)", "{count}", said)
            text[0].attributes["data-tally"], text[0].children = form, [form.replace("{count}", f"{count:,}")]

    def counts(self) -> None:
        """Make live the texts that count rows or pages."""
        total = len(self.data.rows)
        own = (rf"(?<![\d,.])({total}|{total:,})( [^\W\d]+)$", r"{count}\2")
        for text in (one for one in texts_in(self._scope) if one in self._around and len(one.text) < 60):
            said = " ".join(text.text.split())
            forms = (re.sub(old, new, said, count=1) for old, new in (*_COUNTS, own) if re.search(old, said))
            if form := next(forms, ""):
                self.mark(text, says=form)
                text.children = [self._said(form)]
                if "{page}" not in form:
                    if text.tag == "button":
                        text.tag, text.role = "p", "badge"
                        text.attributes.pop("type", None)
                    text.attributes["role"] = "status"

    def _said(self, form: str) -> str:
        count, size = len(self.data.rows), min(len(self.data.rows), len(self.drawn.rows))
        facts = {"count": count, "page": 1, "pages": -(-count // size), "first": 1, "last": size, "shown": size}
        return re.sub(r"\{(\w+)\}", lambda found: f"{facts[found[1]]:,}" if found[1] in facts else found[0], form)

    def pages(self) -> bool:
        """Returns whether the design has anything that turns the page."""
        found = list(self._turners())
        numbers = [control for control, turn in found if turn == "number"]
        if len(numbers) > 2 and int(numbers[-1].text) > int(numbers[-2].text) + 1:
            found[found.index((numbers[-1], "number"))] = numbers[-1], "last"
            for gap in self._around[self._around.index(numbers[-2]) + 1 : self._around.index(numbers[-1])]:
                if self._parents[gap] is self._parents[numbers[-1]]:
                    gap.tag, gap.attributes = "span" if gap.tag != "img" else "img", _without_action(gap)
                    self.mark(gap, gap="")
        for control, turn in found:
            if control.tag == "a":
                control.attributes.pop("href", None)
            control.tag, control.attributes["type"] = "button", "button"
            self.mark(control, turn=turn)
        return bool(found)

    def _turners(self) -> Iterator[tuple[Tag, str]]:
        numbered = {part for one in self._around if one.role == "pagination" for part in one.walk()}
        for one in self._around:
            if one.tag in ("a", "button") and "data-table" not in one.attributes:
                said = " ".join((one.text.strip() or one.attributes.get("aria-label", "")).split())
                words = plain_name(said) or said
                if turn := next((turn for turn, names in _TURNS.items() if re.fullmatch(names, words)), ""):
                    yield one, turn
                elif one in numbered and one.text.strip().isdecimal():
                    yield one, "number"

    def selection(self) -> None:
        if self.drawn.head:
            for one in self.drawn.head.elements[0].walk():
                if one.attributes.get("type") == "checkbox":
                    self.mark(one, select="all")
                    one.attributes["aria-label"] = "Select all"

    def handles(self, scene: Scene) -> None:
        heads = self.drawn.head.elements if self.drawn.head else []
        lines = [node for node in scene.nodes(Kind.SURFACE) if node.box.width <= 3 and isinstance(node.fill, Color)]
        for at, head in enumerate(heads[:-1]):
            box = head.block.box if head.block else None
            for line in lines if box and head.text.strip() else ():
                assert box is not None and isinstance(line.fill, Color)
                is_short = box.y + 2 < line.box.y and line.box.bottom < box.bottom - 2 and line.box.height > 8
                if is_short and abs(line.box.center[0] - box.right) <= _HANDLE_REACH:
                    look = {"position": "absolute", "top": px(line.box.y - box.y), "right": px(-line.box.width)}
                    look |= {"width": "10px", "height": px(line.box.height), "cursor": "col-resize", "z-index": "1"}
                    look |= {"border-right": f"{px(line.box.width)} solid {line.fill.hex}", "touch-action": "none"}
                    said = {"role": "separator", "tabindex": "0", "aria-orientation": "vertical"}
                    said |= {"aria-label": f"Resize {self.drawn.title(at)}", "aria-valuenow": f"{box.width:.0f}"}
                    head.children.append(Tag("span", "handle", look, attributes=said | {"data-resize": ""}))
                    head.style["position"] = "relative"
                    for name in [name for name in heads[at + 1].style if name.startswith("border-left")]:
                        del heads[at + 1].style[name]
                    break


def _without_action(element: Tag) -> dict[str, str]:
    return {name: said for name, said in element.attributes.items() if name not in ("type", "href", "aria-label")}


def _are_dates(values: list[str]) -> bool:
    return any(values) and all(ISO_DATE.fullmatch(value) for value in values if value)
