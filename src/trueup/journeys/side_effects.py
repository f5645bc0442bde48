"""Expectations about what a page has done: its address, its storage, its requests and downloads."""

import asyncio
import contextlib
import json
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from trueup.core.finding import Finding
from trueup.journeys.endpoints import SentRequest, address_fits
from trueup.journeys.expectations import Expect, Saved, Sent, Stored
from trueup.journeys.stage import Stage
from trueup.journeys.values import Words, amount_fits, inline, quoted, say_amount, say_words, words_fit
from trueup.storage.files import decode, read_bytes

_DOWNLOAD_SECONDS, _GRACE_SECONDS = 20, 1
"""The browser reports a download from another process. So we wait: long, if the page is known to have asked for one."""
_DOWNLOAD_BYTES = 20_000_000


def differs(what: str, actual: str, expected: str) -> Finding:
    return Finding(f"{what} is {actual}; expected {expected}", expected=expected, actual=actual)


async def unmet_effect(stage: Stage, expect: Expect) -> Finding | None:
    if expect.url is not None or expect.title is not None or expect.storage:
        page = await stage.probe("inspect.page")
        if expect.url is not None and not route_fits(expect.url, page["url"]):
            return differs("the address", quoted(_local(page["url"])), say_words(expect.url))
        if expect.title is not None and not words_fit(expect.title, page["title"], part=True):
            return differs("the title", quoted(page["title"]), say_words(expect.title))
        if expect.storage:
            cookies = {cookie["name"]: unquote(cookie["value"]) for cookie in await stage.tab.page.context.cookies()}
            if finding := _not_stored(expect.storage, {**page, "cookie": cookies}):
                return finding
    if expect.request and (finding := _not_sent(expect.request, stage.endpoints.calls)):
        return finding
    return await _not_saved(stage, expect.download) if expect.download else None


async def await_download(stage: Stage) -> None:
    stage.downloaded.clear()
    known = len(stage.downloads)
    is_coming = await stage.probe("motion.downloadsAsked") > known
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(stage.downloaded.wait(), _DOWNLOAD_SECONDS if is_coming else _GRACE_SECONDS)


def route_fits(wanted: Words, url: str) -> bool:
    """Whether a URL is at the wanted route, be that in its path, in a file's name or after the #."""
    if not isinstance(wanted, str):
        return words_fit(wanted, unquote(_local(url)))
    ours, theirs = urlsplit(wanted), urlsplit(url)
    if wanted.startswith("#"):
        return ours.fragment.rstrip("/") == unquote(theirs.fragment).rstrip("/")
    if not ours.fragment and re.match(r"!?/", theirs.fragment):
        theirs = urlsplit(theirs.fragment.removeprefix("!"))
    return (
        (wanted.startswith("?") or _route(ours.path) == _route(theirs.path))
        and set(parse_qsl(ours.query)) <= set(parse_qsl(theirs.query))
        and ours.fragment in ("", unquote(theirs.fragment))
    )


def _route(path: str) -> str:
    return re.sub(r"(^|/)index$", "", re.sub(r"\.html?$", "", unquote(path))).strip("/")


def _local(url: str) -> str:
    return urlsplit(url)._replace(scheme="", netloc="").geturl()


def _not_stored(wanted: Stored, page: Mapping[str, Any]) -> Finding | None:
    areas = ("local", "session", "cookie") if wanted.area == "any" else (wanted.area,)
    entries = [entry for area in areas for entry in page[area].items()]
    keyed = [(key, value) for key, value in entries if wanted.key is None or words_fit(wanted.key, key)]
    found = [(key, value) for key, value in keyed if wanted.value is None or words_fit(wanted.value, value, part=True)]
    if bool(found) == wanted.present:
        return None
    actual = ", ".join(f"{key[:40]} = {quoted(value)}" for key, value in (found or keyed or entries)[:3])
    return differs("the storage", actual or "empty", inline(wanted.written()))


def holds(wanted: Any, actual: Any) -> bool:
    """Whether data has all that is wanted. A form sends every value as text, so 2 and "2" are the same."""
    if isinstance(wanted, dict):
        return isinstance(actual, dict) and all(key in actual and holds(wanted[key], actual[key]) for key in wanted)
    if isinstance(wanted, list):
        return isinstance(actual, list) and len(wanted) == len(actual) and all(map(holds, wanted, actual))
    if isinstance(wanted, str) != isinstance(actual, str):
        return json.dumps(wanted) == actual or wanted == json.dumps(actual) or (wanted is True and actual == "on")
    return bool(wanted == actual) and isinstance(wanted, bool) == isinstance(actual, bool)


def _not_sent(wanted: Sent, calls: list[SentRequest]) -> Finding | None:
    there = [call for call in calls if address_fits(wanted.url, call.url)]
    fitting = [
        call
        for call in there
        if call.method == (wanted.method or call.method).upper()
        and holds(wanted.body or {}, call.fields)
        and (wanted.contains or "") in call.body.decode(errors="replace")
        and all(
            words_fit(words, call.headers.get(name.lower(), ""), part=True)
            for name, words in (wanted.headers or {}).items()
        )
    ]
    if bool(fitting) if wanted.count is None else amount_fits(wanted.count, len(fitting)):
        return None
    if fitting and wanted.count is not None:
        return differs(f"the number of requests to {wanted.url}", str(len(fitting)), say_amount(wanted.count))
    if there:
        actual = f"{there[-1].method} {json.dumps(there[-1].fields, ensure_ascii=False)[:300]}"
        return differs(f"the request to {wanted.url}", actual, inline(wanted.written()))
    last = f"; the last was {calls[-1].method} {_local(calls[-1].url)[:100]}" if len(calls) > 1 else ""
    return Finding(f"no request went to {wanted.url}{last}", expected=inline(wanted.written()), actual="none")


async def _not_saved(stage: Stage, wanted: Saved) -> Finding | None:
    finding = Finding("nothing was downloaded", expected=inline(wanted.written()), actual="none")
    for download in list(stage.downloads):
        name = download.suggested_filename
        if await download.failure():
            finding = Finding(f"the download of {quoted(name)} failed")
        elif wanted.name is not None and not words_fit(wanted.name, name):
            finding = differs("the download's name", quoted(name), say_words(wanted.name))
        elif wanted.text is None:
            return None
        else:
            text = decode(read_bytes(await download.path(), _DOWNLOAD_BYTES))
            if words_fit(wanted.text, text, part=True):
                return None
            finding = differs("the download's text", quoted(text), say_words(wanted.text))
    return finding
