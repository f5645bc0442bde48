"""The task around a sealed page: what its agent is given, and the items that grade the clone."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from trueup.authoring.data_files import write_json, write_yaml
from trueup.authoring.seal import drafts
from trueup.authoring.seal.script import PageState
from trueup.storage.files import read_text, write_whole
from trueup.tasks.task import TASK_FILE

HIDDEN = "[hidden]"
_MOST_STRINGS = 3
_SCREENSHOTS = "- `input/screens` holds a screenshot of each of those screens.\n"


@dataclass(frozen=True)
class SealedState:
    """A state of the sealed page, with the outline and text from which the task is drafted."""

    state: PageState
    outline: drafts.Outline
    copy: Sequence[str]
    bytes: int


def write_task(
    folder: Path, seen: Sequence[SealedState], brief: str | None, secret: re.Pattern[str], *, with_screenshots: bool
) -> None:
    """Write the task's files. `secret` matches the page's address, which the agent must not be told."""
    task = _Draft(seen, secret, "input/screens" if with_screenshots else "hidden")
    text = brief or secret.sub(HIDDEN, task.brief())
    write_whole(folder / "input/brief.md", text if text.endswith("\n") else f"{text}\n")
    write_json(folder / "input/manifest.json", task.manifest(with_screenshots))
    write_yaml(folder / "input/script.yaml", task.script(), "Each interaction starts from the freshly loaded page.")
    instruction = read_text(Path(__file__).with_name("instruction.md"))
    write_whole(folder / "instruction.md", instruction.format(screenshots=_SCREENSHOTS * with_screenshots))
    comment = "Drafted by `trueup seal`. Edit the judge's statements here, and the brief in input/brief.md."
    write_yaml(folder / TASK_FILE, task.spec(told=brief), comment)


class _Draft:
    def __init__(self, seen: Sequence[SealedState], secret: re.Pattern[str], pictures: str) -> None:
        self._seen, self._secret, self._pictures = seen, secret, pictures
        self._tops = {one.state.viewport: one for one in seen if not one.state.steps}
        self._first = next(iter(self._tops.values()))
        self._steps = {one.state.id: [step.written() for step in one.state.steps] for one in seen}
        self._acted = [one for one in seen if one.state.interaction]

    def brief(self) -> str:
        text = drafts.draft_brief({viewport: one.outline for viewport, one in self._tops.items()})
        effects = [
            f"- After {'; '.join(map(str, one.state.steps[:-1]))} at {one.state.viewport.width} px wide: {said}"
            for one in self._acted
            if (said := drafts.behaviour_assertion(*self._change(one)))
        ]
        return "\n".join([text, "## Behaviour\n", *effects]) if effects else text

    def manifest(self, with_screenshots: bool) -> dict[str, Any]:
        screens = [
            {"id": one.state.id, "viewport": str(one.state.viewport), "steps": self._steps[one.state.id]}
            | ({"screenshot": self._picture(one)} if with_screenshots else {})
            for one in self._seen
        ]
        heights = {str(viewport): round(one.outline["height"]) for viewport, one in self._tops.items()}
        return {"format": 1, "viewports": list(heights), "page_heights": heights, "screens": screens}

    def script(self) -> dict[str, Any]:
        entries: dict[str, dict[str, Any]] = {}
        for one in self._acted:
            if acted := one.state.interaction:
                entry = {"id": acted.id, "viewport": [], "steps": [step.written() for step in acted.steps]}
                entries.setdefault(acted.id, entry)["viewport"].append(str(one.state.viewport))
        return {"format": 1, "interactions": list(entries.values())}

    def spec(self, told: str | None) -> dict[str, Any]:
        title = " ".join(self._secret.sub(HIDDEN, self._first.outline["title"]).split())[:120]
        return {
            "format": 1,
            "title": f"Clone of {title or 'a page'}",
            "tags": ["sealed", "clone"],
            "viewports": [str(viewport) for viewport in self._tops],
            "rulebook": "clone",
            "renders": {self._picture(one): self._where(one) for one in self._seen},
            "items": [*self._visual(), *self._dom(), *self._interaction(told), *self._judged()],
        }

    def _visual(self) -> Iterator[dict[str, Any]]:
        for one in self._seen:
            checks = [{"clone-ssim": {"design": self._picture(one)}}]
            yield {"id": f"looks-{one.state.id}", "part": "visual", "checks": checks}

    def _dom(self) -> Iterator[dict[str, Any]]:
        for check in ("accessibility-tree", "tag-cosine"):
            states = [
                {**self._where(one), "checks": [{check: {"file": f"solution/states/{one.state.id}/structure.json"}}]}
                for one in self._tops.values()
            ]
            yield {"id": check, "part": "dom", "states": states}

    def _interaction(self, told: str | None) -> Iterator[dict[str, Any]]:
        checks: list[Any] = [{"self-contained": {"original_bytes": self._first.bytes}}]
        yield {"id": "one-file", "part": "interaction", **self._where(self._first), "checks": checks}
        for one in self._acted:
            where = self._where(one)
            checks = [{"ssim": {"design": self._picture(one), "min": 0.99, "zero": 0}}]
            # Text that the author's own brief leaves out cannot be asked for.
            if shown := [text for text in self._change(one)[0] if told is None or text in told]:
                checks.append({"content": {"strings": shown}})
            journey = where.pop("steps")
            yield {"id": f"does-{one.state.id}", "part": "interaction", **where, "journey": journey, "checks": checks}

    def _judged(self) -> Iterator[dict[str, Any]]:
        first: dict[str, Any] = {"viewport": str(self._first.state.viewport)}
        statements = [("content", first, said) for said in drafts.content_assertions(self._first.outline)]
        statements += [("layout", first, said) for said in drafts.layout_assertions(self._first.outline)]
        for one in self._acted:
            if said := drafts.behaviour_assertion(*self._change(one)):
                statements.append(("behaviour", self._where(one) | {"screen": False}, said))
        statements = [one for one in statements if not self._secret.search(one[2])]
        for index, (kind, where, said) in enumerate(statements, 1):
            number = sum(one[0] == kind for one in statements[:index])
            yield {"id": f"{kind}-{number}", "part": "judge", **where, "judge": said}

    def _change(self, after: SealedState) -> tuple[list[str], list[str]]:
        """The text that an interaction shows, and the text that it hides."""
        before = self._tops[after.state.viewport].copy

        def only(first: Sequence[str], second: Sequence[str]) -> list[str]:
            whole = " ".join(second)
            texts = (text for text in dict.fromkeys(first) if 1 < len(text) <= 120 and text not in whole)
            return [text for text in texts if not self._secret.search(text)][:_MOST_STRINGS]

        return only(after.copy, before), only(before, after.copy)

    def _picture(self, one: SealedState) -> str:
        return f"{self._pictures}/{one.state.id}.png"

    def _where(self, one: SealedState) -> dict[str, Any]:
        steps: Mapping[str, Any] = {"steps": self._steps[one.state.id]} if one.state.steps else {}
        return {"viewport": str(one.state.viewport), "screen": True, **steps}
