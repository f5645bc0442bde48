"""Acting on a page with a real pointer and real keys."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import urljoin, urlsplit

from playwright import async_api as pw

from trueup.browser.local_files import falls_back
from trueup.browser.scripts import plain_script
from trueup.browser.source import PageSource
from trueup.browser.unknown_routes import unknown_route
from trueup.core.finding import Finding
from trueup.core.geometry import Box, Viewport
from trueup.journeys.endpoints import serve_mocks
from trueup.journeys.near_misses import nothing_matches
from trueup.journeys.side_effects import differs, holds
from trueup.journeys.stage import Stage, StepFailed
from trueup.journeys.steps import Call, Click, Drag, Emulate, Fill, Scroll, Select, Wheel
from trueup.journeys.targets import Locator, Target
from trueup.journeys.uploads import Upload
from trueup.journeys.values import quoted

_DRAG_STEPS = 8
_CHOOSER_SECONDS = 3
"""The browser reports a file chooser from another process, so that takes wall time."""
_FRAME_MILLISECONDS = 16
_SCROLLING_KEYS = ("Up", "Down", "Home", "End", "Space")


async def _aim(stage: Stage, target: Locator, **options: bool) -> dict[str, Any]:
    """Where the pointer reaches the target, once it is there, uncovered and (if asked) enabled."""
    async for _ in stage.tries():
        found: dict[str, Any] = await stage.probe("aim.point", target.query(), options)
        if found.get("scrolled"):
            # Scrolling can move things, as when a header shrinks.
            await stage.rest(frames=2)
            found = await stage.probe("aim.point", target.query(), options)
        if "point" in found:
            await stage.probe("motion.forget")
            return found
    if "instead" in found:
        raise StepFailed(nothing_matches(target, found["instead"]))
    raise _refused(found, found["problem"])


def _refused(found: dict[str, Any], problem: str) -> StepFailed:
    return StepFailed(Finding(problem, selector=found["selector"], box=Box(*found["box"])))


async def _click(stage: Stage, step: Click) -> None:
    found = await _aim(stage, step, enabled=True)
    keyboard = stage.tab.page.keyboard
    for key in step.holding:
        await keyboard.down(key)
    await stage.tab.page.mouse.click(*found["point"], button=step.button, click_count=step.times)
    for key in step.holding:
        await keyboard.up(key)


async def _hover(stage: Stage, target: Target) -> None:
    await stage.tab.page.mouse.move(*(await _aim(stage, target))["point"])


async def _focus(stage: Stage, target: Target) -> None:
    found = await _aim(stage, target, enabled=True)
    if not await stage.probe("aim.focusHeld"):
        raise _refused(found, "cannot take the focus")


async def _fill(stage: Stage, step: Fill) -> None:
    found = await _aim(stage, step, enabled=True)
    outcome = await stage.probe("aim.startFilling", step.value)
    keyboard = stage.tab.page.keyboard
    if outcome == "type":
        # The last character is a key press, for pages that listen for keys and not for input.
        if step.value[:-1]:
            await keyboard.insert_text(step.value[:-1])
        if not step.value:
            await keyboard.press("Delete")
        else:
            await (keyboard.type if step.value[-1].isprintable() else keyboard.insert_text)(step.value[-1])
    elif outcome != "done":
        raise _refused(found, outcome)


async def _select(stage: Stage, step: Select) -> None:
    options = [step.option] if isinstance(step.option, str) else step.option
    found = await _aim(stage, step, enabled=True)
    native = await stage.probe("aim.choose", options)
    if native is None:
        await stage.tab.page.mouse.click(*found["point"])
        for option in options:
            await stage.react()
            ways = [Target(role=role, name=option) for role in ("option", "menuitemradio", "menuitem")]
            await _click(stage, Click(any=(*ways, Target(text=option))))
    elif "offered" in native:
        offered = ", ".join(map(quoted, native["offered"][:10]))
        raise _refused(found, f"has no option {' or '.join(map(quoted, options))}; it offers {offered}")


async def _set_checked(stage: Stage, target: Target, wanted: bool) -> None:
    found = await _aim(stage, target, enabled=True)
    if found["checked"] is None:
        raise _refused(found, "is not a checkbox, a radio button or a switch")
    if found["checked"] != wanted:
        await stage.tab.page.mouse.click(*found["point"])
        await stage.rest()
        async for _ in stage.tries():
            if await stage.probe("aim.checkedNow") in (wanted, None):
                return
        raise _refused(found, f"is still {'not ' * wanted}checked after a click")


async def _upload(stage: Stage, step: Upload) -> None:
    page, files = stage.tab.page, [file.payload() for file in step.files]
    choosers: asyncio.Queue[pw.FileChooser] = asyncio.Queue()

    def keep(chooser: pw.FileChooser) -> None:
        choosers.put_nowait(chooser)

    page.on("filechooser", keep)
    try:
        found = await _aim(stage, step, enabled=True)
        await page.mouse.click(*found["point"])
        await stage.rest()
        async for _ in stage.tries():
            if not choosers.empty():
                break
        chooser = await asyncio.wait_for(choosers.get(), _CHOOSER_SECONDS)
    except TimeoutError:
        raise _refused(found, "opens no file chooser when it is clicked") from None
    finally:
        page.remove_listener("filechooser", keep)
    if await chooser.element.get_attribute("webkitdirectory") is not None:
        raise _refused(found, "takes a folder, not a file")
    if len(files) > 1 and not chooser.is_multiple():
        raise _refused(found, f"takes one file, not {len(files)}")
    await chooser.set_files(files)


async def _drag(stage: Stage, step: Drag) -> None:
    found = await _aim(stage, step)
    (x, y), (left, top, right, bottom) = found["point"], found["edges"]
    grips = {"left": (left + 2, y), "right": (right - 2, y), "top": (x, top + 2), "bottom": (x, bottom - 2)}
    x, y = grips.get(step.grip, (x, y))
    mouse = stage.tab.page.mouse
    await mouse.move(x, y)
    await mouse.down()
    across, down = step.by or (0, 0)
    end = (await _aim(stage, step.to))["point"] if step.to else (x + across, y + down)
    for index in (*range(1, _DRAG_STEPS + 1), _DRAG_STEPS):  # A drop needs a second move over its place.
        await mouse.move(x + (end[0] - x) * index / _DRAG_STEPS, y + (end[1] - y) * index / _DRAG_STEPS)
        await stage.tab.advance(_FRAME_MILLISECONDS)
    await stage.rest()
    await mouse.up()


async def _scroll(stage: Stage, step: Scroll) -> None:
    if step.aimed:
        await _aim(stage, step)
    if step.to is None and step.by is None:
        await stage.probe("aim.showHeld")
    else:
        await stage.probe("aim.scroll", step.aimed, step.to, step.by)


async def _wheel(stage: Stage, step: Wheel) -> None:
    viewport, mouse = stage.tab.viewport, stage.tab.page.mouse
    await mouse.move(*((await _aim(stage, step))["point"] if step.aimed else (viewport.width / 2, viewport.height / 2)))
    await mouse.wheel(*step.by)
    await stage.rest(frames=4)
    await stage.probe("motion.scrollForInput")


async def _press(stage: Stage, keys: str) -> None:
    await stage.tab.page.keyboard.press(keys)
    if keys.endswith(_SCROLLING_KEYS):
        await stage.rest(frames=4)
        await stage.probe("motion.scrollForInput")


async def emulate(stage: Stage, step: Emulate) -> None:
    await stage.tab.page.emulate_media(
        media=step.media,
        color_scheme=step.color_scheme,
        reduced_motion=None if step.reduced_motion is None else "reduce" if step.reduced_motion else "no-preference",
    )
    if step.media:
        # At each load Chromium restores every session's media type, and ours would undo Playwright's.
        await stage.tab.session.send("Emulation.setEmulatedMedia", {"media": step.media})
    if step.offline is not None:
        stage.endpoints.offline = step.offline
        await stage.tab.page.context.set_offline(step.offline)
        if not step.offline:
            await stage.tab.go_online()


async def _call(stage: Stage, step: Call) -> None:
    """Call a page's function.

    This alone runs in the page's own JavaScript world, since that is where its functions are.
    """
    script = f"{plain_script('call')}({json.dumps(step.function)}, {json.dumps(json.dumps(step.args))})"
    handle = (await stage.tab.session.send("Runtime.evaluate", {"expression": script}))["result"].get("objectId")
    outcome: dict[str, Any] = {"error": "the page has broken what calls it"}
    if handle:
        read = {"objectId": handle, "functionDeclaration": "function () { return this }", "returnByValue": True}
        async for _ in stage.tries():
            try:
                outcome = (await stage.tab.session.send("Runtime.callFunctionOn", read))["result"].get("value", {})
            except pw.Error:  # It navigated, or returned what is not data.
                outcome = {"done": True}
            if outcome.get("done"):
                break
    if "error" in outcome or not outcome.get("done"):
        raise StepFailed(Finding(f"{step.function} {str(outcome.get('error', 'never finished'))[:200]}"))
    if "returns" in step.model_fields_set and not holds(step.returns, outcome.get("value")):
        actual, wanted = (json.dumps(value)[:200] for value in (outcome.get("value"), step.returns))
        raise StepFailed(differs(f"what {step.function} returns", actual, wanted))


async def _navigate(stage: Stage, going: Awaitable[pw.Response | None]) -> None:
    try:
        response = await going
    except pw.Error as error:
        code = next((word for word in error.message.split() if word.startswith("net::")), None)
        if code is None and "Download is starting" not in error.message:
            raise
        raise StepFailed(Finding(f"the page does not load ({code or 'it is a download'})")) from None
    if response and response.status >= 400:
        raise StepFailed(Finding(f"the page answers with status {response.status}", actual=str(response.status)))
    await stage.rest()
    await (stage.arrive() if response else stage.react())


async def _goto(stage: Stage, route: str) -> None:
    page, source = stage.tab.page, stage.tab.source
    stays = route.startswith(("#", "?"))
    url = urljoin(page.url if stays else source.url, route)
    await _navigate(stage, page.goto(url, wait_until="domcontentloaded"))
    if stays or source.sealed or (source.is_local and not falls_back(source, url)):
        return
    # A redirect, as to a login, is the site's own answer. A session's storage cannot be given to a second tab.
    if urlsplit(page.url).path != urlsplit(url).path or (await stage.probe("inspect.page"))["session"]:
        return
    home = PageSource.local(source.root, source.entry).url if source.root else urljoin(url, "/")
    if finding := await unknown_route(stage.tab, url, home, lambda tab: serve_mocks(tab, stage.endpoints.mocks)):
        raise StepFailed(finding)


async def _back(stage: Stage, _: bool) -> None:
    history = await stage.tab.session.send("Page.getNavigationHistory")
    if all(entry["url"] == "about:blank" for entry in history["entries"][: history["currentIndex"]]):
        raise StepFailed(Finding("there is no page to go back to"))
    await _navigate(stage, stage.tab.page.go_back(wait_until="commit"))


NAVIGATIONS: dict[str, Callable[[Stage, Any], Awaitable[None]]] = {
    "goto": _goto,
    "back": _back,
    "reload": lambda stage, _: _navigate(stage, stage.tab.page.reload(wait_until="domcontentloaded")),
}
ACTIONS: dict[str, Callable[[Stage, Any], Awaitable[None]]] = {
    "click": _click,
    "hover": _hover,
    "focus": _focus,
    "fill": _fill,
    "type": lambda stage, text: stage.tab.page.keyboard.type(text),
    "press": _press,
    "select": _select,
    "check": lambda stage, target: _set_checked(stage, target, True),
    "uncheck": lambda stage, target: _set_checked(stage, target, False),
    "upload": _upload,
    "drag": _drag,
    "scroll": _scroll,
    "wheel": _wheel,
    "resize": lambda stage, size: stage.tab.resize(Viewport.parse(size)),
    "emulate": emulate,
    "call": _call,
}
