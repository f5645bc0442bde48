import pytest
from support.cli import trueup
from support.tasks import write_task

from trueup.authoring.mutants import page_faults, source_edits
from trueup.authoring.mutants.mutant import Mutant
from trueup.authoring.mutants.sources import Sources
from trueup.authoring.mutants.tours import Control, Moment, Tour
from trueup.authoring.mutants.trials import difference, drawn
from trueup.core.geometry import DESKTOP
from trueup.journeys.steps import Step
from trueup.tasks.task import State


def sources(solution, start=None, instruction="", documents=""):
    return Sources(solution, start or {}, instruction, instruction + documents, instruction + documents)


def control(name, *, row="", field=False):
    return Control(name, name, "", name, row or name, field, False)


def tour(*shown, controls=(), operated=()):
    return Tour(
        State(DESKTOP), [Moment(f"act {at}", lines, controls) for at, lines in enumerate(shown)], list(operated)
    )


def test_each_hunk_with_logic_is_undone_alone():
    start = "a = 1;\nkeep();\n// old\nkeep();\nb = 1;\n"
    solution = "a = 2;\nkeep();\n// new\nkeep();\nb = 2;\n"
    made = source_edits.undone_changes(sources({"a.js": solution, "new.js": "c"}, {"a.js": start}))
    assert [one.files for one in made] == [{"a.js": solution.replace(f"{name} = 2", f"{name} = 1")} for name in "ab"]


def test_only_code_near_a_change_is_flipped():
    start = 'say("a + b"); // c + d\nsum = a + b;\nfixed = 1 + 1;\n' + "\n" * 20 + "far = a + b;\n"
    solution = start.replace("1 + 1", "2 + 2")
    (made,) = source_edits.flipped_neighbours(sources({"a.js": solution}, {"a.js": start}))
    assert made.files == {"a.js": solution.replace("sum = a + b", "sum = a - b")}


def test_only_wording_that_is_asked_for_is_replaced():
    page = {"index.html": "<p>No seats left</p><p>My own words</p><p>Old news here</p><script>'dark'</script>"}
    given = sources(
        page, {"index.html": "Old news here"}, 'Say "No seats\nleft". Store "dark".', ' It has "Old news here".'
    )
    (made,) = source_edits.lost_wordings(given, [tour([])])
    assert made.evident and made.files == {"index.html": page["index.html"].replace("No seats left", "Lorem")}


def test_only_fields_and_sections_that_are_asked_for_are_left_out():
    answer = {"a.json": '{"bytes": 1, "extra": 2}', "a.md": "# A\n## Risks\nx\n## Mine\ny\n"}
    made = source_edits.lost_parts(sources(answer, instruction="Put `bytes` in a.json, and `## Risks` in a.md."))
    assert [one.files for one in made] == [{"a.json": '{\n  "extra": 2\n}'}, {"a.md": "# A\n## Mine\ny\n"}]


def test_a_control_that_is_neither_named_nor_used_is_left_alone():
    seen = tour([], controls=[control("Back"), control("Share"), control("Go")], operated=[(control("Go"), None)])
    assert [one.subject for one in page_faults.dead_controls(sources({}, instruction="Add Back."), [seen])] == [
        "Back",
        "Go",
    ]


@pytest.mark.parametrize(("instruction", "known"), [("Try SOW10.", '"sow10"'), ("Take 2 codes.", '"2"')])
def test_a_special_case_knows_the_revealed_values_or_else_the_first(instruction, known):
    uses = [
        (control("Code", field=True), Step(fill={"label": "Code", "value": value})) for value in ("2", "sow10", "x")
    ]
    (made,) = page_faults.hard_coded_fields(sources({}, instruction=instruction), [tour([], operated=uses)])
    assert made.edit == f'the field "Code" works only for {known}'


@pytest.mark.parametrize("seed", range(5))
def test_a_draw_has_suspects_first_and_then_every_kind(seed):
    many = [Mutant("dropped requirement", f"drop {at}", "", suspect=at == 7) for at in range(30)]
    order = drawn([many, [Mutant("special case", "one", "")], [Mutant("broken neighbour", "two", "")]], seed)
    assert order[0] is many[7] and len(order) == 32 and len({one.kind for one in order[:4]}) == 3
    assert order != drawn([many, [Mutant("special case", "one", "")], [Mutant("broken neighbour", "two", "")]], 9)


def test_the_solutions_own_wording_is_no_effect():
    given = sources({"index.html": "<p>Nice day</p><p>Sold out</p>"}, instruction="Say Sold out.")
    assert difference(tour(["Nice day", "2"]), tour(["2"]), given) is None
    assert difference(tour(["2"], ["Sold out"]), tour(["2"], []), given) == 'After [act 0; act 1] it lacks "Sold out".'
    assert "another order" in difference(tour(["1", "2"]), tour(["2", "1"]), given)


PAGE = """<!doctype html><title>Tickets</title>
<label>Seats <input id="seats"></label> <button id="price">Price</button> <button id="clear">Clear</button>
<p id="total">none</p>
<script>
const unused = 1;
price.onclick = () => {
  total.textContent = `£${seats.value * 12}`;
};
clear.onclick = () => (total.textContent = "none");
</script>"""
WEAK = '{fill: {label: Seats, value: "3"}}, {click: {text: Price}}, {expect: {text: "£36"}}'
MORE = WEAK.replace('"3"', '"5"').replace("£36", "£60") + ", {click: {text: Clear}}, {expect: {text: none}}"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("steps", "missed"),
    [(WEAK, {'the control "Clear" does nothing', 'the field "Seats" works only for "3"'}), (f"{WEAK}, {MORE}", set())],
)
def test_a_verifier_that_misses_a_mutant_is_invalid_and_a_harmless_edit_is_no_miss(tmp_path, steps, missed):
    files = {
        "instruction.md": "A seat costs £12. Mend Price, and keep Clear working.",
        "solution/index.html": PAGE,
        "start/index.html": PAGE.replace("* 12", "* 2").replace("unused = 1", "unused = 0"),
    }
    task = write_task(tmp_path, f"items: [{{id: prices, journey: [{steps}]}}]", files)
    result = trueup("task", "validate", task, "--mutants", 99, "--json")
    (found,) = result.json["tasks"]
    edits = {how: {one["edit"] for one in found["mutants"] if one["outcome"] == how} for how in ("missed", "harmless")}
    assert (result.status, edits["missed"], len(found["problems"])) == (bool(missed), missed, len(missed))
    assert ["unused" in edit for edit in edits["harmless"]] == [True]
    assert result.json["mutants"] == {"caught": 5 - len(missed), "of": 5}


CAPTURING = """<!doctype html><title>Seats</title>
<p id="row"><button data-testid="seat">Aisle</button></p><p id="said">Free</p>
<script>
row.onpointerdown = (event) => {
  row.setPointerCapture(event.pointerId);
  said.textContent = "Taken";
};
</script>"""


@pytest.mark.slow
def test_a_control_whose_parent_captures_the_pointer_is_caught_by_the_steps_that_name_it(tmp_path):
    files = {"instruction.md": "A press on the button `seat` takes it.", "solution/index.html": CAPTURING}
    task = write_task(tmp_path, "items: [{id: takes, journey: [click: {testid: seat}, expect: {text: Taken}]}]", files)
    (found,) = trueup("task", "validate", task, "--json").json["tasks"]
    assert [(one["edit"], one["outcome"]) for one in found["mutants"]] == [
        ("the control `seat` does nothing", "caught")
    ]
