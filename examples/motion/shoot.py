"""Film this example's two recordings from `source/`."""

from functools import partial
from pathlib import Path

from trueup.browser.loop import pool, run
from trueup.browser.source import PageSource, Setup
from trueup.core.geometry import Viewport
from trueup.tasks.spec import Render
from trueup.tasks.video import record

HERE = Path(__file__).parent
FILMS = {
    "scroll": {"fps": 10, "film": [{"seconds": 0.3}, {"scroll": 780, "seconds": 3}, {"seconds": 0.3}]},
    "drawer": {
        "fps": 15,
        "film": [{"seconds": 5}, {"steps": [{"click": {"role": "button", "name": "Menu"}}], "seconds": 0.9}],
    },
}


async def film(name, tab):
    (HERE / f"{name}.mp4").write_bytes(await record(tab, Render.model_validate(FILMS[name]), ".mp4", ()))


for name in FILMS:
    run(pool().visit(PageSource.locate(HERE / f"source/{name}.html"), Setup(Viewport(800, 500)), partial(film, name)))
