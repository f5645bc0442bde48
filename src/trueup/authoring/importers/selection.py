"""Stratified sampling of tasks, with the same result for one seed on any machine."""

import hashlib
from collections import Counter
from collections.abc import Mapping


def select(strata: Mapping[str, str], count: int, seed: int) -> list[str]:
    """Choose `count` ids, in proportion to their kinds in `strata`. Rounding is by the largest remainders."""

    def lot(name: str) -> bytes:
        return hashlib.sha256(f"{seed}:{name}".encode()).digest()

    shares = {kind: divmod(size * count, len(strata)) for kind, size in Counter(strata.values()).items()}
    places = {kind: whole for kind, (whole, _) in shares.items()}
    for kind in sorted(shares, key=lambda kind: (-shares[kind][1], lot(kind)))[: count - sum(places.values())]:
        places[kind] += 1
    drawn = sorted(strata, key=lot)
    return sorted(id for kind in places for id in [id for id in drawn if strata[id] == kind][: places[kind]])
