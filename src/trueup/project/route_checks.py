"""`check`: audit every route of a project, and compare those that have designs."""

import contextlib
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from trueup.api.audit import audited, chosen_checks
from trueup.api.browser_options import Browsing, Location
from trueup.api.compare import compare
from trueup.audits.baseline import Baseline, write_baseline
from trueup.audits.page_audit import plan_for
from trueup.browser.loop import run
from trueup.browser.source import is_url
from trueup.core.errors import InputError
from trueup.core.geometry import Viewport
from trueup.project.results import DesignMatch, ProjectResult, RouteResult
from trueup.project.server import serving
from trueup.project.settings import NAME, ProjectFile, Route, read_project
from trueup.project.static_site import static_site
from trueup.project.unknown_routes import unknown_route
from trueup.storage.files import read_text
from trueup.storage.outputs import claim_folder


def check_project(
    file: Location = NAME,
    *,
    baseline: Location | None = None,
    update_baseline: bool = False,
    out: Location | None = None,
    force: bool = False,
    progress: Callable[[str], None] = lambda _: None,
) -> ProjectResult:
    """`file` is a `trueup.toml`, or its folder. Paths in it are relative to that folder."""
    path = Path(file) / NAME if Path(file).is_dir() else Path(file)
    project, folder = read_project(path), path.parent
    routes = project.settled_routes()
    _vet(path, routes)
    stored = Path(baseline) if baseline else folder / project.baseline if project.baseline else None
    if update_baseline and stored is None:
        raise InputError(f"--update-baseline needs a file to write. Add --baseline FILE, or set baseline in {path}.")
    is_new = stored is not None and update_baseline and not (stored.exists() and stored.stat().st_size)
    known = Baseline.read(stored) if stored and not is_new else None
    reports = claim_folder(Path(out), "check", force=force) if out else None

    results = []
    with contextlib.ExitStack() as stack:
        origin = _origin(project, folder, stack, progress)
        for number, route in enumerate(routes, 1):
            progress(f"Checking {route.title}")
            slug = re.sub(r"\W+", "-", route.title, flags=re.ASCII).strip("-")[:60] or "home"
            result = _check_route(route, folder, origin, reports and reports / f"{number}-{slug}", force)
            results.append(result)
    if stored and update_baseline and not ProjectResult(tuple(results)).errors:
        write_baseline(stored, {result.name: result.audit.findings for result in results})
        progress(f"Wrote the baseline {stored}")
        known = Baseline.read(stored)
    return ProjectResult(tuple(_less(known, result) if known else result for result in results))


def _vet(path: Path, routes: Sequence[Route]) -> None:
    """Refuse a mistake in the last route before the server starts for the first."""
    for route in routes:
        try:
            plan_for(chosen_checks(route.only, route.skip), route.checks)
            for viewport in route.viewports:
                Viewport.parse(viewport)
            for name in (*route.design, route.brief, route.steps):
                if name and not is_url(name) and not (path.parent / name).exists():
                    raise InputError(f"{path.parent / name} does not exist. Check the path.")
        except InputError as error:
            raise InputError(f"{path}, route {route.title}: {error}") from None


def _origin(project: ProjectFile, folder: Path, stack: contextlib.ExitStack, progress: Callable[[str], None]) -> str:
    if project.server is None:
        return stack.enter_context(static_site(folder / (project.root or ".")))
    if not stack.enter_context(serving(project.server, folder)) and project.server.command:
        progress(f"Using the server that is already running at {project.server.url}")
    return project.server.url


def _check_route(route: Route, folder: Path, origin: str, out: Path | None, force: bool) -> RouteResult:
    page = route.path if is_url(route.path) else f"{origin.rstrip('/')}/{route.path.removeprefix('./').lstrip('/')}"
    browsing = Browsing(
        allow_hosts=route.allow_hosts,
        headers={name: _expanded(value) for name, value in route.headers.items()},
        storage_state=route.storage_state and folder / route.storage_state,
        clock=route.clock,
        dark=route.dark,
        wait_for=route.wait_for,
        steps=route.steps and folder / route.steps,
    )
    audit = run(
        audited(
            page,
            {
                "viewports": route.viewports,
                "only": route.only,
                "skip": route.skip,
                "brief": route.brief and read_text(folder / route.brief),
                "sections": route.sections,
                "options": route.checks,
                "sweep": route.sweep,
                "browsing": browsing,
                "out": out and out / "audit",
                "force": force,
            },
        )
    )
    is_reported = any(finding.check == "http-error" for finding in audit.findings)
    if not is_reported and not is_url(route.path) and (unknown := run(unknown_route(page, origin, browsing))):
        audit = replace(audit, findings=(unknown, *audit.findings))
    matches = []
    for number, design in enumerate(route.design, 1):
        comparison = compare(
            design if is_url(design) else folder / design,
            page,
            scale=route.scale,
            frames=route.frame,
            selector=route.selector,
            ignore=route.ignore,
            browsing=browsing,
            out=out and out / f"design-{number}",
            force=force,
        )
        matches.append(DesignMatch(design, comparison, route.min))
    return RouteResult(route.title, audit, tuple(matches))


def _expanded(value: str) -> str:
    """A header's `${NAME}` comes from the environment, so that a token stays out of the file."""

    def look_up(match: re.Match[str]) -> str:
        if match[1] not in os.environ:
            raise InputError(f"A header needs the environment variable {match[1]}, which is not set.")
        return os.environ[match[1]]

    return re.sub(r"\$\{(\w+)\}", look_up, value)


def _less(baseline: Baseline, result: RouteResult) -> RouteResult:
    new, known = baseline.split(result.audit.findings, result.name)
    return replace(result, audit=replace(result.audit, findings=tuple(new), known=tuple(known)))
