"""A task's route, on a site that answers every path with its home page."""

from support.model_server import ModelServer, agrees
from support.tasks import scores, write, write_task

from trueup import grade

ITEMS = """
    items:
      - {id: looks, route: /pricing, checks: [blank-page]}
      - {id: works, route: /pricing, journey: [expect: {role: heading}]}
      - {id: judged, route: /pricing, judge: {operate: It has a heading.}}
      - {id: login, route: /account, journey: [click: {text: Log in}, expect: {text: At /account}]}
      - {id: first, route: /inbox, checks: [blank-page]}
"""
SITE = """<!doctype html><html lang="en"><title>Shop</title><body style="background: #dbeafe"><h1 id="h">Home</h1>
<p>Spades, rakes and hoes that last for years, sent to your door on the day that you ask for them.</p>
<button onclick="h.textContent = `At ${location.pathname}`">Log in</button><script>%s</script>"""
ROUTER = "if (location.pathname === '/pricing') h.textContent = 'Pricing'"


def graded(folder, script, items):
    task = write_task(folder / "task", ITEMS, {"solution/index.html": SITE % ROUTER})
    with ModelServer(agrees) as model:
        return grade(task, write(folder / "answer", {"index.html": SITE % script}), items=items, judge=model.name)


def test_a_route_that_only_gets_the_home_page_fails_checks_journeys_and_judges(tmp_path):
    items = graded(tmp_path, "", ["looks", "works", "judged"]).items[:3]
    assert [item.score for item in items] == [0, 0, 0]
    assert all(item.findings[0].message.startswith("there is no page at /pricing") for item in items)


def test_a_routers_route_passes_and_so_does_one_behind_a_login(tmp_path):
    found = scores(graded(tmp_path, ROUTER, ["looks", "login"]))
    assert (found["looks"], found["login"]) == (1, 1)


def test_the_route_that_the_home_page_leads_to_passes(tmp_path):
    assert scores(graded(tmp_path, "history.replaceState(null, '', '/inbox')", ["first"]))["first"] == 1
