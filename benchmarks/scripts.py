"""Reads our own screenshots of a page in each script, and counts the characters that come back right.

The truth is the page's own text. Each language has a light page that the reader was tuned on, and a dark one, with
other words and sizes, that is held out. A character is wrong if it must be added, dropped or changed; spaces count.
"""

import argparse
import os
import tomllib
import unicodedata
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import PageSource, Setup
from trueup.core.geometry import Viewport
from trueup.core.scene import Kind, Scene
from trueup.vision.screenshot import see

TEXTS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
HALVES = {
    "tuned": "font: 16px/1.6 'Noto Sans'; color: #22282e; background: #fff",
    "held-out": "font: 15px/1.7 Roboto; color: #e2e8f0; background: #111827",
}
PAGE = """<!doctype html><html lang="{language}" dir="{direction}"><meta charset="utf-8"><style>
body {{ margin: 0; padding: 24px 40px; {look} }}
nav, div {{ display: flex; gap: 32px }}
h1 {{ margin: 24px 0 8px; font-size: 2.25em }}
h2 {{ margin: 0; font-size: 1.25em }}
p {{ margin: 4px 0; max-width: 560px }}
section {{ flex: 1; margin: 20px 0; padding: 16px; background: #8882; border-radius: 8px }}
button {{ padding: 10px 24px; border: 0; border-radius: 6px; font: inherit; background: #a33b20; color: #fff }}
footer {{ margin-top: 24px; font-size: 0.875em; opacity: 0.7 }}
</style><nav><a>{}</a><a>{}</a><a>{}</a></nav><h1>{}</h1><p>{}</p>
<div><section><h2>{}</h2><p>{}</p></section><section><h2>{}</h2><p>{}</p></section>
<section><h2>{}</h2><p>{}</p></section></div><button>{}</button><footer>{}</footer>"""


def parts_of(language: str, half: str) -> list[str]:
    return TEXTS[language][list(HALVES).index(half)].split("|")


def drawn(language: str, half: str) -> Scene:
    direction = "rtl" if language in ("ar", "he") else "ltr"
    html = PAGE.format(*parts_of(language, half), language=language, direction=direction, look=HALVES[half])
    return run(capture_page(PageSource.in_memory({"index.html": html.encode()}), Setup(Viewport(1100, 500)))).scene


def pairs(parts: list[str], truth: Scene, seen: Scene) -> list[tuple[str, str]]:
    """Each paragraph of the page, with all that was read in its place. What was read elsewhere pairs with nothing."""
    wanted = truth.nodes(Kind.TEXT)
    read: list[list[str]] = [[] for _ in range(len(wanted) + 1)]
    for node in seen.nodes(Kind.TEXT):
        place = next((at for at, true in enumerate(wanted) if node.box.share_inside(true.box.grown(4)) > 0.5), -1)
        read[place].append(node.text.content)
    return [(plain(part), plain(" ".join(own))) for part, own in zip([*parts, ""], read, strict=True)]


def plain(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(TEXTS), default=list(TEXTS))
    parser.add_argument("--half", choices=list(HALVES))
    parser.add_argument("--errors", action="store_true", help="print each paragraph that was misread")
    options = parser.parse_args()
    for language in options.only:
        for half in [options.half] if options.half else HALVES:
            truth = drawn(language, half)
            started = sum(os.times()[:4])
            seen = see(truth.picture, scale=1, detailed=True)
            seconds = sum(os.times()[:4]) - started
            both = pairs(parts_of(language, half), truth, seen)
            count = sum(len(true) for true, _ in both)
            right = 1 - sum(Levenshtein.distance(*pair) for pair in both) / count
            print(f"{language} {half:8} {right:.3f} of {count}  lang {seen.language or '-'}  {seconds:.1f} CPU s")
            for true, read in both if options.errors else ():
                if true != read:
                    print(f"    {true}\n    {read}")


if __name__ == "__main__":
    main()
