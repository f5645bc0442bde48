"""The declarations that Tailwind has a fixed class for."""


def _each(prefix: str, values: str) -> dict[str, str]:
    return {value: prefix + value.removeprefix("flex-").removeprefix("space-") for value in values.split()}


_PLACES = "center start end flex-start flex-end stretch"
KEYWORDS = {
    "display": _each("", "flex grid block inline inline-block inline-flex contents") | {"none": "hidden"},
    "position": _each("", "static relative absolute fixed sticky"),
    "isolation": {"isolate": "isolate", "auto": "isolation-auto"},
    "max-width": {"none": "max-w-none"},
    "max-height": {"none": "max-h-none"},
    "pointer-events": _each("pointer-events-", "none auto"),
    "cursor": _each("cursor-", "pointer default text"),
    "appearance": _each("appearance-", "none auto"),
    "resize": {"none": "resize-none", "vertical": "resize-y"},
    "flex": _each("flex-", "1 none auto initial"),
    "flex-direction": {"column": "flex-col", "column-reverse": "flex-col-reverse", **_each("flex-", "row row-reverse")},
    "flex-wrap": _each("flex-", "wrap nowrap"),
    "flex-shrink": {"0": "shrink-0", "1": "shrink"},
    "flex-grow": {"0": "grow-0", "1": "grow"},
    "grid-template-columns": {"none": "grid-cols-none", "1fr": "grid-cols-1"},
    "grid-column": {"1 / -1": "col-span-full"},
    "align-items": _each("items-", f"{_PLACES} baseline"),
    "align-self": _each("self-", f"{_PLACES} auto"),
    "align-content": _each("content-", f"{_PLACES} normal space-between"),
    "justify-content": _each("justify-", f"{_PLACES} normal space-between space-around space-evenly"),
    "justify-items": _each("justify-items-", "center start end"),
    "justify-self": _each("justify-self-", "center start end"),
    "vertical-align": _each("align-", "top middle bottom baseline"),
    "text-align": _each("text-", "left center right justify start end"),
    "text-wrap": _each("text-", "balance pretty"),
    "text-overflow": {"ellipsis": "text-ellipsis"},
    "white-space": _each("whitespace-", "nowrap normal pre pre-line pre-wrap"),
    "font-style": {"italic": "italic", "normal": "not-italic"},
    "text-decoration-line": _each("", "underline line-through") | {"none": "no-underline"},
    "text-transform": _each("", "uppercase lowercase capitalize") | {"none": "normal-case"},
    "list-style-type": _each("list-", "none disc decimal"),
    **{name: _each(f"{name}-", "hidden auto clip visible scroll") for name in ("overflow", "overflow-x", "overflow-y")},
    "object-fit": _each("object-", "cover contain fill"),
    "aspect-ratio": {"auto": "aspect-auto", "1": "aspect-square", "1 / 1": "aspect-square", "16 / 9": "aspect-video"},
    "table-layout": _each("table-", "fixed auto"),
    "background-size": _each("bg-", "cover contain auto"),
    "background-position": _each("bg-", "center top bottom left right"),
    "background-repeat": _each("bg-", "no-repeat repeat"),
    "background-blend-mode": _each("bg-blend-", "multiply normal overlay screen"),
    "background-image": {"none": "bg-none"},
    "background-color": {"transparent": "bg-transparent"},
    "color": {"inherit": "text-inherit", "transparent": "text-transparent"},
    "border-color": {"transparent": "border-transparent"},
    "border-style": _each("border-", "solid dashed dotted"),
    "box-shadow": {"none": "shadow-none"},
}
UNSET = {
    **dict.fromkeys(("width", "height", "top", "right", "bottom", "left", "isolation", "aspect-ratio"), "auto"),
    **dict.fromkeys(("max-width", "max-height", "background-image", "box-shadow", "grid-template-columns"), "none"),
    **dict.fromkeys(("justify-content", "align-content"), "normal"),
    **dict.fromkeys(("min-height", "row-gap", "column-gap", "border-radius", "flex-grow", "order"), "0"),
    **{
        name.format(side): "0"
        for name in ("margin-{}", "padding-{}", "border-{}-width")
        for side in ("top", "right", "bottom", "left")
    },
    "position": "static",
    "flex": "initial",
    "flex-direction": "row",
    "flex-wrap": "nowrap",
    "flex-shrink": "1",
    "align-items": "stretch",
    "align-self": "auto",
    "background-color": "transparent",
    "color": "inherit",
}
"""What `unset` comes to, where Tailwind has a class for that."""
