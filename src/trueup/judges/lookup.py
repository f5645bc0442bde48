"""Open a judge by its name."""

from typing import overload

from trueup.core.errors import InputError
from trueup.judges.judge import Judge
from trueup.models.client import Client


@overload
def open_judge(name: str | Judge, max_cost: float | None = None, cache: bool = True) -> Judge: ...
@overload
def open_judge(name: str | Judge | None, max_cost: float | None = None, cache: bool = True) -> Judge | None: ...
def open_judge(name: str | Judge | None, max_cost: float | None = None, cache: bool = True) -> Judge | None:
    """`provider:model` as a judge. Nothing is sent yet. A judge that is open already keeps its own cap and cache."""
    if isinstance(name, str):
        return Judge(Client(name, max_cost=max_cost, cache=cache))
    if name is None and max_cost is not None:
        raise InputError("--max-cost limits what a judge spends. Add --judge, or leave it out.")
    return name
