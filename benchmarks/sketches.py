"""Telling sketches from screenshots, how many of a sketch's parts its page has, and what survives a phone photo.

`sketch_parts.json` has the model-labelled boxes of each sketch's page, pictures, buttons and fields, in its pixels.
"""

import json
import sys
import time
from argparse import Namespace
from pathlib import Path
from statistics import median

import cv2
from corpus import chosen_pages, parser

from trueup.browser.loop import run
from trueup.builder.loop import make_site
from trueup.core.capture import Capture, Element
from trueup.core.geometry import Box
from trueup.core.scene import Picture
from trueup.metrics.region_overlap import region_overlap
from trueup.storage.pictures import read_picture
from trueup.vision.sketches.reader import read_sketch

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.sketches import photographed

PHOTOS = 5
REACH, SIZE_RATIO = 0.05, 2
"""An element is a part if its middle is within this share of the page each way, and its area within this factor."""
KINDS = {"img": "picture", "button": "button", "input": "field", "select": "field", "textarea": "field"}
LABELS = json.loads(Path(__file__).with_name("sketch_parts.json").read_text())


def built(picture: Picture) -> Capture | None:
    scene = read_sketch(picture, "sketch", detailed=True)
    return run(make_site([scene], rounds=0)).proofs[0].capture if scene else None


def on_page(box: Box, page: Box) -> Box:
    x, y, width, height = box.moved(-page.x, -page.y)
    return Box(x / page.width, y / page.height, width / page.width, height / page.height)


def is_icon(element: Element) -> bool:
    if element.tag == "img":
        return "placeholder" not in element.attributes["src"]
    return element.tag == "button" and "aria-label" in element.attributes


def tally(page: Capture | None, labels: dict) -> str:
    """Icons are not labelled, so a traced icon and a button with no words count only where a part was drawn."""
    drawn = [(kind, Box(*box)) for kind in ("picture", "button", "field") for box in labels[kind]]
    left = [one for one in page.elements if one.tag in KINDS and one.box.area] if page else []
    found = 0
    for kind, box in drawn:
        wanted = on_page(box, Box(*labels["page"]))
        for element in (one for one in left if KINDS[one.tag] == kind):
            shown = on_page(element.box, page.scene.box)
            is_near = all(abs(a - b) <= REACH for a, b in zip(wanted.center, shown.center, strict=True))
            if is_near and 1 / SIZE_RATIO <= shown.area / wanted.area <= SIZE_RATIO:
                left.remove(element)
                found += 1
                break
    added = [one for one in left if not is_icon(one)]
    return f"{found} of {len(drawn)} parts, and {len(added)} that were not drawn"


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--hand", action="store_true", help="leave out the screenshots")
    options = arguments.parse_args()
    if not options.hand:
        tell_from_screenshots(options)
    for path in sorted((options.data / "designs" / "hand").iterdir()):
        picture, labels = read_picture(path), LABELS[path.stem]
        clean = read_sketch(picture, "")
        photos = (read_sketch(photographed(picture, seed), "") for seed in range(PHOTOS))
        overlaps = (f"{region_overlap(clean, photo)[0]:.2f}" if clean and photo else "missed" for photo in photos)
        print(
            f"{path.name}: {tally(built(picture), labels)}; from a photo {tally(built(photographed(picture)), labels)}"
        )
        print(f"  its photos overlap it by {' '.join(overlaps)}")


def tell_from_screenshots(options: Namespace) -> None:
    pages = chosen_pages(options)
    shots = [
        *(run(page.own_shot()) for page in pages),
        *(page.authors_shot for page in pages if page.authors_shot),
        *sorted((options.data / "designs" / "shots").iterdir()),
    ]
    mistaken, seconds = [], []
    for path in shots:
        picture = read_picture(path)
        start = time.process_time()
        if read_sketch(picture, ""):
            mistaken.append(path.name)
        seconds.append(time.process_time() - start)
        # Colour rules most screenshots out at once, so each is also tried without any.
        if read_sketch(cv2.cvtColor(cv2.cvtColor(picture[:900], cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB), ""):
            mistaken.append(f"{path.name} in grey")
    print(f"{len(shots)} screenshots, as they are and in grey; taken for a sketch: {', '.join(mistaken) or 'none'}")
    print(f"CPU seconds to tell: median {median(seconds):.3f}, most {max(seconds):.2f}")


if __name__ == "__main__":
    main()
