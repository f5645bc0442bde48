"""Run trials on an existing Ray cluster. Files are sent with the calls, so the nodes need no shared disk."""

import asyncio
import contextlib
import logging
import os
import socket
from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import asdict
from typing import Any
from urllib.parse import urlsplit

from trueup.agents.entrants import Entrant
from trueup.core.errors import InputError, SystemFailure
from trueup.core.extras import require
from trueup.core.limits import limits
from trueup.runs import node
from trueup.runs.compatibility import changes
from trueup.runs.records import Key, Manifest, Trial
from trueup.runs.scheduler import Progress, WorkerLost
from trueup.runs.store import SUITE_FOLDER, instruction_file, read_trial, reference_file
from trueup.runs.summary import first_few
from trueup.runs.trial_stages import TrialStages

_START_SECONDS = 300
_REACH_SECONDS = 10
_RESTARTS = 2
_CPUS_A_WORKER = 2


@contextlib.contextmanager
def ray_connection(address: str) -> Iterator[None]:
    """Connect to a running cluster. It never starts one, as `ray.init` would for "local" or for no address."""
    require("ray", "ray", "--ray")
    if address != "auto":
        _check_reach(address)
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    import ray

    try:
        ray.init(address=address, log_to_driver=False, logging_level=logging.ERROR)
    except (OSError, RuntimeError, ValueError, ImportError) as error:
        cause = (str(error).strip().splitlines() or [type(error).__name__])[0]
        raise SystemFailure(f"The Ray cluster at {address} cannot be joined: {cause}") from None
    try:
        yield
    finally:
        ray.shutdown()


class Cluster:
    """The driver's state, shared by all remote workers."""

    def __init__(self, bench: TrialStages, manifest: Manifest, entrants: Sequence[Entrant]) -> None:
        self.bench, self.manifest = bench, manifest
        self.travelling = {one.config.name: one for one in entrants if one.config.harness != "submissions"}
        self._parcel: tuple[str, Any] = ("", None)

    def task(self, id: str) -> list[Any]:
        """A Ray reference to the task's files, in a list so that a worker fetches it only if it lacks the task."""
        import ray

        if self._parcel[0] != id:
            self._parcel = id, ray.put(node.pack(self.bench.run, f"{SUITE_FOLDER}/{id}", instruction_file(id)))
        return [self._parcel[1]]


class RemoteWorker:
    def __init__(self, cluster: Cluster, actor: Any, name: str) -> None:
        self._cluster, self.actor, self.name = cluster, actor, name

    async def attempt(self, key: Key) -> None:
        if key.agent in self._cluster.travelling:
            await self._call("attempt", key)
        else:
            await self._cluster.bench.attempt(key)

    async def grade(self, key: Key) -> Trial:
        await self._call("grade", key)
        if (trial := read_trial(self._cluster.bench.run, key)) is None:
            raise SystemFailure(f"{self.name} sent back no grade.")
        return trial

    async def _call(self, stage: node.Stage, key: Key) -> None:
        from ray.exceptions import RayError

        run = self._cluster.bench.run
        given = await asyncio.to_thread(node.pack_attempt, run, key) if stage == "grade" else {}
        is_shown = (run / reference_file(key.task)).is_file()
        for _ in range(_RESTARTS + 1):
            try:
                made = await self.actor.work.remote(stage, key, self._cluster.task(key.task), given, is_shown)
                break
            except RayError:
                await asyncio.sleep(1)
        else:
            raise WorkerLost(f"The worker on {self.name} was lost")
        if isinstance(made, Exception):
            raise made
        await asyncio.to_thread(node.receive, run, stage, key, made)


