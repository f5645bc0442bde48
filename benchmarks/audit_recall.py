"""Recall of each audit check, on defects planted in the real pages.

Each page gets one defect for each check in each round. The way and the viewport change from page to page.
"""

import argparse
import asyncio

from corpus import chosen_pages, parser

from trueup.audits.self_test import SelfTest, try_defects
from trueup.browser.loop import run
from trueup.core.geometry import DESKTOP, MOBILE


async def main(options: argparse.Namespace) -> None:
    result = SelfTest()
    turns = asyncio.Semaphore(2)

    async def one(page, turn: int) -> None:
        viewport = MOBILE if turn % 11 in (2, 5, 9) else DESKTOP
        async with turns:
            trials = await try_defects(page.name, page.source, viewport, turn)
        result.trials += trials
        for trial in trials:
            if not trial.found:
                print(
                    f"missed {trial.check}, {trial.way}: {page.name} {viewport} turn {turn} {trial.selector}",
                    flush=True,
                )

    pages = chosen_pages(options)
    starts = [options.seed + number * len(pages) for number in range(options.rounds)]
    await asyncio.gather(*(one(page, start + index) for start in starts for index, page in enumerate(pages)))
    for row in result.rows():
        print(f"{row['id']:<25} {row['found']:>4}/{row['planted']:<4} {row['recall'] or 0:.1%}")


if __name__ == "__main__":
    arguments = parser(__doc__)
    arguments.add_argument("--rounds", type=int, default=1)
    arguments.add_argument("--seed", type=int, default=0, help="changes the ways and the elements that they land on")
    run(main(arguments.parse_args()))
