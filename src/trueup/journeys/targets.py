"""Locator and Target: name an element as a person would, by its role, name or text."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from trueup.core.file_models import Strict
from trueup.journeys.values import inline

Role = Literal[
    "alert", "alertdialog", "application", "article", "banner", "blockquote", "button", "caption", "cell",
    "checkbox", "code", "columnheader", "combobox", "complementary", "contentinfo", "definition", "dialog",
    "document", "feed", "figure", "form", "grid", "gridcell", "group", "heading", "img", "link", "list", "listbox",
    "listitem", "log", "main", "marquee", "menu", "menubar", "menuitem", "menuitemcheckbox", "menuitemradio",
    "meter", "navigation", "note", "option", "paragraph", "progressbar", "radio", "radiogroup", "region", "row",
    "rowgroup", "rowheader", "scrollbar", "search", "searchbox", "separator", "slider", "spinbutton", "status",
    "switch", "tab", "table", "tablist", "tabpanel", "term", "textbox", "time", "timer", "toolbar", "tooltip",
    "tree", "treegrid", "treeitem",
]  # fmt: skip
_WAYS = ("role", "text", "label", "placeholder", "testid", "css", "at", "any")


class Locator(Strict):
    """The keys that name an element. All that are given must hold, and only what can be seen matches."""

    role: Role | None = None
    """An ARIA role, stated or implied by the tag."""
    name: str | None = None
    """Part of the accessible name. Goes with `role`."""
    text: str | None = Field(default=None, min_length=1)
    """Part of the visible text. Alone, it names the smallest elements that show it."""
    label: str | None = Field(default=None, min_length=1)
    """Part of a control's label."""
    placeholder: str | None = Field(default=None, min_length=1)
    testid: str | None = None
    """The value of `data-testid`."""
    css: str | None = Field(default=None, min_length=1)
    at: tuple[float, float] | None = None
    """A point of the design, in CSS pixels from the top left of the page."""
    any: "tuple[Target, ...] | None" = Field(default=None, min_length=1)
    """Other ways to name it: the first that matches something is used."""
    exact: bool = False
    """Match whole texts, and their case."""
    nth: int | None = None
    """Which of the matches: 0 is the first and -1 the last."""
    within: "Target | None" = None
    """Look only inside what this matches."""

    @property
    def aimed(self) -> bool:
        return any(getattr(self, way) is not None for way in _WAYS)

    def query(self) -> dict[str, Any]:
        """The keys that name the element, without those of the step."""
        return self.model_dump(mode="json", include=set(Locator.model_fields), exclude_defaults=True)

    @property
    def called(self) -> str:
        return inline(self.query()) if self.aimed else "the page"

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if self.name is not None and self.role is None:
            raise ValueError("name goes with a role. Add one, or use text or label")
        if not self.aimed and (self.within or self.nth is not None):
            raise ValueError(f"nth and within narrow a target. Add one of: {', '.join(_WAYS)}")
        return self


class Target(Locator):
    """An element of the page."""

    @model_validator(mode="after")
    def _is_aimed(self) -> Self:
        if not self.aimed:
            raise ValueError(f"this needs a target. Add one of: {', '.join(_WAYS)}")
        return self


Locator.model_rebuild()