@contextlib.asynccontextmanager
async def remote_workers(
    cluster: Cluster, count: int | None, max_cost: float | None, no_sandbox: bool, progress: Progress
) -> AsyncIterator[list[RemoteWorker]]:
    """Start the remote workers, each with its own browser. All are checked before any gets a trial."""
    import ray
    from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

    places = _places(ray.nodes(), count)
    agents = [node.pack_agent(entrant) for entrant in cluster.travelling.values()]
    share = None if max_cost is None else max_cost / len(places)
    orders = node.NodeSettings(cluster.manifest, agents, share, no_sandbox, asdict(limits()))
    kind, workers = ray.remote(node.ClusterNode), []
    try:
        for place in places:
            where = NodeAffinitySchedulingStrategy(place["NodeID"], soft=False)
            actor = kind.options(num_cpus=1, max_restarts=_RESTARTS, scheduling_strategy=where).remote(orders)
            workers.append(RemoteWorker(cluster, actor, f"{place['NodeManagerAddress']} ({place['NodeID'][:8]})"))
        reports = await asyncio.gather(*(_report(worker) for worker in workers))
        for worker, report in zip(workers, reports, strict=True):
            if isinstance(report, node.NodeReport):
                _check_node(cluster, worker.name, report)
            else:
                progress.note(f"The node {worker.name} is left out: {report}")
        ready = [worker for worker, report in zip(workers, reports, strict=True) if isinstance(report, node.NodeReport)]
        if not ready:
            raise SystemFailure(f"No Ray worker could start: {reports[0]}\nEvery node needs this version of trueup.")
        yield ready
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_REACH_SECONDS):
                await asyncio.gather(*(worker.actor.close.remote() for worker in ready), return_exceptions=True)
    finally:
        for worker in workers:
            ray.kill(worker.actor)


def _places(nodes: list[dict[str, Any]], count: int | None) -> list[dict[str, Any]]:
    """Choose a node for each worker in rotation, as far as the CPUs allow. A browser uses about two."""
    cpus = [(one, int(one["Resources"].get("CPU", 0))) for one in nodes if one["Alive"]]
    slots = [one for turn in range(max((n for _, n in cpus), default=0)) for one, n in cpus if n > turn]
    if not slots:
        raise SystemFailure("The Ray cluster has no node with a CPU. Add one, and run the same command.")
    usual = sum(max(1, n // _CPUS_A_WORKER) for _, n in cpus if n)
    return slots[: count or usual]


async def _report(worker: RemoteWorker) -> node.NodeReport | str:
    from ray.exceptions import RayError

    try:
        async with asyncio.timeout(_START_SECONDS):
            report: node.NodeReport = await worker.actor.report.remote()
            return report
    except TimeoutError:
        return f"it had no free CPU for {_START_SECONDS} s."
    except RayError as error:
        return (str(error).strip().splitlines() or ["it died."])[-1]


def _check_node(cluster: Cluster, name: str, report: node.NodeReport) -> None:
    manifest = cluster.manifest
    if report.refusal:
        raise InputError(f"On the node {name}: {report.refusal}")
    found = [f"the contract's {one}" for one in changes(manifest.environment, report.environment)]
    here = {f"{id}'s version": one.identity["version"] for id, one in cluster.travelling.items()}
    here |= {"trueup": manifest.version, "the judge": manifest.judge and manifest.judge.snapshot}
    here |= {"the judge's admission": manifest.judge and manifest.judge.admitted}
    here |= {f"{id}'s sandbox": one.sandbox for id, one in cluster.travelling.items()}
    if found := found + changes(here, report.facts):
        raise InputError(
            f"The node {name} would not give the same scores as this machine: {first_few(found)} there.\n"
            "Give it the same system, browser and trueup, or take it out of the cluster."
        )


def _check_reach(address: str) -> None:
    """Fail at once if the cluster cannot be reached. Ray itself would keep trying for many minutes."""
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        if not (parts.hostname and parts.port) or parts.scheme not in ("", "ray"):
            raise ValueError(address)
        socket.create_connection((parts.hostname, parts.port), _REACH_SECONDS).close()
    except ValueError:
        raise InputError(
            f"--ray takes a running cluster: HOST:PORT, ray://HOST:PORT or auto, not {address!r}."
        ) from None
    except OSError as error:
        raise SystemFailure(
            f"No Ray cluster answers at {address}: {error.strerror or error}. Start it first."
        ) from None
