"""Which app goes to which split, and how many tasks of each kind it is asked for."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from random import Random

from trueup.authoring.generate.base_apps import App
from trueup.storage.cache import cache_key

SHARES = {"brief": 50, "redesign": 45, "bug": 30, "feature": 15}
TEST_EVERY = 5


def test_split(apps: Sequence[App]) -> set[str]:
    """The names of the test apps: one in five, whatever the seed, so that no seed's training split has seen them."""
    names = sorted((app.name for app in apps), key=cache_key)
    return set(names[: max(len(apps) > 1, len(apps) // TEST_EVERY)])


def in_order(apps: Sequence[App], seed: int) -> list[App]:
    """Each app in each of its looks, in a seeded order.

    Every app comes once before any comes again, and a test app is second, so that a small suite has both splits.
    """
    random = Random(f"{seed}")
    tests, order = test_split(apps), random.sample(apps, len(apps))
    firsts = [next((app for app in order if (app.name in tests) == wanted), None) for wanted in (False, True)]
    looks = [random.sample(every := app.looks(), len(every)) for app in dict.fromkeys((*filter(None, firsts), *order))]
    return [app for turn in zip_longest(*looks) for app in turn if app]


def allocate_tasks(sources: Sequence[tuple[str, int, int]], count: int) -> list[int]:
    """Share `count` more tasks among sources, each given as its kind, how many it has made and how many it can make.

    Each next task goes to the kind that is furthest behind its share, and there to the source that has fewest.
    """
    totals = [given for _, given, _ in sources]
    kinds = Counter(kind for kind, given, _ in sources for _ in range(given))
    for _ in range(count):
        free = [(kinds[k] / SHARES[k], totals[at], at) for at, (k, _, room) in enumerate(sources) if totals[at] < room]
        if free:
            index = min(free)[2]
            totals[index] += 1
            kinds[sources[index][0]] += 1
    return [total - given for total, (_, given, _) in zip(totals, sources, strict=True)]
