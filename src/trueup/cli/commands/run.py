"""`trueup run`."""

from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option

from trueup.cli import options
from trueup.cli.output import print_json, progress
from trueup.core.errors import InputError, SystemFailure

if TYPE_CHECKING:
    from trueup.agents.config import AgentConfig
    from trueup.runs.scheduler import Tally
    from trueup.runs.store import StoredRun

_EXPORTS = (".csv", ".json", ".parquet", ".zip")
_INTERRUPTED = 130


def _many(flag: str, value: str, help: str) -> Any:
    return Option(flag, metavar=value, help=f"{help} May repeat.")


Texts = list[str] | None


def register(app: typer.Typer) -> None:
    app.command()(run)


def run(
    suite: Annotated[str, typer.Argument(metavar="SUITE", help="A suite or task, a run's folder, or a bundle.")],
    agents: Annotated[
        Texts,
        _many(
            "--agent",
            "NAME",
            "solution, noop, build, model:PROVIDER:MODEL, a preset such as codex:MODEL, or a configuration's file.",
        ),
    ] = None,
    commands: Annotated[Texts, _many("--command", "CMD", "A shell line to run in each workspace.")] = None,
    submissions: Annotated[Texts, _many("--submissions", "DIR", "Pages that were made elsewhere.")] = None,
    names: Annotated[Texts, _many("--name", "NAME", "The name of a --command, or else of --submissions.")] = None,
    out: Annotated[Path | None, Option("--out", metavar="DIR", help="The run's folder. It resumes there.")] = None,
    repeats: Annotated[
        int | None, Option("--repeats", metavar="N", min=1, max=10_000, help="Trials of each task for each agent.")
    ] = None,
    tasks: Annotated[Texts, _many("--task", "PATTERN", "Only these tasks, such as t01 or '*-chart'.")] = None,
    tags: Annotated[Texts, _many("--tag", "TAG", "Only tasks with this tag.")] = None,
    quick: Annotated[bool, Option("--quick", help="Five varied tasks, once each.")] = False,
    plan: Annotated[bool, Option("--plan", help="Show what would be run, and stop.")] = False,
    workers: Annotated[int | None, Option("--workers", metavar="N", min=1, max=1024, help="Trials at once.")] = None,
    timeout: Annotated[
        float | None, Option("--timeout", metavar="SECONDS", help="For one attempt. 1800 unless given.")
    ] = None,
    retries: Annotated[
        int, Option("--retries", metavar="N", min=0, max=20, help="Further tries after a fault not the agent's.")
    ] = 2,
    env: Annotated[Texts, _many("--env", "NAME[=VALUE]", "Grant agent programs this variable.")] = None,
    credentials: Annotated[Texts, _many("--credential", "FILE", "Grant them this credential file.")] = None,
    login: Annotated[bool, Option("--login", help="Give presets your saved login, in the place of a key.")] = False,
    hosts: Annotated[Texts, _many("--allow-host", "HOST[:PORT]", "Let them reach this host.")] = None,
    read: Annotated[Texts, _many("--read", "PATH", "Let them read this file or folder.")] = None,
    look: Annotated[
        bool, Option("--look", help="Give them a browser, and trueup's compare, audit and inspect.")
    ] = False,
    no_sandbox: options.NoSandbox = False,
    judge: options.JudgeName = None,
    max_cost: Annotated[
        float | None, Option("--max-cost", metavar="USD", min=0, help="The most that the judge may spend.")
    ] = None,
    pairwise: Annotated[bool, Option("--pairwise", help="Have the judge compare the agents' pages.")] = False,
    regrade: Annotated[bool, Option("--regrade", help="Render and grade all stored pages again, here.")] = False,
    ray: Annotated[str | None, Option("--ray", metavar="ADDRESS", help="Work on this Ray cluster.")] = None,
    exports: Annotated[
        list[Path] | None, _many("--export", "FILE", "Write a .csv, .json or .parquet table, or a .zip bundle.")
    ] = None,
    force: options.Force = False,
    as_json: options.Json = False,
    limits: options.Limits = None,
) -> None:
    """Take agents through a suite, and rank them."""
    from trueup.cli.run_output import ProgressPrinter, print_summary
    from trueup.runs.runner import RunRequest, perform
    from trueup.runs.summary import summary
    from trueup.storage.outputs import check_file, record_file

    exported = out or Path(suite)
    _check_exports(exports or [], exported, force)
    grants = {"env": env, "credentials": credentials, "hosts": hosts, "read": read}
    configs = _configs(agents or [], commands or [], submissions or [], names or [], timeout, grants, login, look)
    request = RunRequest(
        source=suite,
        out=out,
        agents=configs,
        tasks=tasks or (),
        tags=tags or (),
        quick=quick,
        repeats=repeats,
        workers=workers,
        retries=retries,
        judge=judge,
        max_cost=max_cost,
        regrade=regrade,
        pairwise=pairwise,
        only_plan=plan,
        ray=ray,
        no_sandbox=no_sandbox,
        force=force,
    )
    try:
        with (
            options.limits_from(limits),
            ProgressPrinter(is_result=plan and not as_json) as watcher,
            perform(request, watcher) as result,
        ):
            watcher.done(result.tally)
            found = summary(result.run) if result.run else {"format": 1}
            if as_json:
                print_json({**found, "plan": result.plan and result.plan.to_json()})
            elif result.run:
                print_summary(found)
            for path in exports or ():
                if result.run:
                    check_file(path, exported, force=force)
                    _export(result.run, path)
                    record_file(path, exported)
    except KeyboardInterrupt:
        progress("Stopped. The same command goes on from here.")
        raise typer.Exit(_INTERRUPTED) from None
    _raise_errors(result.tally)


