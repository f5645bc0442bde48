"""How the pages that `real.py` built hold up: at other widths, with text a third longer, and in Firefox.

A severe finding counts against a page unless it is a contrast that the page also has at the design's own width,
since those colours are the designer's. `audit` runs only in Chromium, so in Firefox `firefox_faults.js` looks for
sideways scrolling, and for text that overlaps other text or leaves its box.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from bs4 import BeautifulSoup

import trueup
from trueup.browser.renderers.protocol import ANSWER, RenderRequest

OWN_WIDTH = 1440
WIDTHS = (320, 390, 768, 1024, 1920)


def severe(site: Path, width: int) -> list[trueup.Finding]:
    found = trueup.audit(site, viewports=f"{width}x900", only="floor").findings
    return [one for one in found if one.severity is not trueup.Severity.MINOR]


def not_the_designs(findings: list[trueup.Finding], own: list[trueup.Finding]) -> list[str]:
    faint = {mark for one in own if one.check == "contrast" for mark in (one.selector, one.actual)}
    new = [one for one in findings if one.check != "contrast" or not faint & {one.selector, one.actual}]
    return [f"{one.check} {one.selector}: {one.message}" for one in new]


def edited(site: Path, scratch: Path, edit) -> Path:
    copy = Path(shutil.copytree(site, scratch / edit.__name__))
    page = BeautifulSoup((copy / "index.html").read_text("utf-8"), "html.parser")
    edit(page)
    (copy / "index.html").write_text(str(page), "utf-8")
    return copy


def lengthen(page: BeautifulSoup) -> None:
    """Each text gains a third of its own start again, as a translation into a wordier language would."""
    for text in [one for one in page.body.find_all(string=True) if one.strip() and one.parent.name != "script"]:
        words = text.strip()
        more = words[: len(words) // 3]
        text.replace_with(text.replace(words, f"{words} {more}" if len(more) > 3 else words + more))


def probe(page: BeautifulSoup) -> None:
    page.body.append(page.new_tag("script", string=Path(__file__).with_name("firefox_faults.js").read_text("utf-8")))


def in_firefox(site: Path, scratch: Path, firefox: str) -> list[str]:
    size = {"width": OWN_WIDTH, "height": 900, "scale": 1, "color_scheme": "light"}
    request = RenderRequest(project=site, site=site, entry="index.html", state="", out=scratch, **size)
    line = [sys.executable, "-m", "trueup.browser.renderers.firefox", firefox, "60"]
    subprocess.run(line, input=request.model_dump_json(), text=True, check=True)
    ids = [one["id"] for one in json.loads((scratch / ANSWER).read_text("utf-8"))["elements"]]
    return [one for one in ids if one.startswith("fault ")] if "probe ran" in ids else ["the probe did not run"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--built", type=Path, default=Path("trueup-out/real"))
    parser.add_argument("--only", nargs="+", metavar="NAME")
    parser.add_argument("--widths", nargs="*", type=int, default=WIDTHS)
    parser.add_argument("--no-firefox", action="store_true")
    options = parser.parse_args()
    firefox = None if options.no_firefox else shutil.which("firefox-esr") or shutil.which("firefox")
    sites = sorted(page.parent for page in options.built.glob("*/index.html"))
    clean: dict[str, list[bool]] = defaultdict(list)
    for site in (site for site in sites if not options.only or site.name in options.only):
        own = severe(site, OWN_WIDTH)
        faults = {f"{width} px": not_the_designs(severe(site, width), own) for width in options.widths}
        clean["every width"].append(not any(faults.values()))
        with tempfile.TemporaryDirectory() as name:
            faults["longer text"] = not_the_designs(severe(edited(site, Path(name), lengthen), OWN_WIDTH), own)
            if firefox:
                faults["Firefox"] = in_firefox(edited(site, Path(name), probe), Path(name), firefox)
        for case, found in faults.items():
            clean[case].append(not found)
            for fault in found[:3]:
                print(f"{site.name:20} {case:12} {fault[:200]}", flush=True)
    for case, results in clean.items():
        print(f"{case:12} {sum(results)} of {len(results)} pages have no new severe finding")
    if not firefox:
        print("Firefox was not measured.")


if __name__ == "__main__":
    main()
