import pytest
from support.hub import Hub
from support.tasks import write, write_task

from trueup.core.errors import InputError
from trueup.tasks.loader import find_tasks, load_task
from trueup.tasks.releases.checksums import write_sums

ADDRESS = "hf://datasets/acme/pages"


@pytest.fixture
def release(tmp_path):
    """The least that loads, so that these tests need no other extra."""
    for name in ("shop", "taken"):
        write_task(tmp_path / "release/tasks" / name, "items: [{id: a, checks: [blank-page]}]")
    write_sums(write(tmp_path / "release", {"release.json": '{"format": 1}'}))
    return tmp_path / "release"


@pytest.fixture
def hub(monkeypatch, tmp_path):
    hub = Hub("acme/pages")
    for name, value in {"HF_ENDPOINT": hub.url, "HF_HOME": tmp_path / "hf", "TRUEUP_CACHE": tmp_path / "cache"}.items():
        monkeypatch.setenv(name, str(value))
    yield hub
    hub.close()


def test_each_revision_of_a_dataset_loads_and_then_needs_no_hub(release, hub):
    commit = hub.publish(release, "v1")
    hub.publish(write(release, {"tasks/shop/instruction.md": "Build less."}), "v2")
    assert [load_task(one).id for one in find_tasks(f"{ADDRESS}@v1")] == ["shop", "taken"]
    with pytest.raises(InputError, match=r"@v2: tasks/shop/instruction\.md has changed"):
        find_tasks(f"{ADDRESS}@v2")
    shop = load_task(f"{ADDRESS}@v1/tasks/shop").folder
    (shop / "instruction.md").write_text("A damaged cache is fetched again.")
    assert load_task(f"{ADDRESS}@{commit}/tasks/shop").brief == "Build it."
    assert all("/datasets/acme/pages/" in path for path in hub.seen)
    hub.close()
    assert find_tasks(f"{ADDRESS}@v1")[0] == shop


@pytest.mark.parametrize(
    ("address", "says"),
    [
        (f"{ADDRESS}@v9", "no such revision"),
        ("hf://datasets/acme/other", "no such dataset"),
        (ADDRESS, "has no release.json"),
        ("hf://acme", "Write it like"),
    ],
)
def test_a_wrong_dataset_is_refused(hub, tmp_path, address, says):
    hub.publish(write(tmp_path / "data", {"README.md": "Other data."}), "v1")
    with pytest.raises(InputError, match=says):
        find_tasks(address)
