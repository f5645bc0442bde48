import pytest
from support.building import files_of, seen, soup_of

from trueup.builder.inputs import BuildInputs
from trueup.builder.planner import Planner
from trueup.builder.semantics.id_map import read_id_map
from trueup.core.errors import InputError

CARD = '<div style="width:300px;padding:24px;background:#eef"><h2>{}</h2><p>Ten pounds a month</p></div>'
PAGE = f'<div style="display:flex;gap:40px;padding:40px">{CARD.format("Starter")}{CARD.format("Studio")}</div>'
MAP = """
studio: {text: Studio, painted: true}
price: {text: Ten pounds, within: studio}
first: {box: [40, 40, 300, 96]}
name: {role: heading, all: true}
absent: {role: button, name: Buy}
"""


def test_ids_go_to_the_elements_that_the_map_describes_and_a_missing_one_is_named(tmp_path):
    (tmp_path / "ids.yaml").write_text(MAP)
    scene, ids = seen(PAGE), read_id_map(tmp_path / "ids.yaml")
    soup = soup_of(files_of(scene, test_ids=ids))
    texts = [(one["data-testid"], one.get_text(" ", strip=True)) for one in soup.select("[data-testid]")]
    assert texts == [
        ("first", "Starter Ten pounds a month"),
        ("name", "Starter"),
        ("studio", "Studio Ten pounds a month"),
        ("name", "Studio"),
        ("price", "Ten pounds a month"),
    ]
    assert Planner([scene], BuildInputs(test_ids=ids)).plan().warnings == ["No element fits these test ids: absent."]


@pytest.mark.parametrize(
    ("text", "said"),
    [('{"a": {"painted": true}}', "describes no element"), ('{"a": {"text": "x", "within": "b"}}', "no earlier id")],
)
def test_a_map_that_describes_nothing_is_refused(tmp_path, text, said):
    (tmp_path / "ids.json").write_text(text)
    with pytest.raises(InputError, match=said):
        read_id_map(tmp_path / "ids.json")
