"""Every severe or fatal finding on the untouched real pages, with a crop of each, so that it can be labelled."""

import argparse
from pathlib import Path

from corpus import chosen_pages, parser
from PIL import Image, ImageDraw

from trueup.audits.compact_text import finding_line
from trueup.audits.page_audit import audit_ids, audit_page
from trueup.browser.loop import run
from trueup.browser.source import Setup
from trueup.core.finding import Severity
from trueup.core.geometry import DESKTOP, MOBILE, Box
from trueup.core.scene import Scene

MARGIN = 80


def crop(scene: Scene, box: Box) -> Image.Image:
    area = box.grown(MARGIN).intersection(scene.box)
    picture = Image.fromarray(scene.picture[area.slices(scene.scale)])
    mark = box._replace(x=box.x - area.x, y=box.y - area.y).grown(3).scaled(scene.scale)
    ImageDraw.Draw(picture).rectangle((mark.x, mark.y, mark.right, mark.bottom), outline="magenta")
    return picture


async def main(options: argparse.Namespace) -> None:
    options.out.mkdir(parents=True, exist_ok=True)
    checks = [id for id in audit_ids() if id != "accessibility"]
    for page in chosen_pages(options)[options.start :: options.step]:
        audit = await audit_page(page.source, [Setup(DESKTOP), Setup(MOBILE)], checks=checks)
        scenes = {str(capture.viewport): capture.scene for capture in audit.captures}
        for number, finding in enumerate(one for one in audit.findings if one.severity is not Severity.MINOR):
            print(f"{page.name}-{number} {finding_line(finding)}", flush=True)
            scene = scenes.get(finding.viewport or "")
            if scene and finding.box and finding.box.grown(MARGIN).intersection(scene.box).area:
                crop(scene, finding.box).save(options.out / f"{page.name}-{number}.png")


if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.add_argument("--out", type=Path, required=True, help="the folder for the crops")
    arguments.add_argument("--start", type=int, default=1, help="1 for the held-out pages, 0 for those tuned on")
    arguments.add_argument("--step", type=int, default=2)
    run(main(arguments.parse_args()))
