import pytest

from trueup.core.errors import InputError
from trueup.tasks.loader import find_tasks, load_task

TASK = "format: 1\nitems:\n  - {id: adds, journey: [{expect: {text: '2'}}]}\n"
BASE = "app: apps/sum\ninto:\n  start:\n    - {file: sum.js, find: 1 + 1, replace: 1 - 1}\n  solution:\n"


@pytest.fixture
def suite(tmp_path):
    files = {
        "apps/sum/index.html": "<script src=sum.js></script>",
        "apps/sum/sum.js": "document.write(1 + 1)",
        "mend/task.yaml": TASK,
        "mend/base.yaml": BASE,
        "mend/start/notes.md": "It shows 0.",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def test_a_task_on_a_shared_app_loads_as_an_ordinary_task(suite):
    assert find_tasks(suite) == [suite / "mend"]
    task = load_task(suite / "mend")
    assert task.id == "mend"
    assert (task.folder / "start/sum.js").read_text() == "document.write(1 - 1)"
    assert (task.folder / "solution/sum.js").read_text() == "document.write(1 + 1)"
    assert (task.folder / "start/notes.md").exists()
    assert load_task(task.folder).sources == ()


def test_a_change_to_the_app_reaches_its_tasks(suite):
    load_task(suite / "mend")
    (suite / "apps/sum/sum.js").write_text("document.write(1 + 1 + 0)")
    assert (load_task(suite / "mend").folder / "start/sum.js").read_text() == "document.write(1 - 1 + 0)"


def test_the_app_is_as_secret_as_the_solution(suite):
    task = load_task(suite / "mend")
    assert suite / "apps/sum" in task.secrets
    assert task.holds(suite / "mend/out")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("1 + 1,", "2 + 2,", "line 3: an edit of apps/sum does not apply: sum.js does not hold '2 \\+ 2'"),
        ("apps/sum", "apps/product", "line 1: apps/product is no app"),
        ("apps/sum", "../sum", "must be a relative path that stays inside"),
        ("solution:", "answer:", "line 5: answer must be, or lie in, one of start"),
    ],
)
def test_a_mistake_in_the_base_is_refused_with_its_line(suite, old, new, said):
    (suite / "mend/base.yaml").write_text(BASE.replace(old, new))
    with pytest.raises(InputError, match=said):
        load_task(suite / "mend")
