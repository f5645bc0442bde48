"""Counts in messages."""


def counted(count: int, noun: str) -> str:
    """A count with its noun, such as "1 task" or "2,000 tasks"."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
