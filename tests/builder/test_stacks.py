"""React and Tailwind, written from one tree of elements that has every kind of control."""

import itertools
import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from support.building import PHONE, WIDE, seen, soup_of, use

from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import PageSource, Setup
from trueup.builder.emit.site import Site
from trueup.builder.folder import write_site
from trueup.builder.loop import make_site
from trueup.builder.markup import Page, Tag
from trueup.builder.stacks import STACKS, build_project
from trueup.sandbox.dependencies import DependencySet, install
from trueup.sandbox.project import Project
from trueup.sandbox.safe_copy import files_in

HOSTILE = 'Fish & <b>{chips}</b> &amp; "peas", it\'s $0 `${x}` \\ \u00a0 // 海の幸 '
INSET = "max(16px, 50% - 556px)"
needs_node = pytest.mark.skipif(not shutil.which("npm"), reason="needs Node.js")


def tag(name, /, *children, role="", style=None, when=None, **attributes):
    said = {key.rstrip("_").replace("_", "-"): value for key, value in attributes.items()}
    layout = {"display": "grid"} if name in ("main", "nav", "form", "div") else {}
    return Tag(name, role, layout | (style or {}), list(children), said, when or {})


def button(label, **attributes):
    return tag("button", label, **{"type": "button"} | attributes)


def aria(element, role):
    element.attributes["role"] = role
    return element


def header():
    links = [
        tag("a", name, role="link", href=href) for name, href in (("Home", "#"), ("About", "about.html"), ("Fees", "#"))
    ]
    folded = {"phone": {"display": "none"}, "phone:open": {"display": "block"}}
    opener = button("Menu", role="menu-button", aria_expanded="false", aria_controls="menu", data_menu="")
    band = {"background-color": "var(--color-primary)", "padding-left": INSET, "padding-right": INSET}
    return tag("header", opener, tag("nav", *links, role="nav", when=folded, id="menu"), role="header", style=band)


def card(name, price, features, padding):
    prices = (
        tag("span", f"${price}", data_unless="yearly"),
        "",
        tag("span", f"${price}0", data_when="yearly", hidden=""),
    )
    return tag(
        "article",
        tag("h3", name, role="heading", style={"font-size": "var(--text-lg)"}),
        tag("p", *prices, role="price"),
        tag("ul", *(tag("li", feature, role="item") for feature in features), role="list"),
        role="card",
        style={"padding-top": padding, "max-width": "331px", "border-radius": "var(--radius-sm)", "rotate": "1deg"},
    )


def table():
    heads = [tag("th", button(name, role="sort"), "", scope="col") for name in ("Port", "Fee")]
    rows = [
        tag("tr", tag("td", port), tag("td", fee), style={"background-color": "#eeeeee"} if at % 2 else {})
        for at, (port, fee) in enumerate([("Oban", "$9"), ("Wick", tag("p", "$140")), ("Ayr", "$11")])
    ]
    return tag("table", tag("thead", tag("tr", *heads)), tag("tbody", *rows), data_sortable="")


def site():
    questions = [
        part
        for id, is_open in (("why", True), ("how", False), ("when", False))
        for part in (
            button(f"{id}?", role="question", aria_expanded=str(is_open).lower(), aria_controls=id),
            tag("p", f"Answer to {id}", role="answer", id=id, **({} if is_open else {"hidden": ""})),
        )
    ]
    tabs = [
        aria(button(name, role="tab", aria_selected=str(not state).lower(), **state), "tab")
        for name, state in (("Sea", {}), ("Lake", {"data_state": "lake"}), ("River", {"data_state": "river"}))
    ]
    form = tag(
        "form",
        tag("input", type="email", name="e-mail", aria_label="Email", value="a@b.example", required=""),
        tag("input", type="checkbox", name="news", aria_label="News", checked=""),
        *(tag("input", type="radio", name="boat", value=one, aria_label=one) for one in ("Sail", "Motor", "Oar")),
        tag("textarea", "Ahoy", name="note", aria_label="Note", rows="2"),
        button("Join", type="submit"),
    )
    main = tag(
        "main",
        tag("h1", HOSTILE * 2, tag("a", "more", href="#", title=HOSTILE), ".", tag("br"), "End", role="title"),
        aria(button("Yearly", role="switch", aria_checked="false", data_state="yearly"), "switch"),
        aria(button("Alerts", role="switch", aria_checked="true"), "switch"),
        card("Small", 5, ["Water"], "8px"),
        card(HOSTILE, 7, ["Water", "Power"], "16px"),
        card("Large", 9, ["Water", "Power", "Power"], "24px"),
        aria(tag("div", *tabs, role="tabs"), "tablist"),
        tag("p", "Salt", data_unless="lake river"),
        tag("p", "Still", data_when="lake", hidden=""),
        tag("p", "Running", data_when="river", hidden=""),
        *questions,
        button("Sign in", data_opens="sign-in"),
        tag("dialog", tag("h2", "Welcome"), button("Close", data_closes=""), role="dialog", id="sign-in"),
        table(),
        form,
        role="main",
    )
    look = {"font-family": "Arimo", "font-size": "16px", "line-height": "1.5", "background-color": "#ffffff"}
    bodies = {"index": main, "about": tag("main", tag("h1", "About us"), button("Back", data_back=""))}
    pages = [
        Page(name, HOSTILE * 2, "en", tag("body", header(), one, role="page", style=look))
        for name, one in bodies.items()
    ]
    tokens = {"--color-primary": "#0f766e", "--text-lg": "1.25rem", "--radius-sm": "7px"}
    return Site(pages, {"phone": "(max-width: 900px)"}, {}, [], tokens)


