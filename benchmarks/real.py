"""Builds real designs from their desktop pictures, measures the pages with the yardstick, and draws contact sheets.

The truth is the designs' own, and the yardstick shares no code with trueup. Designs at even places in the sorted
list are the half to tune on; the others are held out.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean, median

from PIL import Image, ImageDraw

import trueup
from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import PageSource, Setup
from trueup.core.geometry import MOBILE, Viewport
from trueup.metrics.pictures import same_size
from trueup.metrics.ssim import ssim
from trueup.storage.pictures import read_picture

SHARED = Path(__file__).resolve().parents[2] / "shared"
SOURCES = {"picture": ["desktop.*"], "both": ["desktop.*", "mobile.*"], "figma": ["figma.json"]}
COLUMN, PHONE_COLUMN, TALLEST_ROW, ROWS_A_SHEET = 720, 195, 900, 3
"""In pixels of a contact sheet, which shows everything at half size."""


def designs_of(case: Path, source: str) -> list[Path]:
    """Empty if the case has no such source."""
    found = [next(case.glob(pattern), None) for pattern in SOURCES[source]]
    return found if all(found) else []


def build(case: Path, designs: list[Path], out: Path, rounds: int) -> dict[str, float]:
    started = time.monotonic()
    built = trueup.build(designs, out, rounds=rounds, force=True)
    seconds = time.monotonic() - started
    picture = read_picture(designs_of(case, "picture")[0])
    width = json.loads((case / "truth.json").read_text("utf-8")).get("width", 1440)
    desktop = Viewport(width, min(900, round(len(picture) * width / picture.shape[1])))
    page, phone = (run(capture_page(PageSource.locate(out), Setup(one))).scene.picture for one in (desktop, MOBILE))
    drawn = Image.fromarray(picture).resize((width, round(len(picture) * width / picture.shape[1])))
    contact_row(case.name, drawn, Image.fromarray(page), Image.fromarray(phone)).save(out.with_suffix(".jpg"))
    views = built.to_json()["views"]
    figures = {"fidelity": views[0]["score"], "ssim": ssim(*same_size(picture, page)), "seconds": seconds}
    figures["font_kB"] = sum(file.stat().st_size for file in out.glob("fonts/*.woff2")) / 1000
    if len(designs) > 1:
        lost = [one for one in built.findings if one.check == "missing" and one.message.startswith('"')]
        figures |= {"phone": views[-1]["score"] if len(views) > 1 else 0, "lost_texts": len(lost)}
    return figures


def contact_row(name: str, design: Image.Image, page: Image.Image, phone: Image.Image) -> Image.Image:
    widths = (COLUMN, COLUMN, PHONE_COLUMN)
    small = [
        one.resize((width, max(1, one.height * width // one.width)), Image.Resampling.LANCZOS)
        for one, width in zip((design, page, phone), widths, strict=True)
    ]
    row = Image.new("RGB", (sum(widths) + 20, max(one.height for one in small[:2]) + 20), "#888")
    ImageDraw.Draw(row).text((4, 3), f"{name}: design, page, phone", fill="white", font_size=14)
    for index, one in enumerate(small):
        row.paste(one, (index * (COLUMN + 10), 20))
    return row


def write_sheets(rows: list[Path], out: Path) -> None:
    for number, start in enumerate(range(0, len(rows), ROWS_A_SHEET), 1):
        pictures = [Image.open(path) for path in rows[start : start + ROWS_A_SHEET]]
        heights = [min(one.height, TALLEST_ROW) for one in pictures]
        sheet = Image.new("RGB", (pictures[0].width, sum(heights)))
        for index, one in enumerate(pictures):
            sheet.paste(one, (0, sum(heights[:index])))
        sheet.save(out / f"sheet-{number:02}.jpg", quality=85)


def yardstick(tool: Path, cases: list[Path], built: Path) -> dict[str, dict[str, float]]:
    with tempfile.TemporaryDirectory() as chosen:
        for case in cases:
            (Path(chosen) / case.name).mkdir()
            (Path(chosen) / case.name / "truth.json").write_bytes((case / "truth.json").read_bytes())
        printed = subprocess.check_output([sys.executable, tool, chosen, built, "--each"], text=True)
    rows = (line.split() for line in printed.splitlines()[:-1])
    return {name: dict(zip(cells[::2], map(float, cells[1::2]), strict=True)) for name, *cells in rows}


def summary(rows: list[dict[str, float]]) -> str:
    def middle(key: str) -> float:
        return (median if key in ("fidelity", "phone") else mean)(row[key] for row in rows if key in row)

    return "  ".join(f"{key} {middle(key):.3f}" for key in dict.fromkeys(key for row in rows for key in row))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=SHARED / "data", help="the folder that holds real/")
    parser.add_argument("--yardstick", type=Path, default=SHARED / "tools" / "yardstick")
    parser.add_argument("--out", type=Path, default=Path("trueup-out/real"), help="for the pages and the sheets")
    parser.add_argument("--half", choices=["tuned", "held-out"])
    parser.add_argument("--only", nargs="+", metavar="NAME")
    parser.add_argument("--source", choices=SOURCES, default="picture")
    parser.add_argument("--rounds", type=int, default=2)
    options = parser.parse_args()

    every = sorted(path.parent for path in (options.data / "real").glob("*/truth.json"))
    halves = {"tuned": every[::2], "held-out": every[1::2]}
    cases = [case for case in halves.get(options.half, every) if not options.only or case.name in options.only]
    designs = {case: design for case in cases if (design := designs_of(case, options.source))}
    if not designs:
        sys.exit(f"No design was found in {options.data / 'real'}.")
    rows = {}
    for case, design in designs.items():
        try:
            rows[case.name] = build(case, design, options.out / case.name, options.rounds)
        except trueup.TrueupError as error:
            print(f"{case.name} was not built: {error}", file=sys.stderr)
            (options.out / case.name / "index.html").unlink(missing_ok=True)
    write_sheets([options.out / f"{name}.jpg" for name in rows], options.out)
    measured = yardstick(options.yardstick, list(designs), options.out)
    rows = {name: figures | rows.get(name, {"fidelity": 0, "ssim": 0}) for name, figures in measured.items()}
    for name, row in rows.items():
        print(f"{name:20}", "  ".join(f"{key} {value:.3g}" for key, value in row.items()))
    for half, members in (halves | {"all": every}).items():
        if own := [rows[case.name] for case in members if case.name in rows]:
            print(f"{half} ({len(own)})".ljust(20), summary(own))
    print(f"Fidelity and phone are medians, and the rest means. The sheets are in {options.out}.")


if __name__ == "__main__":
    main()
