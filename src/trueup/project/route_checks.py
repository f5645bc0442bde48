"""`check`: audit every route of a project, and compare each with its design or its approved look."""

import contextlib
import os
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from trueup.api.audit import chosen_checks, run_audit
from trueup.api.browser_options import Browsing, Location, setup_for
from trueup.api.compare import compare
from trueup.api.page_capture import PageCapturer
from trueup.audits.baseline import Baseline, write_baseline
from trueup.audits.page_audit import plan_for
from trueup.browser.loop import run
from trueup.browser.source import PageSource, is_url
from trueup.browser.unknown_routes import visit_route
from trueup.core.errors import InputError, nearest
from trueup.core.geometry import DESKTOP, MOBILE, Viewport
from trueup.project.reference_checks import approve_references, check_references, refused
from trueup.project.references import Reference, slug
from trueup.project.results import DesignMatch, ProjectResult, RouteResult
from trueup.project.server import serving
from trueup.project.settings import NAME, ProjectFile, Route, read_project
from trueup.project.static_site import static_site
from trueup.project.storybook import StoryRoute, story_routes
from trueup.storage.files import read_text
from trueup.storage.outputs import claim_folder


def check_project(
    file: Location = NAME,
    *,
    baseline: Location | None = None,
    update_baseline: bool = False,
    approve: Sequence[str] | None = None,
    out: Location | None = None,
    force: bool = False,
    progress: Callable[[str], None] = lambda _: None,
) -> ProjectResult:
    """`file` is a `trueup.toml`, or its folder, or a built Storybook's `index.json`.

    With `approve`, the routes that it names are checked and their look is stored. If it is empty, all are.
    """
    path = Path(file) / NAME if Path(file).is_dir() else Path(file)
    if path.suffix == ".json":
        # Each build replaces the Storybook's folder, so references are kept in the current one.
        project, folder = ProjectFile.model_validate({"storybook": str(path)}), Path()
    else:
        project, folder = read_project(path), path.parent
    book = project.storybook
    stories = story_routes(folder / book.index, book, project.skip) if book else []
    routes = [project.settled(route) for route in (*project.routes, *stories)]
    _vet(path, routes)
    if approve:
        if update_baseline:
            raise InputError("--update-baseline needs every route. Run it apart from --approve ROUTE.")
        routes = _named(path, routes, approve)
    elif approve is not None and all(route.design for route in routes):
        raise InputError(f"Every route of {path} has a design, so there is nothing to approve.")
    stored = Path(baseline) if baseline else folder / project.baseline if project.baseline else None
    if update_baseline and stored is None:
        raise InputError(f"--update-baseline needs a file to write. Add --baseline FILE, or set baseline in {path}.")
    is_new = stored is not None and update_baseline and not (stored.exists() and stored.stat().st_size)
    known = Baseline.read(stored) if stored and not is_new else None
    reports = claim_folder(Path(out), "check", force=force) if out else None

    results = []
    with contextlib.ExitStack() as stack:
        origins: dict[bool, str] = {}
        if not all(isinstance(route, StoryRoute) for route in routes):
            origins[False] = _origin(project, folder, stack, progress)
        if book:
            origins[True] = stack.enter_context(static_site((folder / book.index).parent))
        for number, route in enumerate(routes, 1):
            progress(f"Checking {route.title}")
            origin, own = origins[isinstance(route, StoryRoute)], reports and reports / f"{number}-{slug(route.title)}"
            references = folder / project.references
            results.append(_check_route(route, folder, origin, references, approve is not None, own, force))
    if stored and update_baseline and not ProjectResult(tuple(results)).errors:
        write_baseline(
            stored,
            {result.name: result.audit.findings for result in results},
            {(result.name, match.design): match.severe for result in results for match in result.matches},
        )
        progress(f"Wrote the baseline {stored}")
        known = Baseline.read(stored)
    return ProjectResult(tuple(_less(known, result) if known else result for result in results))


def _vet(path: Path, routes: Sequence[Route]) -> None:
    """Refuse a mistake in the last route before the server starts for the first."""
    for title, count in Counter(route.title for route in routes).items():
        if count > 1:
            raise InputError(f"{path} has the route {title} twice. Give each a name of its own.")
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


def _named(path: Path, routes: Sequence[Route], names: Sequence[str]) -> list[Route]:
    by_title = {route.title: route for route in routes}
    for name in names:
        if name not in by_title:
            raise InputError(f"{path} has no route {name}. {nearest(name, by_title)}")
        if by_title[name].design:
            raise InputError(f"The route {name} has a design, which is its reference. Accept findings in a baseline.")
    return [route for route in routes if route.title in names]


def _origin(project: ProjectFile, folder: Path, stack: contextlib.ExitStack, progress: Callable[[str], None]) -> str:
    if project.server is None:
        return stack.enter_context(static_site(folder / (project.root or ".")))
    if not stack.enter_context(serving(project.server, folder)) and project.server.command:
        progress(f"Using the server that is already running at {project.server.url}")
    return project.server.url


def _check_route(
    route: Route, folder: Path, origin: str, references: Path, approve: bool, out: Path | None, force: bool
) -> RouteResult:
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
        run_audit(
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
    may_be_unknown = not (is_reported or is_url(route.path) or isinstance(route, StoryRoute))
    setup = setup_for(browsing, DESKTOP)
    unknown = run(visit_route(PageSource.locate(page), origin, setup)) if may_be_unknown else None
    if unknown:
        audit = replace(audit, findings=(unknown, *audit.findings))
    if not route.design:
        viewports = Viewport.parse_all(route.viewports) or [DESKTOP, MOBILE]
        own = [Reference(references, route.title, viewport) for viewport in viewports]
        capturer = PageCapturer(browsing, route.selector, route.ignore)
        if not approve:
            reference = run(check_references(own, page, capturer, out and out / "reference", force))
        else:
            reference = refused(unknown) if unknown else run(approve_references(own, page, capturer))
        return RouteResult(route.title, audit, (), reference)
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
    matches = tuple(
        replace(match, known=tuple(baseline.accepted(match.severe, result.name, match.design)))
        for match in result.matches
    )
    return replace(result, audit=replace(result.audit, findings=tuple(new), known=tuple(known)), matches=matches)