async def use_each_control(page):
    """What the page shows at first, and after each step."""

    async def look():
        tree = (await page.locator("body").aria_snapshot()).replace("about.html", "/about")  # A route, in React.
        looks.append((tree, await page.locator("tr").evaluate_all(fills)))

    looks, fills = [], "rows => rows.map(row => getComputedStyle(row).backgroundColor)"
    await look()
    for name in ("Yearly", "Alerts", "why?", "how?", "Fee", "Fee", "Sign in", "Close", "Menu", "River"):
        await page.locator("button", has_text=name).click()
        await look()
    for key in ("ArrowRight", "Escape"):
        await page.keyboard.press(key)
        await look()
    await page.get_by_label("Email").fill("skipper@sea.example")
    for name in ("News", "Motor"):
        await page.get_by_label(name).dispatch_event("click")
    await page.get_by_text("Join").click()
    await look()
    return looks


def texts_of(stack):
    return {name: data.decode() for name, data in STACKS[stack].emit(site()).items()}


def test_tailwind_keeps_to_its_own_scale_and_names_the_rest_in_the_theme():
    files = texts_of("tailwind")
    soup = soup_of(files)
    assert soup.h3["class"] == ["text-xl", "leading-normal"]
    assert {"max-w-card", "pt-2", "rounded-md", "rotate-of-card"} == set(soup.article["class"])
    assert {"mx-auto", "max-w-6xl", "px-4"} < set(soup.header.div["class"]) and soup.header["class"] == ["bg-primary"]
    assert re.search(
        r"@theme static \{[^}]*--color-primary: #0f766e;[^}]*--container-card: 20.6875rem", files["tailwind.css"]
    )
    assert "--text-lg" not in files["tailwind.css"]


def test_react_has_typed_components_that_pages_share_and_maps_repeats_from_data():
    files = texts_of("react")
    home = files["src/HomePage.tsx"]
    assert "<Header />" in home and "<Header />" in files["src/AboutPage.tsx"]
    assert home.count("<PlanCard ") == 1 and 'items: ["Water", "Power"]' in home
    assert '<Route path="/about" element={<AboutPage />} />' in files["src/App.tsx"]
    assert "  title: string;\n" in files["src/components/PlanCard.tsx"]
    assert not [name for name, text in files.items() if re.search(r"querySelector|data-(state|when|opens)", text)]


@pytest.mark.parametrize("has_node", [pytest.param(True, marks=[needs_node, pytest.mark.slow]), False])
def test_the_build_is_what_is_measured_or_else_the_result_says_why_not(has_node, tmp_path, monkeypatch):
    design = seen("<h1 style='padding:40px'>Find a berth</h1>")
    if not has_node:
        monkeypatch.setenv("PATH", str(tmp_path))
    made = run(make_site([design], stack="react-tailwind", rounds=0, build=True))
    is_built = any(one.attributes.get("id") == "root" for one in made.proofs[0].capture.elements)
    assert made.score > 0.9 and is_built == has_node
    assert made.unbuilt.startswith("Node.js is not installed") != has_node


@needs_node
@pytest.mark.slow
@pytest.mark.parametrize("stack", ["react", "react-tailwind"])
def test_a_project_is_clean_and_its_build_looks_and_works_like_the_plain_page(stack, tmp_path):
    root = tmp_path / "site"
    write_site(root, STACKS[stack].emit(site()))
    sets = DependencySet.find("vite-react", root), DependencySet.find("linters", Path(__file__).parent)
    package = json.loads((root / "package.json").read_text())
    pinned = {name: version for one in sets for name, version in json.loads(one.manifest)["dependencies"].items()}
    assert (package["dependencies"] | package["devDependencies"]).items() <= pinned.items()
    for tools, command in zip(sets, ("tsc", package["scripts"]["lint"]), strict=True):
        done = run(Project(root, modules=install(tools)).run(command, seconds=300))
        assert done.status == 0, done.log
    run(build_project(root, tmp_path / "dist"))
    built = {name: file.read_bytes() for name, file in files_in(tmp_path / "dist")}
    plain = STACKS[stack].preview(site())
    assert np.array_equal(
        *(run(capture_page(PageSource.in_memory(one), Setup(WIDE))).scene.picture for one in (built, plain))
    )

    looks = use(built, use_each_control, PHONE)
    assert looks == use(plain, use_each_control, PHONE)
    assert all(before != after for before, after in itertools.pairwise(looks))
