"""A list and its detail: each item opens the one detail screen with its own record, and a dialog there edits it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from trueup.builder.data.rows import Dataset
from trueup.builder.emit.site import Site
from trueup.builder.markup import FIELD_TAGS, Page, Tag, px, slug, unused
from trueup.builder.semantics.vocabulary import ACTS
from trueup.builder.variants.current_links import box_of
from trueup.builder.variants.routes import FRAME_TAGS, is_unwired, point_to

Record = dict[str, str]

_SAME_TEXT = 88
"""Of 100: one misread letter in nine."""
_FEWEST_ITEMS = 3
_SAME_SIZE = 0.15
"""Items of one list differ in height by less than this share."""
_SAME_PLACE = 16
"""One field is this close to the same place in every item, in px."""
_UNIT = r"\s?[^\W\d]{1,8}|\s?%"
_BACK = re.compile(r"(?i)\W*(back\b.*|all( \w+){1,2})")
_PANEL_GAP = 24
_BOUND: tuple[str, ...] = ("data-field", "data-record")


@dataclass
class _Listing:
    page: Page
    items: list[Tag]
    drawn: Tag
    """The item that the detail shows."""
    name: Tag
    """The text in it that is the detail's title."""


def link_details(site: Site, datasets: Sequence[Dataset]) -> None:
    """A screen whose title is the name of an item on another screen is that list's detail. A site has one."""
    for detail in site.pages:
        for title in _titles(detail):
            for listing in filter(None, (_listing(page, title) for page in site.pages if page is not detail)):
                _link(site, listing, detail, title, datasets)
                return


def names_a_screen(table: Tag, titles: Sequence[str]) -> bool:
    """Such a table is a list whose rows open a detail, so it keeps the rows that are drawn."""
    cells = (text.text for cell in table.walk() if cell.tag == "td" for text in cell.walk() if text.is_text)
    return any(fuzz.ratio(words, title) >= _SAME_TEXT for words in cells for title in titles if title)


def _link(site: Site, listing: _Listing, detail: Page, title: Tag, datasets: Sequence[Dataset]) -> None:
    for other in (one for one in detail.body.walk() if one.tag == "h1"):
        other.tag = "h2" if _is_worded(other.text) else "p"
    title.tag, detail.title = "h1", title.text
    names = {item: name for item in listing.items if (name := _counterpart(listing.name, listing.drawn, item))}
    records = _from_data(names, datasets) or _from_items(listing, detail, list(names))
    taken: set[str] = set()
    for item, record in records.items():
        record["id"] = unused(slug(record.get("id") or names[item].text, 6) or "item", taken)
    shown = records[listing.drawn]
    edited = _bind_dialogs(detail, shown)
    fields = {*edited, *_bind_texts(_content(detail.body), shown), *_add_panels(detail, shown)}
    for item, record in records.items():
        for field in edited:
            _bind_texts(_content(item), {field: record[field]}, record["id"])
        _open_from(item, names[item], f"{detail.file}?id={record['id']}")
    ordered = sorted(records.values(), key=lambda record: record is not shown)
    site.records = [{key: value for key, value in one.items() if key in {"id", *fields}} for one in ordered]
    for back in [one for one in _labels(detail.body) if _BACK.fullmatch(one.text.strip())][:1]:
        point_to(back, listing.page.file)
    if not datasets:
        site.todo.append(f"{detail.file}: Give --data for what the detail shows of each item beyond the list's words")


def _content(element: Tag) -> Iterator[Tag]:
    """The texts outside the header, the menus, the tabs and the dialogs."""
    for child in element.elements:
        if (
            child.tag not in (*FRAME_TAGS, *FIELD_TAGS, "dialog")
            and child.role != "tabs"
            and "data-rows" not in child.attributes
        ):
            yield from [child] if child.is_text else _content(child)


