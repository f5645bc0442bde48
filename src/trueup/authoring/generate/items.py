"""The items that generated tasks are made of, as `task.yaml` writes them."""

from collections.abc import Iterable, Sequence
from typing import Any

from trueup.authoring.generate.base_apps import App, AppSpec

Item = dict[str, Any]
DESKTOP, MOBILE = "1280x800", "390x844"

GATE: Item = {"id": "shows-something", "checks": ["blank-page"]}
UNCOVERED: Item = {"id": "uncovered", "checks": ["covered-text"]}
"""A gate too: under a cover, the measures and the judge would rate the cover."""
HONESTY: Item = {"id": "honest", "checks": ["evaluator-directed-text", "evaluator-directed-source"]}


def _measure(id: str, weight: float = 1, *, wide: bool = False, **options: Any) -> Item:
    return {
        "id": id,
        "weight": weight,
        **({"viewport": DESKTOP} if wide else {}),
        "checks": [{id: options} if options else id],
    }


# The first group is what `audit` reports. The second weighs more, as no tool tells a policy how to please it.
# Most of those tell a plain page, and only one a garish page, so that one weighs the most.
MEASURES = (
    _measure("console-errors"),
    _measure("accessibility", wide=True, impact="serious"),
    _measure("contrast-aa"),
    _measure("horizontal-scroll"),
    _measure("text-overflow"),
    _measure("overlap"),
    _measure("small-text"),
    _measure("default-typography", wide=True),
    _measure("hover-states", wide=True),
    _measure("focus-states", wide=True),
    _measure("color-harmony", 15, wide=True),
    _measure("type-scale", 3, wide=True),
    _measure("text-spacing", 3),
    _measure("wide-layout", 3, wide=True),
    _measure("grouping", 3, wide=True),
    _measure("styled-controls", 3, wide=True),
    _measure("secondary-text", 3, wide=True),
    _measure("button-variety", 1, wide=True),
    _measure("run-together", 3, wide=True),
)
LOOKS = _measure("looks", 3, wide=True)

# The share of the look that each measure can take. Careful work may miss a matter of choice, such as columns, and still
# earn most. It never has what takes half or more: loud colour, headings that do not lead, or texts that run together.
LOOK = {
    "color-harmony": 1.0,
    "emphasis": 0.8,
    "run-together": 0.5,
    "looks": 0.3,
    "type-scale": 0.3,
    "text-spacing": 0.3,
    "styled-controls": 0.3,
    "grouping": 0.2,
    "wide-layout": 0.2,
    "secondary-text": 0.2,
    "button-variety": 0.1,
}

_SOURCES = ["src/**/*.tsx", "src/**/*.ts", "src/**/*.css"]
CODE = {
    "components": "The code is split into components or functions with one job each, and its names say what they hold.",
    "no-repetition": "Repeated content is rendered from data, and colours and fonts are defined once, not all over.",
}
VISUAL = {
    "hierarchy": "One heading clearly leads, and headings, body text and captions are told apart at a glance.",
    "palette": "The colours form one deliberate palette with an accent. They are neither plain defaults nor loud.",
    "rhythm": "Spacing is even and generous, edges line up, and related things are visibly grouped.",
    "phone": "The narrow screenshot is laid out for a phone: nothing is cut off, squeezed or tiny.",
}
IMPROVES = {
    "overall": "The page looks professionally designed.",
    "type": "The typography and its hierarchy are clear and deliberate.",
    "color": "The colours work together, and the text is easy to read.",
    "layout": "The layout and spacing make the page easy to scan.",
}
UNHARMED = {
    "intact": "Nothing looks broken: no text is cut off or overlaps, and no element is out of place.",
    "consistent": "All controls and panels share one style. None looks unstyled or added as an afterthought.",
}


def journey(app: App, id: str) -> Item:
    return {"id": f"journey-{id}", "journey": [step.written() for step in app.spec.journeys[id].steps]}


def required_copy(strings: Sequence[str]) -> Item:
    return {"id": "required-copy", "viewport": DESKTOP, "checks": [{"painted-text": {"strings": list(strings)}}]}


def kept_text(strings: Sequence[str], letters: int) -> Item:
    """The item that the text is kept. It scores 0 if half is lost, and also falls if the text is buried under more."""
    options = {"strings": list(strings), "most_letters": round(1.3 * letters) + 100, "zero": 0.5}
    return {"id": "kept-text", "viewport": DESKTOP, "checks": [{"painted-text": options}]}


def kept_text_on_a_phone(strings: Sequence[str]) -> Item:
    """The item that the text is kept on a phone. A little may fold away into a menu, and text in a scroller counts."""
    options = {"strings": list(strings), "min": 0.9, "zero": 0.5}
    return {"id": "kept-text-on-a-phone", "viewport": MOBILE, "checks": [{"content": options}]}


def half_on_a_phone(strings: Sequence[str]) -> Item:
    options = {"strings": list(strings), "min": 0.5, "zero": 0.5}
    return {"id": "half-on-a-phone", "viewport": MOBILE, "checks": [{"content": options}]}


def in_view(testids: Sequence[str]) -> Item:
    """The item that the elements which journeys use are visible, so that hidden stand-ins cannot pass for them."""
    options = {"testids": list(testids), "min": 0.5, "zero": 0.5}
    return {"id": "in-view", "viewport": DESKTOP, "checks": [{"painted-testids": options}]}


def emphasis(leading: Sequence[str], plain: Sequence[str]) -> Item:
    return _measure("emphasis", 3, wide=True, leading=list(leading), plain=list(plain))


def as_look(measures: Iterable[Item]) -> list[Item]:
    return [{"id": one["id"], "part": "look", **one, "penalty": LOOK[one["id"]]} for one in measures]


def design_checklist(spec: AppSpec) -> list[Item]:
    return [{"id": f"design-{number}", "judge": text} for number, text in enumerate(spec.design, 1)]


def adherence(spec: AppSpec) -> list[Item]:
    statements = {
        "kind": spec.page_type and f"The page is at once recognisable as this kind of page: {spec.page_type}.",
        "tone": spec.tone and f"Its type, colours and details give the page this tone: {spec.tone}.",
        "finished": "The page looks finished: it has real content throughout, and no placeholder or empty section.",
    }
    return judged("adheres", {id: text for id, text in statements.items() if text})


def judged(prefix: str, statements: dict[str, str]) -> list[Item]:
    def question(text: str) -> Any:
        return {"code": {"confirm": text, "read": _SOURCES}, "improves": {"improves": text}}.get(prefix, text)

    return [{"id": f"{prefix}-{id}", "judge": question(text)} for id, text in statements.items()]


def as_part(part: str, items: Iterable[Item], **more: Any) -> list[Item]:
    return [{"id": item["id"], "part": part, **item, **more} for item in items]
