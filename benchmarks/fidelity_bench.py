"""What the parts of the fidelity benchmark share: kept captures and readings, and the tables of results."""

import io
import pickle
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image

from trueup.browser.capture import capture_page
from trueup.browser.source import Setup
from trueup.core.finding import Severity
from trueup.metrics.fidelity import fidelity
from trueup.storage.cache import cache_key
from trueup.storage.files import write_whole
from trueup.vision.screenshot import see


def as_jpeg(picture, quality=75):
    file = io.BytesIO()
    Image.fromarray(picture).save(file, "JPEG", quality=quality)
    return np.array(Image.open(file))


def severe(result):
    return [finding for finding in result.findings if finding.severity is not Severity.MINOR]


@dataclass
class Bench:
    keep: Path | None = None
    """A folder of captures and readings, so that a change to the score alone is measured with no browser."""
    verbose: bool = False
    scores: dict = field(default_factory=lambda: defaultdict(list))
    hits: dict = field(default_factory=lambda: defaultdict(list))

    async def _kept(self, key, make):
        if self.keep and (self.keep / key).exists():
            return pickle.loads((self.keep / key).read_bytes())
        made = await make()
        if self.keep:
            write_whole(self.keep / key, pickle.dumps(made))
        return made

    async def render(self, source, viewport):
        files = (part for name, data in sorted(source.overlay.items()) for part in (name, data))
        key = cache_key(source.url, str(source.root), str(viewport), *files)
        return await self._kept(key, lambda: capture_page(source, Setup(viewport)))

    async def read(self, picture, scale=1, *, detailed=False):
        async def look():
            return see(picture, scale=scale, detailed=detailed)

        key = cache_key(np.ascontiguousarray(picture).data, f"{scale} detailed" if detailed else str(scale))
        return await self._kept(key, look)

    def score(self, row, name, design, page):
        result = fidelity(design, page)
        self.scores[row].append((result.score, name, bool(severe(result))))
        if self.verbose:
            print(f"{result.score:.3f} {row}: {name}")
        return result

    def count(self, row, name, is_right, findings=()):
        self.hits[row].append(bool(is_right))
        if self.verbose and not is_right:
            print(f"MISS {row}: {name}")
            for one in findings[:4]:
                print(f"     {one.cost:.3f} {one.severity} {one.check} {one.selector} {one.message}")

    def print_tables(self):
        print("| Page under test | Pages | Lowest | Median | Highest | With a severe finding |\n" + "|---" * 6 + "|")
        for row, results in self.scores.items():
            (low, lowest, _), (high, highest, _) = min(results), max(results)
            middle, flagged = median(one[0] for one in results), sum(one[2] for one in results)
            figures = f"{low:.3f} ({lowest}) | {middle:.3f} | {high:.3f} ({highest})"
            print(f"| {row} | {len(results)} | {figures} | {flagged} |")
        print("\n| Question | Right | Cases |\n|---|---|---|")
        for row, results in sorted(self.hits.items()):
            print(f"| {row} | {sum(results)} ({sum(results) / len(results):.0%}) | {len(results)} |")
