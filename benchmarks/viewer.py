"""How quickly the viewer opens and filters a large run, and what `trueup audit` finds in its pages."""

import argparse
import json
import random
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, CDPSession, sync_playwright

from trueup.api.audit import audit
from trueup.api.browser_options import Browsing
from trueup.browser.discovery import find_browser
from trueup.core.finding import Severity
from trueup.runs.records import Key
from trueup.runs.store import RUN_FILE, TRIAL_FILE, load_run
from trueup.storage.files import write_whole
from trueup.viewer.site.server import serving

AGENTS, REPEATS, LOADS = 10, 5, 5
FIRST_SCREENS = {"leaderboard": "a.standing", "gallery": ".trial-card", "matrix": ".cell"}
WHEN_PAINTED = """(selector) => new Promise((done) => {
    const look = () => document.querySelector(selector)
        ? requestAnimationFrame(() => setTimeout(() => done(performance.now())))
        : setTimeout(look, 2);
    look();
})"""
TYPE = """async (texts) => {
    const search = document.querySelector("input[type=search]"), times = [];
    for (const text of texts) {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        search.value = text;
        search.dispatchEvent(new Event("input"));
        document.body.getBoundingClientRect();
        times.push(performance.now() - start);
    }
    return times;
}"""


def enlarge(sample: Path, folder: Path, trials: int) -> None:
    """A run of this many trials, each a copy of one of the sample's with another name and score."""
    run, chance = load_run(sample), random.Random(1)
    count = max(1, trials // (AGENTS * REPEATS))
    models = [run.manifest.tasks[n % len(run.manifest.tasks)] for n in range(count)]
    tasks = {f"{task.id}-{n}": task for n, task in enumerate(models)}
    agents = [run.manifest.agents[0].model_copy(update={"name": f"agent-{n}"}) for n in range(AGENTS)]
    entries = [task.model_copy(update={"id": name}) for name, task in tasks.items()]
    manifest = run.manifest.model_copy(update={"tasks": tuple(entries), "agents": tuple(agents), "repeats": REPEATS})
    write_whole(folder / RUN_FILE, manifest.text())
    for picture in (sample / "pictures").iterdir():
        write_whole(folder / "pictures" / picture.name, picture.read_bytes())
    for name, task in tasks.items():
        like = max((trial for trial in run.trials if trial.task == task.id), key=lambda trial: len(trial.pictures))
        for key in (Key(agent.name, name, n + 1) for agent in agents for n in range(REPEATS)):
            trial = like.model_copy(update={**key._asdict(), "score": chance.random()})
            write_whole(folder / key.folder / TRIAL_FILE, trial.text())


def page_cpu(session: CDPSession) -> float:
    """Milliseconds of the page's own thread so far, which other load on the machine changes little."""
    metrics = session.send("Performance.getMetrics")["metrics"]
    return next(one["value"] for one in metrics if one["name"] == "TaskDuration") * 1000


def time_pages(browser: Browser, address: str) -> None:
    for name, selector in FIRST_SCREENS.items():
        walls, cpus = [], []
        for _ in range(LOADS):
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            session = page.context.new_cdp_session(page)
            session.send("Performance.enable", {"timeDomain": "threadTicks"})
            page.goto(f"{address}#/{name}", wait_until="commit")
            walls.append(page.evaluate(WHEN_PAINTED, selector))
            cpus.append(page_cpu(session))
            if name != "leaderboard" and len(walls) == LOADS:
                typed = page.evaluate(TYPE, [text[:n] for text in ("pricing-3", "themes-17") for n in range(10)])
                each = (page_cpu(session) - cpus[-1]) / len(typed)
                figures = f"median {median(typed):.0f} ms, worst {max(typed):.0f} ms ({each:.0f} ms of page CPU)"
                print(f"  {name}: a key in the search box, {figures}")
            page.close()
        print(f"  {name}: first screen, no cache, median {median(walls):.0f} ms ({median(cpus):.0f} ms of page CPU)")


def audit_pages(sample: Path) -> int:
    """Every page and mode, in both themes and at both viewports."""
    run = load_run(sample)
    worst = min((trial for trial in run.trials if trial.pictures), key=lambda trial: trial.score or 0)
    trial = f"trial?task={worst.task}&agent={worst.agent}"
    modes = [f"{trial}&mode={mode}" for mode in ("live", "screenshots", "difference&tab=task", "code&tab=transcript")]
    severe = 0
    with serving([sample], port=0) as address:
        for place in ("leaderboard", "gallery", "matrix", "vote", *modes):
            for dark in (False, True):
                browsing = Browsing(dark=dark, wait_for="main:not(:has([aria-busy])) h1")
                result = audit(f"{address}#/{place}", browsing=browsing)
                found = [one for one in result.findings if one.severity is not Severity.MINOR]
                severe += len(found)
                print(f"{place}, {'dark' if dark else 'light'}: {len(found)} severe of {len(result.findings)}")
                for one in result.findings:
                    print(f"    {one.severity.value} {one.check} {one.selector or ''} {json.dumps(one.message)}")
    return severe


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="A real run, to enlarge or to audit.")
    parser.add_argument("--trials", type=int, default=5000)
    parser.add_argument("--audit", action="store_true", help="Audit the pages, in place of timing them.")
    arguments = parser.parse_args()
    if arguments.audit:
        raise SystemExit(bool(audit_pages(arguments.run)))
    with tempfile.TemporaryDirectory() as name:
        enlarge(arguments.run, Path(name), arguments.trials)
        wall, cpu = time.perf_counter(), time.process_time()
        with serving([Path(name)], port=0) as address:
            wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
            print(f"{load_run(name).planned:,} trials: read and ranked in {wall:.2f} s ({cpu:.2f} CPU s), once")
            with sync_playwright() as playwright:
                time_pages(playwright.chromium.launch(executable_path=find_browser()), address)


if __name__ == "__main__":
    main()
