"""Calling probes in one round trip. A journey calls hundreds, and `Tab.probe` sends each one's source anew."""

import json
from typing import Any

from trueup.browser.scripts import MODULES, module_script
from trueup.browser.tab import ProbeCrash, Tab

_CALL = """async function (module, name, json) {
  return JSON.stringify(await this[module][name](...JSON.parse(json))) ?? "null";
}"""
_USED = ("aim", "motion")
"""These import all the others that a journey uses."""


class Probes:
    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._handle: str | None = None

    def forget(self) -> None:
        """Drop the cached handle after a navigation.

        The browser refuses a stale one, so it never reaches the page's world.
        """
        self._handle = None

    async def call(self, function: str, *arguments: Any) -> Any:
        values = (*function.split("."), json.dumps(arguments))
        call = {
            "objectId": self._handle or await self._install(),
            "functionDeclaration": _CALL,
            "arguments": [{"value": value} for value in values],
            "awaitPromise": True,
        }
        return json.loads(_result(await self._tab.session.send("Runtime.callFunctionOn", call))["value"])

    async def _install(self) -> str:
        session = self._tab.session
        frame = (await session.send("Page.getFrameTree"))["frameTree"]["frame"]["id"]
        place = {"frameId": frame, "worldName": "probes", "grantUniveralAccess": True}
        world = (await session.send("Page.createIsolatedWorld", place))["executionContextId"]
        script = "".join(map(module_script, _USED)) + MODULES
        handle: str = _result(await session.send("Runtime.evaluate", {"expression": script, "contextId": world}))[
            "objectId"
        ]
        self._handle = handle
        return handle


def _result(reply: dict[str, Any]) -> dict[str, Any]:
    if details := reply.get("exceptionDetails"):
        raise ProbeCrash(str(details.get("exception", {}).get("description", details["text"])).splitlines()[0])
    return dict(reply["result"])
