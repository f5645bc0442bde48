"""Option checks, output folders and concurrent batches for the API's functions.

`storage.outputs` is imported only where there is an `out`, since it brings pydantic, which is slow to import.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

from trueup.browser.loop import run
from trueup.core.concurrency import together
from trueup.core.errors import InputError, TrueupError, nearest

Item = TypeVar("Item")
Result = TypeVar("Result")

AT_ONCE = 4
"""Each call holds its pictures until it is done, so a batch starts no more than this."""


def check_options(function: str, options: Mapping[str, Any], known: type) -> None:
    """Validate options before any work is done. `known` is the function's TypedDict, which Python does not enforce."""
    for name in options.keys() - known.__annotations__.keys():
        raise TypeError(f"{function} has no option {name!r}. {nearest(name, known.__annotations__)}")
    if (scale := options.get("scale")) is not None and not 0.25 <= scale <= 4:
        raise InputError(f"--scale is a pixel ratio from 0.25 to 4, not {scale:g}.")
    if out := options.get("out"):
        from trueup.storage.outputs import check_folder

        check_folder(Path(out), function.removesuffix("_many"), force=options.get("force", False))


def claim_out(command: str, options: Mapping[str, Any]) -> Path | None:
    if not (out := options.get("out")):
        return None
    from trueup.storage.outputs import claim_folder

    return claim_folder(Path(out), command, force=options.get("force", False))


@contextlib.contextmanager
def staged_out(command: str, options: Mapping[str, Any]) -> Iterator[Path | None]:
    """A draft folder that replaces the command's earlier report in `out`. None if there is no `out`."""
    if not (out := claim_out(command, options)):
        yield None
        return
    from trueup.storage.outputs import staged

    with staged(out, command, force=options.get("force", False)) as draft:
        yield draft


def batch(
    call: Callable[[Item, Path | None], Awaitable[Result]], items: Iterable[Item], out: Path | None
) -> list[Result | TrueupError]:
    """Call `call` on the items concurrently, and return the results in order.

    A call that fails gives its error in place of a result. Each call gets a numbered folder in `out`.
    """

    async def one(number: int, item: Item, turns: asyncio.Semaphore) -> Result | TrueupError:
        try:
            async with turns:
                return await call(item, out and out / str(number))
        except TrueupError as error:
            return error

    async def every() -> list[Result | TrueupError]:
        turns = asyncio.Semaphore(AT_ONCE)
        return await together(*(one(number, item, turns) for number, item in enumerate(items, 1)))

    return run(every())