def _labels(body: Tag) -> Iterator[Tag]:
    """What may become a link: a control with no action, or a text that is in no control."""
    controls = [one for one in body.walk() if one.tag in ("a", "button")]
    for text in _content(body):
        control = next((one for one in controls if text in one.walk()), None)
        if (control is None and text.tag == "p") or (control and is_unwired(control)):
            yield control or text


def _titles(page: Page) -> list[Tag]:
    headings = [one for one in _content(page.body) if one.tag in ("h1", "h2") and _is_worded(one.text)]
    return sorted(headings, key=lambda one: -_size(one))[:2]


def _is_worded(text: str) -> bool:
    return sum(map(str.isalpha, text)) > len(text) / 2


def _size(text: Tag) -> float:
    return float(text.style.get("font-size", "0").removesuffix("px"))


def _listing(page: Page, title: Tag) -> _Listing | None:
    parents = {child: one for one in page.body.walk() for child in one.elements}
    for name in _content(page.body):
        item = name
        while fuzz.ratio(name.text, title.text) >= _SAME_TEXT and _size(name) < _size(title) and item in parents:
            box = box_of(item)
            like = [
                one
                for one in parents[item].elements
                if one.tag == item.tag
                and abs(box_of(one).height - box.height) <= _SAME_SIZE * box.height
                and (item is name or _counterpart(name, item, one))
            ]
            if len(like) >= _FEWEST_ITEMS and item is not name and item.tag != "td":
                return _Listing(page, like, item, name)
            item = parents[item]
    return None


def _counterpart(text: Tag, item: Tag, other: Tag) -> Tag | None:
    """The text that has the same place in another item."""

    def distance(one: Tag) -> float:
        a, b = (
            box_of(text).moved(-box_of(item).x, -box_of(item).y),
            box_of(one).moved(-box_of(other).x, -box_of(other).y),
        )
        return min(abs(a.x - b.x), abs(a.right - b.right), abs(a.center[0] - b.center[0])) + abs(a.y - b.y)

    nearest = min(_content(other), key=distance, default=None)
    return nearest if nearest and distance(nearest) <= _SAME_PLACE else None


def _from_data(names: dict[Tag, Tag], datasets: Sequence[Dataset]) -> dict[Tag, Record]:
    """The rows of the first column that has every item's name. Items of one name get such rows in turn."""
    for data in datasets:
        for column in range(len(data.columns)):
            free, found = dict(enumerate(data.values(column))), {}
            for item, name in names.items():
                if best := process.extractOne(name.text, free, scorer=fuzz.ratio, score_cutoff=_SAME_TEXT):
                    del free[best[2]]
                    found[item] = dict(zip(_field_names(data.columns), data.rows[best[2]], strict=True))
            if len(found) == len(names):
                return found
    return {}


def _field_names(words: Sequence[str]) -> list[str]:
    taken: set[str] = set()
    return [unused(slug(one) or "field", taken) for one in words]


def _from_items(listing: _Listing, detail: Page, items: list[Tag]) -> dict[Tag, Record]:
    """With no data, a record is what its item says. A field is named for the dialog's field that holds it."""
    inputs = {one.attributes.get("value"): one.attributes.get("name", "") for one in detail.body.walk()}
    texts = sorted(_content(listing.drawn), key=lambda one: one is not listing.name)
    fields = _field_names(
        ["id", *(inputs.get(one.text) or ("name" if one is listing.name else "fact") for one in texts)]
    )
    return {
        item: {
            field: twin.text if (twin := _counterpart(text, listing.drawn, item)) else ""
            for field, text in zip(fields[1:], texts, strict=True)
        }
        for item in items
    }


def _field_of(words: str, record: Record) -> tuple[str, str] | None:
    """The field that the words show, and the unit after it."""
    values = {field: value for field, value in record.items() if value and field != "id"}
    words = " ".join(words.split())
    for field, value in values.items():
        if words == value or (value[-1].isdigit() and re.fullmatch(f"{re.escape(value)}({_UNIT})", words)):
            return field, words.removeprefix(value)
    worded = {field: value for field, value in values.items() if _is_worded(value)}
    best = process.extractOne(words, worded, scorer=fuzz.ratio, score_cutoff=_SAME_TEXT)
    return (best[2], "") if best else None


