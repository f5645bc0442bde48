"""Redraw this example's design from `source/`."""

from pathlib import Path

from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import PageSource, Setup
from trueup.core.geometry import Viewport
from trueup.storage.pictures import encode_png

HERE = Path(__file__).parent

shot = run(capture_page(PageSource.locate(HERE / "source/receipt.html"), Setup(Viewport(600, 400))))
(HERE / "receipt.png").write_bytes(encode_png(shot.scene.picture))
