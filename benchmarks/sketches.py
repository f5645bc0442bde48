"""Telling sketches from screenshots, and how much of a sketch's layout survives a simulated phone photo."""

import sys
import time
from pathlib import Path
from statistics import median

import cv2
from corpus import chosen_pages, parser

from trueup.browser.loop import run
from trueup.metrics.region_overlap import region_overlap
from trueup.storage.pictures import read_picture
from trueup.vision.sketches.reader import read_sketch

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.sketches import photographed

PHOTOS = 5


def main() -> None:
    options = parser(__doc__).parse_args()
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
    for path in sorted((options.data / "designs" / "hand").iterdir()):
        picture = read_picture(path)
        clean = read_sketch(picture, "")
        photos = (read_sketch(photographed(picture, seed), "") for seed in range(PHOTOS))
        overlaps = (f"{region_overlap(clean, photo)[0]:.2f}" if clean and photo else "missed" for photo in photos)
        print(f"{path.name}: {'a sketch' if clean else 'missed'}; its photos overlap it by {' '.join(overlaps)}")


if __name__ == "__main__":
    main()
