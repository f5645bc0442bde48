"""Reading a page's documents as they stand, those of its frames included."""

import contextlib

from playwright import async_api as pw

from trueup.browser.scripts import MODULES, module_script
from trueup.browser.tab import Tab

FRAME_MARKUP, FRAME_URL = "data-sealed-markup", "data-sealed-url"
_SET = "(element, attributes) => { for (const pair of attributes) element.setAttribute(...pair) }"
_WORDS = """() => {
  const roots = [document];
  for (const root of roots) for (const one of root.querySelectorAll("*")) one.shadowRoot && roots.push(one.shadowRoot);
  const fields = roots.flatMap((root) => [...root.querySelectorAll("input:not([type=hidden]), textarea")]);
  return [document.body?.innerText, ...fields.map((field) => field.value)].join(" ");
}"""


async def read_markup(tab: Tab) -> str:
    """The page as HTML, with each frame's own in an attribute. This adds those to the page, so call it last."""
    await _note_frames(tab.page.main_frame)
    return str(await tab.probe("markup.markup") or "")


async def read_words(tab: Tab) -> list[str]:
    """The text and the fields' values of each frame, whatever its origin."""
    words = []
    for frame in _loaded(tab.page.frames):
        with contextlib.suppress(pw.Error):  # A frame may go at any time.
            words.append(str(await frame.evaluate(_WORDS)))
    return words


async def _note_frames(parent: pw.Frame) -> None:
    """Each frame is read by itself, since the page cannot see into one of another origin."""
    for frame in _loaded(parent.child_frames):
        with contextlib.suppress(pw.Error):  # A frame may go at any time.
            await _note_frames(frame)
            markup, base = await frame.evaluate(
                f"() => {{ {module_script('markup')} return [{MODULES}.markup.markup(), document.baseURI] }}"
            )
            attributes = [[FRAME_URL, base], *([[FRAME_MARKUP, markup]] if markup else [])]
            await (await frame.frame_element()).evaluate(_SET, attributes)


def _loaded(frames: list[pw.Frame]) -> list[pw.Frame]:
    """A frame that was blocked, or is lazy and far away, has no document to wait for."""
    return [frame for frame in frames if frame.url and not frame.url.startswith("chrome-error:")]
