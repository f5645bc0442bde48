"""Does `compare` find a screenshot's pixel ratio with no flag, and can a page with too small text change it?"""

import tempfile
from pathlib import Path
from statistics import median

from corpus import RealPage, chosen_pages, parser

import trueup
from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import Setup
from trueup.core.finding import failing
from trueup.core.geometry import Viewport
from trueup.storage.pictures import encode_png

RATIOS = (1.25, 1.5, 2, 3)
SMALL_TEXT = """<script>
const all = [...document.querySelectorAll("body, body *")];
const sizes = all.map((one) => parseFloat(getComputedStyle(one).fontSize));
all.forEach((one, at) => one.style.setProperty("font-size", `${sizes[at] * 0.8}px`, "important"));
</script>"""


def shot(page: RealPage, viewport: Viewport, folder: Path) -> Path:
    path = folder / "design.png"
    path.write_bytes(encode_png(run(capture_page(page.source, Setup(viewport))).scene.picture))
    return path


def found_ratio(result: trueup.Comparison) -> float:
    return result.to_json()["viewports"][0]["scale"]


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--ratios", type=float, nargs="*", default=RATIOS)
    options = arguments.parse_args()
    results = {ratio: [] for ratio in options.ratios}
    kept = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for page in chosen_pages(options):
            for ratio, found in results.items():
                viewport = Viewport(page.viewport.width, page.viewport.height, ratio)
                found.append(result := trueup.compare(shot(page, viewport, folder), page.path))
                print(f"{page.name} at {ratio:g}: {result.score:.3f}, read as {found_ratio(result):g}", flush=True)
            if page.authors_shot:  # Such a page is one file, so a changed copy of it works anywhere.
                # 1920 px at 125% is a usual screen too, at which text that is a fifth too small has the design's size.
                (folder / "small.html").write_bytes(page.path.read_bytes() + SMALL_TEXT.encode())
                result = trueup.compare(shot(page, Viewport(1920, 1080), folder), folder / "small.html")
                kept.append(found_ratio(result) == 1)
                print(f"{page.name} with small text: read as {found_ratio(result):g}", flush=True)
    for ratio, found in results.items():
        scores = [result.score for result in found]
        right = sum(found_ratio(result) == ratio for result in found)
        clean = sum(not [one for one in failing(result.findings) if one.cost] for result in found)
        figures = f"median {median(scores):.3f}, lowest {min(scores):.3f}"
        print(f"{ratio:g}: {figures}; right ratio {right}, no severe difference {clean}, of {len(found)}")
    print(f"Text a fifth too small: the ratio stays 1 for {sum(kept)} of {len(kept)}")


if __name__ == "__main__":
    main()
