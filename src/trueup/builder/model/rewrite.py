"""`trueup build --model`: a site goes to the model, and the best version of it comes back."""

import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from trueup.browser.source import PageSource
from trueup.builder.folder import write_site
from trueup.builder.model.site_score import DesignTarget
from trueup.builder.model.versions import Aim, Version
from trueup.builder.model.workbench import Job, Workbench
from trueup.builder.stacks import STACKS, build_project
from trueup.core.errors import SystemFailure
from trueup.core.scene import Kind
from trueup.models.client import Client
from trueup.models.usage import Usage
from trueup.tools.loop import Ending

_REQUESTS: dict[Aim, str] = {
    "match": "A program built these files from the design. Bring the page closer to the design, and make it work well.",
    "change": "Make this change to the page, and leave all else as it is, even where compare objects to the change:",
    "create": "Build the page that is asked for, with a considered design, as index.html with its CSS and script.",
}
_REACT = "This is a Vite project with React and TypeScript. It is built for each measurement. No package can be added."
_STACK_NOTES = {
    "react": _REACT,
    "react-tailwind": f"{_REACT} It is styled with Tailwind 4, whose theme is in src/styles.css.",
    "tailwind": "styles.css is not compiled here. When you use a new utility class, add its rule to styles.css too.",
    "email": "This is an HTML e-mail. Keep to tables and inline CSS, with no script, flexbox, grid or custom property.",
}


@dataclass(frozen=True)
class Commission:
    """What the model is asked for. With no files it starts from nothing."""

    files: Mapping[str, bytes]
    targets: Sequence[DesignTarget]
    stack: str
    brief: str
    instruct: str
    todo: Sequence[str] = ()

    @property
    def aim(self) -> Aim:
        return "create" if not self.files else "change" if self.instruct else "match"

    @property
    def request(self) -> str:
        lines = [_REQUESTS[self.aim], self.instruct, self.brief and f"The brief:\n{self.brief}"]
        todo = "\n".join(["Not yet wired up:", *self.todo]) if self.todo and self.aim == "match" else ""
        return "\n\n".join(filter(None, (*lines, todo, _STACK_NOTES.get(self.stack))))


@dataclass(frozen=True)
class Remade:
    model: str
    start: Version
    kept: Version
    ending: Ending
    objection: str | None
    """Why the model's last version was not the one kept."""
    usage: Usage
    transcript: str

    @property
    def changed(self) -> bool:
        return self.kept.files != self.start.files

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.model,
            "start": self.start.standing.score,
            "changed": self.changed,
            "stop": self.ending.stop,
            "turns": self.ending.turns,
            "message": self.ending.message,
            "usage": self.usage.to_json(),
        }


async def remake(client: Client, commission: Commission, turns: int, report: Callable[[str], None] | None) -> Remade:
    """Raises SystemFailure only if there is no page at all to hand back."""
    with tempfile.TemporaryDirectory(prefix="trueup-", ignore_cleanup_errors=True) as name:
        root = Path(name).resolve() / "site"
        root.mkdir()
        write_site(root, dict(commission.files))

        async def serve(scratch: Path) -> PageSource:
            if not STACKS[commission.stack].needs_build:
                return PageSource.local(root, "index.html")
            await build_project(root, scratch)
            # The app shows each further page at a route, which is its name.
            for route in {Path(target.file).stem for target in commission.targets} - {"index"}:
                if (scratch / "index.html").is_file() and not (scratch / route).exists():
                    (scratch / route).write_bytes((scratch / "index.html").read_bytes())
            return PageSource.local(scratch, "index.html")

        job = Job(root, root, commission.request, commission.aim, commission.targets, serve, _facts(commission))
        bench = Workbench(client, job, root.with_name("built"))
        ending = await bench.work(turns, report=report)
        objection, keeper = await bench.settle(), bench.keeper
    assert keeper is not None
    if not keeper.kept.standing.proofs or (commission.aim == "create" and keeper.kept is keeper.start):
        cause = ending.message if ending.stop != "done" else f"Its last version was not kept, as {objection}."
        raise SystemFailure(f"{client.name} made no page. {cause}")
    return Remade(client.name, keeper.start, keeper.kept, ending, objection, client.usage, "\n".join(bench.transcript))


def _facts(commission: Commission) -> str:
    designs = (target.design for target in commission.targets if target.design)
    words = (node.text.content for design in designs for node in design.nodes(Kind.TEXT) if node.text)
    return "\n".join((commission.brief, commission.instruct, *words))
