"""Rewriting an app's look in its sources: Tailwind classes wherever they are written, and CSS declarations."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property

from trueup.authoring.generate.trees import Tree
from trueup.core.errors import InputError, nearest

ClassChange = Callable[[str, str], str | None]
"""From a class's variants ("md:hover:") and utility ("p-4") to the classes in its place, or None to keep it."""
DeclarationChange = Callable[[str, str], str | None]
"""From a property and its value to a new value, "" to drop it, or None to keep it."""

MARKUP = (".html", ".js", ".jsx", ".ts", ".tsx")
_QUOTED = re.compile(r"""(?<=["'`}])[^"'`{}]+?(?=["'`]|\$\{)""")
_APPLIED = re.compile(r"(?<=@apply )[^;}]+")
_DECLARATION = re.compile(r"(?<=[{;\s])([ \t]*)([\w-]+)\s*:\s*([^;{}]+?)\s*(?:;|(?=\}))")
_CLASS = re.compile(r"((?:[^\s:\[]*(?:\[[^\s\]]*\])?[^\s:\[]*:)*)(\S+)")
_SPELLING = re.compile(r"[!@*\[-]?[a-z0-9&:*][^\s;]*(?<![.,])")
_UTILITY = re.compile(
    r"(?:\S*:)?-?(?:[pm][xytrblse]?|gap|space|text|font|bg|border|rounded|shadow|ring|grid|flex|items|justify|w|h|max"
    r"|min|size|leading|tracking|col|divide|outline|from|to)-\S+"
)
_PALETTE = r"white|black|[a-z]+-(?:50|[1-9]00|950)|\[(?:#|rgb|hsl|oklch|color)\S*?\]"


class Styles:
    """One app's sources, with methods that each return a restyled copy."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree

    def tokens(self, kind: str) -> dict[str, str]:
        """The theme's values by name: "color" gives those of `--color-*`."""
        sheets = "\n".join(self.tree[name].decode() for name in self._sheets)
        return dict(re.findall(rf"--{kind}-([\w-]+)\s*:\s*([^;}}]+)", sheets))

    def color_of(self, utility: str, *prefixes: str) -> str | None:
        """The colour's name, if the utility is one of these with a colour, as "bg-accent/50" is."""
        found = re.fullmatch(rf"(?:{'|'.join(prefixes)})-({self._colors})(?:/\S+)?", utility)
        return found[1] if found else None

    def with_classes(self, change: ClassChange) -> "Styles":
        def one(found: re.Match[str]) -> str:
            new = change(found[1], found[2].strip("!"))
            return found[0] if new is None else new

        def rewritten(text: str) -> str:
            inner = _CLASS.sub(one, text)
            lead, tail = " " * text[0].isspace(), " " * text[-1].isspace()
            return text if inner == text else f"{lead}{' '.join(inner.split())}{tail}"

        def quoted(found: re.Match[str]) -> str:
            is_attribute = found.string.endswith(('class="', 'className="'), 0, found.start())
            return rewritten(found[0]) if is_attribute or _is_class_list(found[0]) else found[0]

        files = dict(self.tree)
        for name in sorted(files):
            if name.endswith(MARKUP) and not name.endswith(".config.ts"):
                text = _QUOTED.sub(quoted, files[name].decode())
                files[name] = re.sub(r'\s+class(?:Name)?=""', "", text).encode()
            elif name in self._sheets:
                text = _APPLIED.sub(lambda found: rewritten(found[0]), files[name].decode())
                files[name] = re.sub(r"@apply\s*(?:;|(?=\}))", "", text).encode()
        return Styles(files)

    def with_declarations(self, change: DeclarationChange) -> "Styles":
        def one(found: re.Match[str]) -> str:
            new = change(found[2], found[3])
            return found[0] if new is None else new and f"{found[1]}{found[2]}: {new};"

        def sheet(text: str) -> bytes:
            return re.sub(r"(?m)^[ \t]+\n", "", _DECLARATION.sub(one, text)).encode()

        return Styles({**self.tree, **{name: sheet(self.tree[name].decode()) for name in self._sheets}})

    def with_swapped(self, classes: Mapping[str, str]) -> "Styles":
        """A copy in which each of these classes gives way to others, under the same variants."""

        def swap(variants: str, utility: str) -> str | None:
            return " ".join(variants + new for new in classes[utility].split()) if utility in classes else None

        return self.with_classes(swap) if classes else self

    def with_theme(self, variables: Mapping[str, str]) -> "Styles":
        """A copy with these variables set in `@theme`. Colours and fonts must be there already."""
        files = dict(self.tree)
        sheet = next((name for name in self._sheets if b"@theme" in files[name]), None)
        for name, value in variables.items():
            if sheet is None:
                raise InputError("the app has no @theme block. Add one to its style sheet.")
            text = files[sheet].decode()
            if found := re.search(rf"--{name}\s*:[^;}}]+;?", text):
                text = f"{text[: found.start()]}--{name}: {value};{text[found.end() :]}"
            elif re.match(r"color-|font-(?!weight)", name):
                raise InputError(f"the theme has no {name}. {nearest(name, re.findall(r'--([a-z0-9-]+):', text))}")
            else:
                end = text.index("}", text.index("@theme"))
                text = f"{text[:end]}  --{name}: {value};\n{text[end:]}"
            files[sheet] = text.encode()
        return Styles(files)

    def with_rule(self, selector: str, declaration: str) -> "Styles":
        """A copy with a rule added to the main style sheet, if there is one."""
        sheets = sorted(self._sheets, key=lambda name: b"tailwindcss" not in self.tree[name])
        rule = f"\n{selector} {{\n  {declaration};\n}}\n".encode()
        return Styles({**self.tree, **{name: self.tree[name] + rule for name in sheets[:1]}})

    @cached_property
    def _sheets(self) -> list[str]:
        return sorted(name for name in self.tree if name.endswith(".css"))

    @cached_property
    def _colors(self) -> str:
        return "|".join((*map(re.escape, self.tokens("color")), _PALETTE))


def _is_class_list(text: str) -> bool:
    """Whether a string is a list of Tailwind classes.

    Words such as "border" and "flex" count only among other classes.
    """
    words = text.split()
    return (
        all(map(_SPELLING.fullmatch, words)) and 3 * sum(bool(_UTILITY.fullmatch(w)) for w in words) >= len(words) > 0
    )
