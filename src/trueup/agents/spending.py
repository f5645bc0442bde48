"""What an attempt used, from the best source that there is."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from trueup.agents.model_calls import ModelCall
from trueup.agents.protocol import Attempt
from trueup.agents.steps import Step


def with_spending(attempt: Attempt, calls: Sequence[ModelCall], reported: Mapping[str, float]) -> Attempt:
    """Add tokens, cost and models to an attempt.

    The relay's `calls` are exact. Without them, the totals that the program `reported` count, and if it was stopped
    before it reported any, the steps of its log. A cost that covers only a part of the tokens is unknown.
    """
    told = [step for step in attempt.steps if step.input_tokens is not None]
    inputs, outputs = (
        round(reported[name]) if name in reported else None for name in ("input_tokens", "output_tokens")
    )
    sources = [_sum(calls), (inputs, outputs, reported.get("cost")), _sum(told)]
    sources = [source for source in sources if source != (None, None, None)]
    inputs, outputs, _ = sources[0] if sources else (None, None, None)
    costs = (round(cost, 8) for *tokens, cost in sources if tokens == [inputs, outputs] and cost is not None)
    use: Counter[str] = Counter()
    for one in calls or attempt.steps:
        use.update({one.model: one.input_tokens or 0} if one.model else {})
    models = tuple(name for name, _ in use.most_common())
    return replace(attempt, input_tokens=inputs, output_tokens=outputs, cost=next(costs, None), models=models)


def _sum(parts: Sequence[ModelCall | Step]) -> tuple[int | None, int | None, float | None]:
    if not parts:
        return None, None, None
    costs = [part.cost for part in parts if part.cost is not None]
    cost = math.fsum(costs) if len(costs) == len(parts) else None
    return sum(part.input_tokens or 0 for part in parts), sum(part.output_tokens or 0 for part in parts), cost