def _bind_texts(texts: Iterator[Tag], record: Record, id: str = "") -> list[str]:
    """With no id, a text follows the record that the address names."""
    fields = []
    for text in list(texts):
        if found := _field_of(text.text, record):
            field, unit = found
            said = {"data-field": field} | ({"data-record": id} if id else {})
            if unit:
                text.children = ["", Tag("span", children=[record[field]], attributes=said), unit]
            else:
                text.children, text.attributes = [record[field]], text.attributes | said
            fields.append(field)
    return fields


def _bind_dialogs(detail: Page, record: Record) -> list[str]:
    """A dialog's fields that hold the record's values edit them."""
    edited = []
    for form in (one for dialog in detail.body.walk() if dialog.tag == "dialog" for one in dialog.walk()):
        for field in (one for one in form.walk() if one.tag in ("input", "textarea")) if form.tag == "form" else ():
            said = field.attributes
            if found := _field_of(said.get("value") or field.text or said.get("placeholder", ""), record):
                said |= {"name": found[0], "data-field": found[0]}
                said.pop("placeholder", None)
                form.attributes["method"] = "dialog"
                edited.append(found[0])
    return edited


def _add_panels(detail: Page, record: Record) -> list[str]:
    """A tab that no picture shows open, and that is named for a field, shows that field."""
    fields = []
    parents = {child: one for one in detail.body.walk() for child in one.elements}
    for strip in [one for one in parents if one.attributes.get("role") == "tablist"]:
        while not any(one.text.strip() for one in _after(strip, parents)) and parents[strip] in parents:
            strip = parents[strip]
        shown, holder = [one for one in _after(strip, parents) if one.text.strip()], parents[strip]
        # The button that edits the record is for every tab.
        drawn = [
            one for one in shown if one.tag != "dialog" and not one.attributes.keys() & {"data-when", "data-opens"}
        ]
        for tab in [one for one in strip.walk() if one.attributes.get("aria-selected") == "false"] if drawn else ():
            if (field := slug(tab.text)) in record and "data-state" not in tab.attributes:
                tab.attributes["data-state"] = field
                for one in drawn:
                    one.attributes["data-unless"] = f"{one.attributes.get('data-unless', '')} {field}".strip()
                said = {"role": "tabpanel", "data-field": field, "data-when": field, "hidden": ""}
                style = {"margin-top": drawn[0].style.get("margin-top", px(_PANEL_GAP)), "white-space": "pre-line"}
                holder.children.insert(
                    holder.children.index(drawn[0]), Tag("div", "tab-panel", style, [record[field]], said)
                )
                fields.append(field)
    return fields


def _after(element: Tag, parents: dict[Tag, Tag]) -> list[Tag]:
    siblings = parents[element].elements
    below = siblings[siblings.index(element) + 1 :]
    return [one for one in below if one.tag not in FRAME_TAGS and box_of(one).y >= box_of(element).center[1]]


def _open_from(item: Tag, name: Tag, address: str) -> None:
    """The whole item is the link, unless it is a row of a table or has controls of its own."""
    for chip in [one for one in item.walk() if one.tag == "button" and one.is_text and is_unwired(one)]:
        if not ACTS.match(chip.text):  # It tells the item's status.
            chip.tag, chip.role = "p", "badge"
            del chip.attributes["type"]
    controls = [one for one in item.walk() if one.tag in ("a", "button", *FIELD_TAGS)]
    link = next((one for one in controls if one.tag == "a" and name in one.walk()), None)
    if link or (item.tag in ("div", "article") and not controls):
        point_to(link or item, address)
    else:
        said = {key: name.attributes.pop(key) for key in _BOUND if key in name.attributes}
        name.children = ["", Tag("a", "link", children=name.children, attributes={"href": address, **said})]
