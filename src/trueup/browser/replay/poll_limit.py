"""Stop a page that polls without pause, in the same way live and in a replay."""

from collections import Counter

MOST_REPEATS = 10
_MOST_CALLS = 200
"""To one endpoint, with whatever query and body."""


class PollLimit:
    def __init__(self) -> None:
        self._same: Counter[tuple[str, str, bytes]] = Counter()
        self._endpoints: Counter[str] = Counter()

    def is_endless(self, url: str, method: str, sent: bytes | None, kind: str) -> bool:
        """Count this request, and say whether it is one too many."""
        if kind not in ("fetch", "xhr"):
            return False
        same, endpoint = (method, url, sent or b""), url.partition("?")[0]
        self._same[same] += 1
        self._endpoints[endpoint] += 1
        return self._same[same] > MOST_REPEATS or self._endpoints[endpoint] > _MOST_CALLS
