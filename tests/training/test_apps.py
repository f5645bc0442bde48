import shutil

import pytest
from support.cli import trueup

from trueup.authoring.generate import splits
from trueup.authoring.generate.app_rules import broken_rules
from trueup.authoring.generate.base_apps import SHIPPED, find_apps, load_app
from trueup.core.errors import InputError


def shop_with(folder, old, new):
    file = shutil.copytree(SHIPPED / "shop", folder / "shop") / "app.yaml"
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")
    return file.parent


def test_the_shipped_apps_keep_the_rules():
    assert {app.name: problems for app in find_apps(SHIPPED) if (problems := broken_rules(app.spec))} == {}


def test_a_look_changes_the_design_and_the_brief_and_no_behaviour():
    clay, gallery, _ = load_app(SHIPPED / "shop").looks()
    assert b"Oswald" in gallery.tree["src/index.css"] and b"Lora" not in gallery.tree["src/index.css"]
    assert b"rounded" in clay.tree["src/Basket.tsx"] and b"rounded" not in gallery.tree["src/Basket.tsx"]
    assert "gallery" in gallery.spec.brief and "gallery" not in clay.spec.brief
    assert (gallery.name, gallery.spec.journeys) == (clay.name, clay.spec.journeys)


def test_every_app_is_drawn_once_before_any_is_drawn_in_another_look():
    apps = find_apps(SHIPPED)
    order = splits.in_order(apps, 3)
    assert {app.name for app in order[: len(apps)]} == {app.name for app in apps}
    assert sorted(app.label for app in order) == sorted(one.label for app in apps for one in app.looks())


def test_the_cases_of_a_journey_are_one_item_and_each_starts_afresh():
    journey = load_app(SHIPPED / "shop").spec.journeys["sort"]
    first, second = journey.cases
    between = journey.steps[len(first) : -len(second)]
    assert [step.verb for step in between] == ["call", "call", "goto"] and journey.steps[-len(second) :] == second


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("a basket beside it.", "a basket that holds 9 pieces.", "the brief says 9"),
        ("At zero the line goes.", "At zero the line goes. It fades.", "several sentences"),
        ("At zero the line goes.", "At zero `undo` shows.", "names `undo`, which no step uses"),
        ("At zero the line goes.", 'At zero it says "Gone".', 'quotes "Gone"'),
        ("value: Happy new home", "value: For Mum", "needs two values for {testid: gift-note}"),
        ("breaks: [sort]", "breaks: [search]", "which has one case"),
        (
            "      font-display: '\"Oswald\", sans-serif'\n      font-body: '\"Inter\", sans-serif'\n",
            "",
            "keeps the app's type",
        ),
    ],
)
def test_a_rule_that_an_app_breaks_is_named(tmp_path, old, new, says):
    (problem,) = broken_rules(load_app(shop_with(tmp_path, old, new)).spec)
    assert says in problem


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [("color-sand:", "color-snad:", "Did you mean 'color-sand'"), ("tracking-tight:", "tracking-tite:", "no class")],
)
def test_a_look_that_changes_what_is_not_there_is_refused(tmp_path, old, new, says):
    with pytest.raises(InputError, match=says):
        load_app(shop_with(tmp_path, old, new))


@pytest.mark.slow
def test_a_bug_that_only_one_case_shows_is_not_proved(tmp_path):
    app = shop_with(tmp_path, "'subtotal > FREE_DELIVERY_FROM'", "'subtotal >= 100 && lines[0].product.price !== 68'")
    result = trueup("task", "prove", app, "--only", "charged-at-the-limit")
    assert result.status == 1 and "fails 1 of the cases of delivery" in result.out
