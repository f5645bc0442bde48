from pathlib import Path

import trueup
from trueup.audits.catalogue import catalogue
from trueup.audits.page_audit import audit_ids
from trueup.checks.built_in import BUILT_IN
from trueup.checks.registry import check_ids, find_check
from trueup.faults.defects import defects


def test_the_catalogue_in_the_docs_is_current():
    stored = (Path(__file__).parents[2] / "docs" / "checks.md").read_text("utf-8")
    assert stored == catalogue(), "Run: python -m trueup.audits.catalogue > docs/checks.md"


def test_the_floor_has_its_fourteen_checks_at_their_severities():
    by_severity = {}
    for id in check_ids("floor"):
        by_severity.setdefault(find_check(id).severity.value, set()).add(id)
    assert by_severity["fatal"] == {"no-output", "blank-page"}
    assert by_severity["minor"] == {"contrast-aa", "fabrication", "font-fallback", "small-text"}
    assert len(by_severity["severe"]) == 8


def test_every_audit_check_has_several_ways_to_plant_its_defect():
    assert {id for id, ways in defects().items() if len(ways) > 1} == set(audit_ids())


def test_every_check_in_the_tree_has_its_row():
    sources = Path(trueup.__file__).parent.glob("checks/*/*.py")
    declared = {(path.parent.name, path.stem.replace("_", "-")) for path in sources if "\n@check(" in path.read_text()}
    assert declared == {(group, id) for group, ids in BUILT_IN.items() for id in ids}