def _configs(
    agents: list[str],
    commands: list[str],
    submissions: list[str],
    names: list[str],
    timeout: float | None,
    grants: dict[str, Texts],
    login: bool,
    look: bool,
) -> "list[AgentConfig]":
    from trueup.agents.entrants import find_config, has_login, make_config, name_from, runs_program

    own = [
        *({"name": f"command-{n}" if n > 1 else "command", "command": line} for n, line in enumerate(commands, 1)),
        *(
            {"name": name_from(Path(one).resolve().name), "harness": "submissions", "folder": one}
            for one in submissions
        ),
    ]
    if len(names) > len(own):
        raise InputError("Each --name goes with a --command or --submissions. Name other agents in a configuration.")
    made = (make_config(**given | ({} if name is None else {"name": name})) for given, name in zip_longest(own, names))
    configs = [*map(find_config, agents), *made]
    if (look or any(grants.values())) and not any(map(runs_program, configs)):
        raise InputError(
            "--env, --credential, --allow-host, --read and --look are for a --command or a preset. Add one."
        )
    if login and not any(map(has_login, configs)):
        raise InputError("--login is for a preset that saves a login, such as claude-code or codex. Add one.")
    for key in ("credentials", "read"):
        grants[key] = [name if name.startswith("~") else str(Path(name).absolute()) for name in grants[key] or ()]

    def granted(config: "AgentConfig") -> "AgentConfig":
        more = {key: (*getattr(config, key), *(given or ())) for key, given in grants.items() if runs_program(config)}
        is_timed = timeout is not None and config.harness not in ("solution", "noop", "submissions")
        logged_in = {"login": True} if login and has_login(config) else {}
        looking = {"look": True} if look and runs_program(config) else {}
        return make_config(**dict(config) | more | logged_in | looking | ({"timeout": timeout} if is_timed else {}))

    return list(map(granted, configs))


def _check_exports(paths: list[Path], source: Path, force: bool) -> None:
    """Refuse unusable export paths before the run, which may take hours."""
    from trueup.core.extras import require
    from trueup.storage.outputs import check_file

    for path in paths:
        if path.suffix.lower() not in _EXPORTS or path.is_dir() or path.name == "run.json":
            raise InputError(
                f"{path} cannot be exported to. Name a file of its own that ends in {', '.join(_EXPORTS)}."
            )
        check_file(path, source, force=force)
        if path.suffix.lower() == ".parquet":
            require("parquet", "pyarrow", "Parquet")


def _export(run: "StoredRun", path: Path) -> None:
    from trueup.runs import exports
    from trueup.runs.bundle import write_bundle
    from trueup.storage.files import write_whole

    kind = path.suffix.lower()
    if kind == ".zip":
        progress(f"Bundle: {path} ({write_bundle(run, path)})")
        return
    write_whole(
        path,
        exports.as_parquet(run) if kind == ".parquet" else (exports.as_csv if kind == ".csv" else exports.as_json)(run),
    )
    progress(f"Table: {path}")


def _raise_errors(tally: "Tally") -> None:
    if tally.errors:
        waiting = f", and {tally.not_started:,} were not started" * bool(tally.not_started)
        raise SystemFailure(
            f"{tally.errors:,} ended in an error and have no score{waiting}. The first was {tally.first_error}\n"
            "Run the same command to try them again."
        )
