"""Redraw this example's designs from `source/`."""

from pathlib import Path

from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import PageSource, Setup
from trueup.core.geometry import Viewport
from trueup.storage.pictures import encode_png

HERE = Path(__file__).parent
SHOTS = {
    "boats.html": {"boats": "", "boat": "detail", "edit": "detail edit"},
    "contact.html": {"contact": "", "focus": "focus", "errors": "errors", "success": "success"},
}

for page, shots in SHOTS.items():
    for name, classes in shots.items():
        html = (HERE / "source" / page).read_text("utf-8").replace('<body class="">', f'<body class="{classes}">')
        source = PageSource.local(HERE / "source", page, {page: html.encode()})
        shot = run(capture_page(source, Setup(Viewport(1200, 800))))
        (HERE / f"{name}.png").write_bytes(encode_png(shot.scene.picture))
