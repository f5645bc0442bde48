"""`compare --design2code` against the published script's stored blocks and scores."""

import json
from statistics import fmean

from corpus import parser
from cpu import cpu_seconds

from trueup.api.design2code import compare_design2code
from trueup.core.geometry import Box
from trueup.metrics.design2code import COLUMNS, TextBlock, design2code_scores


def main():
    options = parser(__doc__).parse_args()
    folder = options.data / "design2code" / "pairs"
    expected = json.loads((folder / "expected.json").read_text())["pairs"]
    names = [name for name in expected if not options.only or name in options.only][:: options.every]
    on_blocks, end_to_end = [], []
    for name in names:
        stored = json.loads((folder / name / "blocks.json").read_text())
        sides = (
            [TextBlock(block["text"], Box(*block["bbox"]), tuple(block["color"])) for block in stored[side]]
            for side in ("candidate", "reference")
        )
        scores = design2code_scores(*sides)
        on_blocks.append([abs(scores[column] - expected[name][column]) for column in COLUMNS])

    def score(name):
        return compare_design2code(folder / name / "reference.html", folder / name / "candidate.html").metrics

    score(names[0])
    start = cpu_seconds()
    for name in names:
        scores = score(name)
        end_to_end.append([abs(scores[column] - expected[name][column]) for column in COLUMNS])
        print(name, *(f"{scores[column]:.3f} ({expected[name][column]:.3f})" for column in COLUMNS))
    each = (cpu_seconds() - start) / len(names)
    print(f"\n| Error | {' | '.join(COLUMNS)} |\n|---|---|---|---|---|")
    print("| Largest, on the stored blocks |", " | ".join(f"{max(c):.0e}" for c in zip(*on_blocks, strict=True)), "|")
    print("| Mean, end to end |", " | ".join(f"{fmean(c):.4f}" for c in zip(*end_to_end, strict=True)), "|")
    print(f"\n{each:.2f} CPU s a pair; the published script took {fmean(expected[n]['cpu_s'] for n in names):.1f}")


if __name__ == "__main__":
    main()
