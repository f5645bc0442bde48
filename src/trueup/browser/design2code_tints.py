"""Design2Code's edits to a page's source, by which each element's text gets a colour of its own.

They keep the published script's oddities, because those change scores.
"""

import re
from collections import Counter
from collections.abc import Iterator

from bs4 import BeautifulSoup
from bs4.element import Comment, NavigableString, Tag
from PIL import ImageColor

Key = tuple[int, ...]

MARK = "data-tint"
_TINTED_TAGS = frozenset("a b button div figcaption footer h1 h2 h3 h4 h5 h6 header li p span table td th".split())  # noqa: SIM905
_PALETTE = 4096
_MOST_COPIES = 50


def cleaned_candidate(html: str) -> str:
    """Wrap a fragment as a page, and drop the 51st and later copies of any element."""
    if not re.search(r"(?i)<html[^>]*>", html):
        html = f"<html><body><p>{html}</p></body></html>"
    soup = BeautifulSoup(html, "html.parser")
    elements = soup.find_all(True)
    # Equal subtrees get equal numbers, which spares serialising each one.
    numbers: dict[object, int] = {}
    number_of: dict[int, int] = {}
    for element in reversed(elements):
        inside = tuple(number_of[id(c)] if isinstance(c, Tag) else (type(c), str(c)) for c in element.children)
        shape = (element.name, tuple(sorted((name, str(value)) for name, value in element.attrs.items())), inside)
        number_of[id(element)] = numbers.setdefault(shape, len(numbers))
    copies: Counter[int] = Counter()
    gone: set[int] = set()
    for element in elements:
        copies[number_of[id(element)]] += id(element.parent) not in gone
        if id(element.parent) in gone:
            gone.add(id(element))
        elif copies[number_of[id(element)]] > _MOST_COPIES:
            gone.add(id(element.extract()))
    return str(soup)


def tinted(html: str) -> tuple[str, list[tuple[str, Key]]]:
    """The page with no backgrounds and its text in palette colours, and each piece of text with its colour."""
    soup = BeautifulSoup(html, "html.parser")
    number = 0
    for element in soup.find_all(True):
        _force(element, "background-color", "rgba(255, 255, 255, 0.0)")
        if element.name in _TINTED_TAGS:
            place = _PALETTE - 1 - number % _PALETTE
            color = "#" + "".join(f"{10 + 16 * level:02x}" for level in (place // 256, place // 16 % 16, place % 16))
            _force(element, "color", color)
            _force(element, "opacity", "1")
            element[MARK] = color
            number += 1
    return str(soup), list(_items(soup.body)) if soup.body else []


def _force(element: Tag, name: str, value: str) -> None:
    kept = [
        part for part in str(element.get("style", "")).split(";") if part.strip() and not part.strip().startswith(name)
    ]
    element["style"] = "; ".join((*kept, f"{name}: {value} !important"))


def _items(body: Tag) -> Iterator[tuple[str, Key]]:
    keys: dict[int, Key] = {id(body): _declared(body, (0, 0, 0))}
    for node in body.descendants:
        key = keys[id(node.parent)]
        if isinstance(node, Tag):
            keys[id(node)] = _declared(node, key)
        elif isinstance(node, NavigableString) and not isinstance(node, Comment) and node.strip() and key:
            yield node.strip().lower(), key


def _declared(element: Tag, inherited: Key) -> Key:
    """An element's inline text colour. Any property with "color" in its name counts; an unreadable hex gives no key."""
    parts = [
        part for part in str(element.get("style", "")).split(";") if "color" in part and "background-color" not in part
    ]
    if not parts or ":" not in parts[-1]:
        return inherited
    value = parts[-1].split(":")[1].strip().replace(" !important", "")
    try:
        if value.startswith("#"):
            return tuple(int(value[at : at + 2], 16) for at in (1, 3, 5))
        return (tuple(map(int, value[4:-1].split(","))) if value.startswith("rgb") else ImageColor.getrgb(value))[:3]
    except ValueError:
        return () if value.startswith("#") else inherited
