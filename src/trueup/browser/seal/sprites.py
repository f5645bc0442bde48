"""Copying a drawing out of an SVG sprite, since `<use>` takes no data URL."""

import re

from bs4 import BeautifulSoup, Tag

_REFERENCE = re.compile(r"""(?:href=["']|url\(\s*["']?)#([^"')\s]+)""")


def drawing_from(sprite: str, id: str, prefix: str) -> tuple[Tag, str] | None:
    """A `<defs>` with the drawing and all that it refers to, and the drawing's new id.

    Ids and styled classes get the prefix, so that they and the page's own leave each other alone.
    """
    soup = BeautifulSoup(sprite, "html.parser")
    drawing = soup.find(id=id) if id else soup.svg
    if not isinstance(drawing, Tag):
        return None
    drawing["id"] = id = id or "drawing"
    defs, parts = soup.new_tag("defs"), [drawing, *soup.select("style")]
    for part in parts:
        if not any(parent is defs for parent in part.parents):
            defs.append(part)
        found = (soup.find(id=name) for name in dict.fromkeys(_REFERENCE.findall(str(part))))
        parts += [one for one in found if isinstance(one, Tag)]
    for script in defs.select("script"):
        script.decompose()
    css = "".join(style.get_text() for style in defs.select("style"))
    names = {f"#{one['id']}" for one in defs.select("[id]")}
    names |= {f".{name}" for one in defs.select("[class]") for name in one["class"] if f".{name}" in css}

    def renamed(text: str) -> str:
        return re.sub(r"[#.][\w-]+", lambda one: one[0][0] + prefix + one[0][1:] if one[0] in names else one[0], text)

    for tag in defs.find_all():
        for name, value in tag.attrs.items():
            if name == "id":
                tag[name] = f"{prefix}{value}"
            elif name == "class":
                tag[name] = " ".join(renamed(f".{one}")[1:] for one in value)
            elif name.endswith("href") and str(value).startswith("#"):
                tag[name] = f"#{prefix}{value[1:]}"
            else:
                tag[name] = re.sub(r"""(url\(\s*["']?#)""", rf"\g<1>{prefix}", str(value))
        if tag.name == "style":
            tag.string = renamed(tag.get_text())
    return defs, prefix + id
