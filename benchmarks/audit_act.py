"""The contrast and clipping checks against the W3C's ACT test cases, labelled by the ACT Rules Community Group."""

import json
from collections import Counter
from pathlib import Path

from corpus import parser

from trueup.audits.page_audit import audit_page
from trueup.browser.loop import run
from trueup.browser.source import PageSource, Setup
from trueup.core.geometry import DESKTOP, Viewport
from trueup.core.verdict import Status

RULES = {"afw4f7": ("contrast-aa", DESKTOP), "59br37": ("text-overflow", Viewport(640, 512))}


async def main(folder: Path) -> None:
    totals: dict[str, Counter[str]] = {check: Counter() for check, _ in RULES.values()}
    for case in json.loads((folder / "cases.json").read_text("utf-8")):
        check, viewport = RULES[case["rule"]]
        result = await audit_page(PageSource.local(folder, case["file"]), [Setup(viewport)], checks=[check])
        verdict = result.verdicts[check]
        decided = verdict.status in (Status.PASS, Status.FAIL)
        right = decided and (verdict.status is Status.FAIL) == (case["expected"] == "failed")
        totals[check].update(cases=1, decided=decided, right=right)
        if not right:
            print(case["file"], verdict.status, verdict.reason or [one.message for one in verdict.findings])
    for check, counts in totals.items():
        print(f"{check}: {counts['decided']} of {counts['cases']} decided, {counts['right']} rightly")


if __name__ == "__main__":
    run(main(parser(__doc__).parse_args().data / "act-rules"))
