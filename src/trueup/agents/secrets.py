"""Find the secrets that an agent is given, and strike them from text and files in their common encodings."""

import base64
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from html.entities import codepoint2name
from typing import Any
from urllib.parse import unquote

from trueup.models.endpoints import keys_in_path

STRUCK = "[secret]"
SHORTEST_KEY = 4  # Characters. A shorter value is in every page by chance.
SHORTEST_VALUE = 6  # Where no name says that it is a key: "dark", "3000" and "en-US" are settings.
SHORTEST_INSIDE_WORD = 12  # A shorter value is struck only as a whole word, so that "admin1" spares "admin10".
SHORTEST_ENCODED = 7  # Of base64 or hex: 42 bits of base64 do not occur by chance in an embedded picture.
PIECE = 12  # Programs cut long output anywhere. Pieces of a key that are this long are struck outside answers.
COMMON_WORDS = re.compile(
    r"(?i)true|false|none|null|default|enabled|disabled|debug|verbose|warning|test(ing)?|staging|production"
    r"|development|local(host)?|password|placeholder|required|example|secret|token|bearer|basic|empty"
)
"""Switches and stand-ins. They hide nothing, and pages need them, as in `type="password"`."""

_KEY_WORDS = r"(?:key|token|secret|password|passwd|passphrase|credentials?|authorization|(?<![a-z])pass|[_-]pwd)"
_KEY_NAME = re.compile(rf"(?i){_KEY_WORDS}(_|$)")
_NAMED_KEY = re.compile(
    rf"""(?ix) (?P<flag>(?<![\w-])--?)? (?<!\w) (?P<name>[\w-]{{0,60}}?{_KEY_WORDS})
    (?P<sign> \\?["']?[ ]*[=:][ ]* | (?(flag)[ ]+|(?!)) )
    (?: \\?(?P<quote>["']) (?:(?:bearer|basic|token)[ ])? (?P<quoted>[^\n]*?) \\?(?P=quote)
      | (?:(?:bearer|basic|token)[ ])? (?P<bare>[^\s"'`;&|<>()\\]+) )"""
)
_KEY_FORMS = (
    re.compile(r"://[^\s/:@]*:([^\s/]+)@"),  # The password in a URL.
    re.compile(r"://([^\s/:@]{16,}):?@"),  # A token in the place of its user.
    re.compile(r"""(?<!\S)(?:-u|--user)[ =]["']?[^\s:"']*:([^\s"']+)"""),
    re.compile(r"(?i)\bbearer +([\w.~+/=-]{8,})"),
    re.compile(r"(?<![\w-])((?:sk-|[sr]k_|gsk_|xai-|hf_|gh[opsu]_|github_pat_|glpat-|xox.-|AIza|AKIA)[\w-]{12,})"),
)
_WORD = re.compile(r"[\w+-]{20,}", re.ASCII)
_RANDOM = re.compile(r"(?i)(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16,}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}")
_TOKEN = re.compile(r"(?=[\w.~+/-]*\d)[\w.~+/-]{20,}", re.ASCII)
_PLAIN = re.compile(r"[^\W\d_]+([ ,.'-]+[^\W\d_]+)*[.!?]?|#[\da-fA-F]{6,8}|[\d.x]{1,9}(px|r?em|%)?")
"""Words, a colour or a size: what a page shows."""


@dataclass(frozen=True)
class Secrets:
    values: frozenset[str] = field(default=frozenset(), repr=False)
    """Struck from everything."""
    labels: frozenset[str] = field(default=frozenset(), repr=False)
    """Plain words and numbers that were set with NAME=VALUE. They are struck everywhere but in answers."""
    short: frozenset[tuple[str, str]] = field(default=frozenset(), repr=False)
    """Variables whose values are too short to look for. They are struck after their names, outside answers."""

    def __or__(self, other: "Secrets") -> "Secrets":
        return Secrets(self.values | other.values, self.labels | other.labels, self.short | other.short)

    def strike(self, text: str) -> str:
        text = _struck(text.encode(errors="replace"), self._text_patterns).decode(errors="replace")
        for name, value in self.short:
            text = re.sub(rf"""(\b{name}\\?["']?(?:=|: ?)\\?["']?){re.escape(value)}(?!\w)""", rf"\1{STRUCK}", text)
        return text

    def strike_answer(self, data: bytes) -> bytes:
        return _struck(data, self._answer_patterns)

    def strike_json(self, value: Any) -> Any:
        """Strike each string among the values of a JSON structure."""
        if isinstance(value, dict):
            return {name: self.strike_json(inner) for name, inner in value.items()}
        if isinstance(value, list):
            return list(map(self.strike_json, value))
        return self.strike(value) if isinstance(value, str) else value

    @cached_property
    def _answer_patterns(self) -> list[re.Pattern[bytes]]:
        return [pattern for value in self.values for pattern in _patterns(value)]

    @cached_property
    def _text_patterns(self) -> list[re.Pattern[bytes]]:
        keys = [value.encode() for value in self.values if _TOKEN.fullmatch(value) and _RANDOM.search(value)]
        pieces = [key[at : at + PIECE] for key in keys for at in (*range(0, len(key) - PIECE, 4), len(key) - PIECE)]
        cut = [re.compile(b"(?:%s)+" % b"|".join(map(re.escape, pieces)))] if pieces else []
        return [*self._answer_patterns, *cut, *(pattern for value in self.labels for pattern in _patterns(value))]


