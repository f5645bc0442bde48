"""Elements as indented tags. HTML and JSX differ only in how they spell things."""

import html
from collections.abc import Iterator

from trueup.builder.markup import VOID_TAGS, Tag

_LINE = 110


class Html:
    void_end = ">"

    def attribute(self, name: str, value: str) -> str:
        return name if not value and name != "alt" else f'{name}="{html.escape(value)}"'

    def words(self, text: str) -> str:
        return html.escape(text, quote=False)

    def replacement(self, element: Tag) -> str | None:
        """What stands for a whole element, if it is not written out."""
        return None

    def attributes(self, element: Tag) -> Iterator[str]:
        if element.classes:
            yield self.attribute("class", " ".join(element.classes))
        yield from (self.attribute(name, value) for name, value in element.attributes.items())

    def content(self, element: Tag) -> str:
        parts = (
            self.inline(child) if isinstance(child, Tag) else self.words(child.replace("\0", ""))
            for child in element.children
        )
        return "".join(parts)

    def opening(self, element: Tag) -> str:
        return (
            "<"
            + " ".join((element.tag, *self.attributes(element)))
            + (self.void_end if element.tag in VOID_TAGS else ">")
        )

    def inline(self, element: Tag) -> str:
        closing = "" if element.tag in VOID_TAGS else f"{self.content(element)}</{element.tag}>"
        return self.opening(element) + closing

    def lines(self, element: Tag, depth: int) -> Iterator[str]:
        pad = "  " * depth
        if (replaced := self.replacement(element)) is not None:
            yield from (pad + line for line in replaced.split("\n"))
        elif element.children and not element.is_text:
            yield pad + self.opening(element)
            for child in element.elements:
                yield from self.lines(child, depth + 1)
            yield f"{pad}</{element.tag}>"
        elif len(whole := pad + self.inline(element)) <= _LINE or not element.children:
            yield whole
        else:
            yield pad + self.opening(element)
            # A paragraph stays on one line, so that a search finds any phrase and its text is just the design's.
            yield f"{pad}  {self.content(element)}"
            yield f"{pad}</{element.tag}>"
