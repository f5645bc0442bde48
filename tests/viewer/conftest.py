import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from support.viewer_site import Tab, make_run

from trueup.browser.discovery import find_browser
from trueup.viewer.site.export import export_site
from trueup.viewer.site.server import serving

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def real_run(tmp_path_factory):
    return make_run(tmp_path_factory.mktemp("viewer"))


@pytest.fixture
def own_run(real_run, tmp_path):
    return shutil.copytree(real_run, tmp_path / "copy")


@pytest.fixture(scope="session")
def exported(real_run, tmp_path_factory):
    return export_site([real_run], tmp_path_factory.mktemp("hosted") / "results" / "site").parent


@pytest.fixture(scope="module")
def browser():
    """A browser as a person has it: nothing is routed or blocked, but that it knows no host's name."""
    flags = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=flags)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def tab(real_run, browser, tmp_path_factory):
    run = shutil.copytree(real_run, tmp_path_factory.mktemp("viewed") / "run")
    with serving([run], port=0) as address:
        tab = Tab(browser.new_page(viewport={"width": 1100, "height": 640}), run)
        tab.page.on("pageerror", lambda error: tab.problems.append(error.message))
        tab.page.on("console", lambda line: line.type == "error" and tab.problems.append(line.text))
        tab.page.goto(address)
        yield tab
        tab.page.close()
