"""A task from a brief and its requirement points, under the `floor` rulebook."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, get_args

from trueup.authoring.data_files import write_yaml
from trueup.authoring.importers.points import Point
from trueup.checks.registry import check_ids
from trueup.core.geometry import DESKTOP, MOBILE
from trueup.judges.questions import Criterion
from trueup.storage.files import write_whole
from trueup.tasks.task import TASK_FILE

_SINGLE_PAGE = (
    "Build this as one static page, in plain HTML, CSS and JavaScript. There is no server, so simulate searches, forms,"
    " accounts and the like in the page, with data that the page holds."
)


def write_brief_task(
    folder: Path,
    *,
    title: str,
    brief: str,
    tags: Sequence[str],
    points: Mapping[str, Point],
    viewports: Sequence[str] = (),
    sections: Sequence[str] = (),
) -> None:
    viewports = list(viewports) or [str(DESKTOP), str(MOBILE)]
    defects: dict[str, Any] = {id: id for id in check_ids("floor") if id != "required-sections"}
    if sections:
        defects["required-sections"] = {"required-sections": {"sections": list(sections)}}
    items = [
        *({"id": id, "part": "defect", "checks": [call]} for id, call in defects.items()),
        *(
            {
                "id": id,
                "part": "requirement",
                **({"viewport": viewports[0]} if one.use == "check" else {}),
                **one.verifier,
            }
            for id, one in points.items()
            if one.verifier
        ),
        *({"id": f"rate-{one}", "part": "aesthetics", "judge": {"rate": one}} for one in get_args(Criterion)),
    ]
    spec = {"format": 1, "title": title, "tags": list(dict.fromkeys(tags)), "viewports": viewports, "rulebook": "floor"}
    write_yaml(folder / TASK_FILE, {**spec, "items": items})
    write_whole(folder / "instruction.md", f"{brief}\n\n{_SINGLE_PAGE}\n")
