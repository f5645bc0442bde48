"""`run --look`: the tools work in the sandbox, and show nothing but the task's inputs."""

import json
from pathlib import Path

import pytest
from PIL import Image
from support.cli import trueup
from support.runs import attempt, needs_bwrap, write_suite
from support.tasks import write

import trueup as package

SUITES = Path(package.__file__).parent / "suites"
PAGE = '<!doctype html><html lang="en"><title>Pears</title><h1>Fresh pears</h1></html>'


@needs_bwrap
@pytest.mark.slow
def test_an_agent_can_look_at_its_page_and_at_nothing_hidden(tmp_path):
    task = write(write_suite(tmp_path / "suite", 1) / "t0", {"input/design.html": PAGE})
    answers = (
        task / "hidden/key.txt",
        tmp_path / "run/suite/t0/solution/a.txt",
        *SUITES.glob("*/t15*/solution/*.html"),
    )
    command = f"""
        cp instruction.md out/; echo '{PAGE}' > out/index.html
        trueup compare input/design.html out/index.html --json > out/compare.json
        trueup audit out/index.html --viewport 800x600 --json > out/audit.json
        trueup inspect input/design.html > out/inspect.txt
        chromium --screenshot=out/page.png --window-size=400,300 out/index.html
        trueup build input/design.html 2> out/build.txt
        cat {" ".join(map(str, answers))} > out/hidden.txt; find / -name task.yaml >> out/hidden.txt 2>/dev/null; true
    """
    attempt(tmp_path, "--command", command, "--name", "looking", "--look")
    answer = tmp_path / "run/trials/looking/t0/1/answer"
    assert json.loads((answer / "compare.json").read_text())["score"] == pytest.approx(1)
    assert "findings" in json.loads((answer / "audit.json").read_text())
    assert "Fresh pears" in (answer / "inspect.txt").read_text() and "Only" in (answer / "build.txt").read_text()
    assert Image.open(answer / "page.png").convert("L").getextrema() == (0, 255)
    assert len(answers) == 3 and (answer / "hidden.txt").read_text() == ""
    assert "`trueup compare" in (answer / "instruction.md").read_text()

    result, _, _ = attempt(tmp_path, "--command", "trueup audit --help", "--name", "blind")
    assert "With --look, looking had a browser and trueup's tools, and blind did not." in result.out
    again = trueup("run", tmp_path / "suite", "--command", command, "--name", "looking", "--out", tmp_path / "run")
    assert again.status == 2 and "look is gone" in again.err
