"""Parse `provider:model` into an Endpoint: the model's address and API key."""

import os
import re
from dataclasses import dataclass, field
from itertools import pairwise
from urllib.parse import unquote, urlsplit

from trueup.core.errors import InputError, nearest
from trueup.models.tiles import ImagePolicy

OWN_KEY = "TRUEUP_MODEL_KEY"
"""The key for an address given in the name. A provider's key is not sent to a server that merely speaks its format."""
HIDDEN = "[key]"
_KEY_SEGMENT = re.compile(
    r"""(?ix) ^(?:sk-|[sr]k_|gsk_|xai-|hf_|AIza) | [=:;] | [a-z]{20} | \d{12}
    | (?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{10} | ^(?=.*\d).{32}"""
)
"""A part of a path that may be a key: by its prefix, as a parameter, or as a long or random word."""
_KEY_NAME = re.compile(r"(?i)(key|token|secret|password|auth)s?$")


@dataclass(frozen=True)
class Provider:
    maker: str
    """The provider whose library and price list are used."""
    keys: tuple[str, ...]
    address: str
    """The environment variable that sets another server's URL."""
    images: ImagePolicy


_OPENAI = Provider("openai", ("OPENAI_API_KEY",), "OPENAI_BASE_URL", ImagePolicy(2048, 768, 2048 * 768))
PROVIDERS = {
    "openai": _OPENAI,
    "openai-responses": _OPENAI,
    "anthropic": Provider(
        "anthropic", ("ANTHROPIC_API_KEY",), "ANTHROPIC_BASE_URL", ImagePolicy(1568, 1568, 1_150_000)
    ),
    "google": Provider(
        "google", ("GOOGLE_API_KEY", "GEMINI_API_KEY"), "GOOGLE_GEMINI_BASE_URL", ImagePolicy(1536, 1536, 1536 * 768)
    ),
}
_OTHER_NAMES = {"gemini": "google", "google-gla": "google", "openai-chat": "openai"}


@dataclass(frozen=True)
class Endpoint:
    provider_name: str
    model: str
    url: str | None = field(repr=False)
    """None for the provider's own server."""
    key: str = field(repr=False)
    key_variable: str

    @classmethod
    def parse(cls, name: str) -> "Endpoint":
        """`provider:model`, or `provider:model@http://host/path` for a server of one's own."""
        head, *address = _split(name)
        given, _, model = head.partition(":")
        if not re.fullmatch(r"[\w-]+", given) or not re.fullmatch(r"[!-~]+", model) or "://" in head:
            forms = "such as anthropic:claude-sonnet-5-5, or openai:MODEL@http://localhost:8080/v1 for your own server"
            raise InputError(f"A model is named provider:model, {forms}.")
        provider_name = _OTHER_NAMES.get(given.lower(), given.lower())
        if provider_name not in PROVIDERS:
            other = "An OpenAI-compatible server is openai:MODEL@http://HOST/v1."
            raise InputError(f"There is no provider named {given!r}. {nearest(given, PROVIDERS)}\n{other}")
        provider = PROVIDERS[provider_name]
        if address and HIDDEN in address[0]:  # A stored name, whose real address only the environment can have.
            if _without_keys(os.environ.get(provider.address, "").strip().rstrip("/")) != address[0]:
                raise _key_refused(provider.address)
            address = []
        variables = (OWN_KEY,) if address else provider.keys
        variable = next((one for one in variables if os.environ.get(one, "").strip()), variables[0])
        key = os.environ.get(variable, "").strip()
        url = address[0] if address else os.environ.get(provider.address, "").strip() or None
        if url:
            _check_address(url, "The model's address" if address else provider.address, variable)
        if not key and not url:
            raise InputError(f"{provider_name}:{model} needs a key. Set {' or '.join(variables)}.")
        if not re.fullmatch(r"[!-~]*", key):
            raise InputError(f"{variable} holds a space or a character that no key has. Set it again.")
        return cls(provider_name, model, url and url.rstrip("/"), key, variable)

    @property
    def provider(self) -> Provider:
        return PROVIDERS[self.provider_name]

    @property
    def name(self) -> str:
        """The model's name in results. It has a custom URL, without keys, since that may serve another model."""
        return f"{self.provider_name}:{self.model}" + (f"@{_without_keys(self.url)}" if self.url else "")

    def without_key(self, text: str) -> str:
        """Redact the key from a model's reply.

        A dummy key such as "placeholder" is an ordinary word there, and stays.
        """
        is_secret = len(self.key) >= 20 or (len(self.key) >= 8 and not self.key.isalpha())
        return text.replace(self.key, "[key]") if is_secret else text

    def without_any_of_key(self, complaint: str) -> str:
        """Redact the key from a server's error, which may quote it whole or with its middle left out."""
        for segment in keys_in_path(self.url or ""):
            complaint = complaint.replace(segment, HIDDEN).replace(unquote(segment), HIDDEN)
        if len(self.key) < 6:
            return complaint
        return re.sub(
            rf"{re.escape(self.key)}|{re.escape(self.key[:3])}[\w-]*(\*{{3,}}|\.\.\.)[\w-]*", "[key]", complaint
        )


def refuse_key_in(name: str) -> None:
    """Refuse a model's name that is stored to be opened later, if its address may hold a key."""
    for url in _split(name)[1:]:
        _check_address(url, "The model's address", OWN_KEY)
        if keys_in_path(url):
            raise _key_refused("the provider's variable, such as OPENAI_BASE_URL")


def _key_refused(variable: str) -> InputError:
    cure = f"Put the key in {OWN_KEY}, or the whole address in {variable}"
    return InputError(f"The model's address is stored, so it takes no key. {cure}.")


def _split(name: str) -> list[str]:
    return re.split(r"(?i)@(?=https?://)", name.strip(), maxsplit=1)


def keys_in_path(url: str) -> list[str]:
    """The parts of an address's path that may be keys."""
    variables = (OWN_KEY, *(variable for provider in PROVIDERS.values() for variable in provider.keys))
    exported = {os.environ.get(variable, "").strip() for variable in variables}
    return [
        segment
        for before, segment in pairwise(["", *url.split("/")[3:]])
        if segment and (_KEY_SEGMENT.search(unquote(segment)) or _KEY_NAME.search(before) or segment in exported)
    ]


def _without_keys(url: str) -> str:
    keys, parts = keys_in_path(url), url.split("/")
    return "/".join([*parts[:3], *(HIDDEN if part in keys else part for part in parts[3:])])


def _check_address(url: str, source: str, key_variable: str) -> None:
    try:
        parts = urlsplit(url)
        is_sound = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or re.search(r"[\s\0-\x1f]", unquote(url)):
        raise InputError(f"{source} is not a URL. Write it like http://localhost:8080/v1.")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise InputError(
            f"{source} goes into results, so it takes no password or query. Put the key in {key_variable}."
        )