def in_variables(variables: Mapping[str, str], *, are_written: bool = False) -> Secrets:
    """The values of granted variables. `are_written` says that they were given as NAME=VALUE."""
    found = Secrets()
    for name, value in ((name, value.strip()) for name, value in variables.items()):
        is_key = bool(_KEY_NAME.search(name))
        if len(value) < 2 or COMMON_WORDS.fullmatch(value):
            continue
        if len(value) < (SHORTEST_KEY if is_key else SHORTEST_VALUE):
            found |= Secrets(short=frozenset([(name, value)] if is_key or not are_written else []))
        elif are_written and not is_key and _PLAIN.fullmatch(value):
            found |= Secrets(labels=frozenset([value]))
        else:
            found |= _secrets([value]) | keys_in(value) | random_words_in(value)
    return found


def in_credential_file(text: str) -> Secrets:
    """The keys and tokens in a credential file, or its whole text if that is one word."""
    words = text.split()
    return keys_in(text) | _secrets([*_TOKEN.findall(text), *(words if len(words) == 1 else ())])


def keys_in(text: str) -> Secrets:
    """The keys in a command, URL or setting, recognised by their name, place or prefix, or by being exported."""
    found = [key for form in _KEY_FORMS for key in form.findall(text)]
    found += [key for url in re.findall(r"""@(https?://[^\s"']+)""", text) for key in keys_in_path(url)]
    for match in _NAMED_KEY.finditer(text):
        value = match["quoted"] or match["bare"] or ""
        # Such as `key=len` in a script, or "Password: forgotten" in a page.
        is_doubtful = match["name"].lower() == "key" or (match["sign"].strip() == ":" and match["name"].isalpha())
        if not (is_doubtful and _PLAIN.fullmatch(value)) and not value.startswith(("-", "/", "./", "~/", "os.environ")):
            found.append(value)
    exported = (value for name, value in os.environ.items() if _KEY_NAME.search(name) and not value.startswith("/"))
    found += [value for value in exported if len(value) >= SHORTEST_VALUE and value in text]
    return _secrets(
        form for key in found if not re.fullmatch(r"\$(\{?\w+\}?|\(.*)", key) for form in (key, unquote(key))
    )


def random_words_in(text: str) -> Secrets:
    """Long runs of letters and digits, which may be keys or mere hashes. Embedded pictures are passed over."""
    return _secrets(word for word in _WORD.findall(re.sub(r";base64,[\w+/=]+", " ", text)) if _RANDOM.search(word))


def _secrets(values: Iterable[str]) -> Secrets:
    return Secrets(frozenset(one for one in values if len(one) >= SHORTEST_KEY and not COMMON_WORDS.fullmatch(one)))


def _struck(data: bytes, patterns: Iterable[re.Pattern[bytes]]) -> bytes:
    """Redact every match. All are found before any is replaced, since one secret may contain or overlap another."""
    parts, at = [], 0
    for start, end in sorted(match.span() for pattern in patterns for match in pattern.finditer(data)):
        if start >= at:
            parts += [data[at:start], STRUCK.encode()]
        at = max(at, end)
    return b"".join([*parts, data[at:]])


def _patterns(value: str) -> Iterator[re.Pattern[bytes]]:
    data = value.encode(errors="replace")
    written = "".join(map(_spellings, data.decode()))
    if len(value) < SHORTEST_INSIDE_WORD:
        written = rf"(?:(?<![A-Za-z0-9])|(?<=\\[nrt])|(?<=%[0-9A-Fa-f]{{2}})){written}(?![A-Za-z0-9])"
    yield re.compile(written.encode())
    encoded = {data.hex(), data.hex().upper(), base64.b64encode(data).decode()}
    for shift in range(3):  # Within a longer text, a value starts at any of the three bytes of a base64 group.
        whole = base64.b64encode(bytes(shift) + data).decode()
        encoded.add(whole[(8 * shift + 5) // 6 : 8 * (shift + len(data)) // 6])
    for text in (text for text in encoded if len(text) >= SHORTEST_ENCODED):
        signs = {"+": "(?:[+-]|%2B)", "/": r"(?:\\?/|_|%2F)"}
        yield re.compile(r"(?:\r?\n|\\n)?".join(signs.get(one, one) for one in text.rstrip("=")).encode() + b"={0,2}")


def _spellings(character: str) -> str:
    """A pattern for one character as it is, or escaped for JSON, a shell, a URL or HTML. Encoders differ in which."""
    if character.isascii() and character.isalnum():
        return character
    code, units = ord(character), character.encode("utf-16-be").hex(" ", 2).split()
    escapes = [
        "".join(f"%(?:25)?{byte:02x}" for byte in character.encode()),
        "".join(rf"\\{{1,2}}u{unit}" for unit in units),
        f"&#0*{code};|&#x0*{code:x};|&{codepoint2name.get(code, 'apos')};",
    ]
    forms = [f"(?i:{'|'.join(escapes)})", rf"\\{{0,3}}{re.escape(character)}"]
    if character <= " ":
        forms.append(r"\+" if character == " " else rf"\\?{re.escape(json.dumps(character)[1:-1])}")
    return f"(?:{'|'.join(forms)})"
