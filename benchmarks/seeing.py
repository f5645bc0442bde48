"""How much of a real page is seen in a bare screenshot of it. The rendered page's own Scene is the truth."""

import time
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from corpus import chosen_pages, parser, real_pages

from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import Setup
from trueup.core.color import Color
from trueup.core.scene import Kind, Scene, TextStyle, Word
from trueup.text.font_pack import find_family, is_drawn_by_name
from trueup.vision.screenshot import see

COLUMNS = ("recall", "precision", "family", "size", "weight", "italic", "colour", "pen", "extra pictures", "ratio")


def styled_words(scene: Scene) -> list[tuple[Word, TextStyle]]:
    texts = [node.text for node in scene.nodes(Kind.TEXT) if node.text]
    return [(word, text.runs[word.run].style) for text in texts for line in text.lines for word in line.words]


def paired(truth: Scene, seen: Scene) -> Iterator[tuple[Word, TextStyle, Word, TextStyle]]:
    """Words with the same letters in the same place."""
    by_text = defaultdict(list)
    for word, style in styled_words(seen):
        by_text[word.text].append((word, style))
    for word, style in styled_words(truth):
        for other in by_text[word.text]:
            if other[0].box.share_inside(word.box.grown(2)) > 0.6:
                by_text[word.text].remove(other)
                yield word, style, *other
                break


def picture_share(scene: Scene) -> float:
    covered = np.zeros(scene.picture.shape[:2], bool)
    for node in scene.nodes(Kind.IMAGE, Kind.VECTOR):
        covered[node.box.slices(scene.scale)] = True
    return float(covered.mean())


def agreement(true_word: Word, true: TextStyle, word: Word, style: TextStyle, truth: Scene) -> list[float]:
    family = find_family(true.family) if is_drawn_by_name(true.family) else None
    x, y = (round(value * truth.scale) for value in word.box.center)
    ground = Color.from_rgb(truth.textless[y, x])
    weights = family.face(true.weight, true.italic).weights if family else (400, 700)
    return [
        family.name == style.family if family else np.nan,  # A font that the pack lacks has no right answer.
        abs(style.size / true.size - 1) <= 0.02,
        abs(style.weight - np.clip(true.weight, *weights)) <= 100,
        style.italic == true.italic,
        np.abs(np.subtract(true.color.over(ground).rgb, style.color.rgb)).max() <= 12,
        max(abs(word.box.x - true_word.box.x), abs(word.box.right - true_word.box.right)) <= 1,
    ]


def means(rows: list[list[float]]) -> list[float]:
    """Of each column, leaving out what was not measured."""
    return list(np.ma.masked_invalid(np.array(rows, float)).mean(axis=0).filled(np.nan))


def measure(truth: Scene, seen: Scene) -> list[float]:
    pairs = list(paired(truth, seen))
    return [
        len(pairs) / max(1, len(styled_words(truth))),
        len(pairs) / max(1, len(styled_words(seen))),
        *means([agreement(*pair, truth) for pair in pairs] or [[0] * 6]),
        max(0.0, picture_share(seen) - picture_share(truth)),
        seen.scale == truth.scale,
    ]


def row(label: str, values: list[float]) -> str:
    return f"| {label} | " + " | ".join(f"{value:.3f}" for value in values) + " |"


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--quick", action="store_true", help="the level that compare uses, which fits no fonts")
    options = arguments.parse_args()
    tuned = {page.name for page in real_pages(options.data)[::2]}
    halves = defaultdict(list)
    print("| page | " + " | ".join(COLUMNS) + " | CPU s |\n" + "|---" * (len(COLUMNS) + 2) + "|")
    for page in chosen_pages(options):
        truth = run(capture_page(page.source, Setup(page.viewport))).scene
        start = time.process_time()
        seen = see(truth.picture, detailed=not options.quick)
        seconds = time.process_time() - start
        values = [*measure(truth, seen), seconds]
        halves["tuned on" if page.name in tuned else "held out"].append(values)
        print(row(page.name, values), flush=True)
    for half, rows in halves.items():
        print(row(f"**mean, {half}**", means(rows)))


if __name__ == "__main__":
    main()
