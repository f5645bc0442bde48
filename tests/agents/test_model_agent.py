import pytest
from support.model_server import Calls, Http, ModelServer, in_turn
from support.tasks import SHOP, write_task

from trueup.agents.config import AgentConfig
from trueup.agents.model import ModelAgent
from trueup.agents.protocol import Assignment, Outage
from trueup.browser.loop import run
from trueup.core.errors import InputError
from trueup.tasks.loader import load_task

REPORT = "answer: {page: null}\nitems: [{id: a, judge: It names the cause.}]"
SVG = """<svg xmlns="http://www.w3.org/2000/svg" width="390" height="300"><rect width="390" height="300" fill="#fff"/>
<text x="24" y="60" font-family="Inter" font-size="28">Garden tools that last</text></svg>"""


def attempt(model, tmp_path, body, files=None, **config):
    task = load_task(write_task(tmp_path / "task", body, files))
    (tmp_path / "work/input").mkdir(parents=True)
    for name, text in (files or {}).items():
        (tmp_path / "work" / name).write_text(text)
    agent = ModelAgent(AgentConfig(harness="model", model=model.name, **config))
    return run(agent.attempt(Assignment(task, tmp_path / "work", "Do the work.")))


def test_it_works_in_the_workspace_alone_and_counts_its_tokens(tmp_path):
    calls = Calls(
        ("write", {"file_path": "out/report.md", "content": "Rounding."}), ("read", {"file_path": "../task/task.yaml"})
    )
    with ModelServer(in_turn(calls, "Written.")) as model:
        done = attempt(model, tmp_path, REPORT, disabled_tools=["grep"])
    assert (tmp_path / "work/out/report.md").read_text() == "Rounding."
    assert (done.ending, done.input_tokens, done.output_tokens) == ("done", 2000, 200)
    assert "outside the workspace" in done.transcript and "model: Written." in done.transcript
    tools = {tool["function"]["name"] for tool in model.asked[0].body["tools"]}
    assert tools == {"read", "write", "edit", "multi_edit", "ls", "glob", "view"}


def test_it_hands_in_nothing_below_the_offline_page(tmp_path):
    body = "items: [{id: a, viewport: 390x300, checks: [{fidelity: {design: input/design.svg}}]}]"
    spoil = Calls(
        ("write", {"file_path": "out/index.html", "content": SHOP}),
        ("write", {"file_path": "out/x.txt", "content": ""}),
    )
    with ModelServer(in_turn(spoil)) as model:
        done = attempt(model, tmp_path, body, {"input/design.svg": SVG}, settings={"turns": 1})
    assert "Garden tools that last" in (tmp_path / "work/out/index.html").read_text()
    assert "was not kept" in done.transcript and not (tmp_path / "work/out/x.txt").exists()


def test_an_outage_is_never_the_agents_fault(tmp_path):
    with ModelServer(lambda asked: Http(429)) as model, pytest.raises(Outage, match="HTTP 429"):
        attempt(model, tmp_path, REPORT)


def test_it_keeps_to_its_time(tmp_path):
    with ModelServer(lambda asked: model.closing.wait(60) and "Late.") as model:
        assert attempt(model, tmp_path, REPORT, timeout=0.2).ending == "timeout"


@pytest.mark.parametrize(
    "config", [{"settings": {"turn": 3}}, {"settings": {"turns": 0}}, {"disabled_tools": ["bash"]}]
)
def test_a_bad_configuration_is_refused(config):
    with pytest.raises(InputError, match=r"setting|tool"):
        ModelAgent(AgentConfig(harness="model", model="openai:m@http://127.0.0.1:1", **config))
