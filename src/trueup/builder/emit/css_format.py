"""A stylesheet's long selectors and values, broken as Prettier breaks them."""

import re

from trueup.builder.emit.pretty import HARD, SPACE, Doc, Filled, Indented, bracketed, joined, printed

_DECLARATION = re.compile(r"( +)([\w-]+): (.*);")
_SELECTOR = re.compile(r"( *):where\(([^()]*)\) \{")


def formatted(css: str) -> str:
    """`css` has one declaration or selector to a line."""
    lines = (line for line in css.split("\n") if "biome-ignore" not in line)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(_line, lines))).strip() + "\n"


def _line(line: str) -> str:
    doc: Doc
    if found := _SELECTOR.fullmatch(line):
        doc = [":where", bracketed("()", _split(found[2], ","), comma=""), " {"]
    elif found := _DECLARATION.fullmatch(line):
        items = _split(found[3], ",")
        if len(items) == 1:
            doc = [found[2], ": ", _words(found[3]), ";"]
        elif any(len(_split(item, " ")) > 1 for item in items):
            doc = [found[2], ":", Indented([HARD, joined([",", HARD], map(_words, items))]), ";"]
        else:
            parts = [[_words(item), "," if at < len(items) else ""] for at, item in enumerate(items, 1)]
            doc = [found[2], ":", Indented(Filled(["", SPACE, Filled(joined(SPACE, parts))])), ";"]
    else:
        return line
    for _ in range(len(found[1]) // 2):
        doc = Indented(doc)
    return printed([found[1], doc])


def _words(value: str) -> Doc:
    words = [_word(word) for word in _split(value, " ")]
    return Indented(Filled(joined(SPACE, words))) if len(words) > 1 else words


def _word(word: str) -> Doc:
    call = re.fullmatch(r"([\w-]+)\((.+)\)", word)
    if call is None or call[1] == "url":
        return word
    return [call[1], bracketed("()", map(_words, _split(call[2], ",")), comma="")]


def _split(value: str, separator: str) -> list[str]:
    """At each separator outside brackets and quotes."""
    parts, depth = [""], 0
    for token in re.findall(r'"(?:\\.|[^"\\])*"|.', value):
        depth += (token == "(") - (token == ")")
        if token == separator and not depth:
            parts.append("")
        else:
            parts[-1] += token
    return [part.strip() for part in parts if part.strip()]
