"""A Grade as the one-page report: a view for each page state, and a film strip for each journey."""

import io
import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from trueup.core.finding import Finding
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node, Origin, Scene
from trueup.core.verdict import Status
from trueup.journeys.runner import FilmFrame
from trueup.tasks.grade import Grade, ItemGrade, Outcome
from trueup.viewer.report import Report, View, write_report

_WIDTH, _GAP, _CAPTION = 1280, 16, 30
_LOG_LINES = 20


def write_grade_report(folder: Path, grade: Grade) -> Path:
    passed = sum(item.status is Status.PASS for item in grade.items)
    figures = {"Rulebook": grade.rulebook, "Items passed": f"{passed} of {len(grade.items)}"}
    if not grade.complete and grade.range:
        figures["Still possible"] = "{:.2f} to {:.2f}".format(*grade.range)
    figures |= {name.replace("_", " ").capitalize(): f"{v:.3g}" for name, v in grade.figures.items() if v is not None}
    notes = [line for gate in grade.gates for line in (gate.message, *(gate.actual or "").splitlines()[-_LOG_LINES:])]
    for item in grade.items:
        figure = "" if item.score is None else f" {item.score:.2f}"
        notes.append("; ".join((f"{item.id} ({grade.stake(item)}): {item.status.value}{figure}", *item.reasons)))
    report = Report(grade.title, grade.submission, _views(grade), grade.score, figures, notes, grade.environment)
    return write_report(folder, report)


def _views(grade: Grade) -> list[View]:
    """The report's views, with those that lost credit first. Checks that saw the same pictures share a view."""
    shared: dict[tuple[Scene | None, Scene | None], list[tuple[ItemGrade, Outcome]]] = {}
    views = []
    for item, outcome in [(each, one) for each in grade.items for one in each.outcomes]:
        strip = _strip(outcome.film)
        if strip:
            unplaced = (replace(one, box=None, design_box=None).also_in(()) for one in _findings(item, outcome))
            findings = [] if outcome.page else list(unplaced)
            views.append(View(item.id, strip, findings, score=item.score))
        if outcome.verdict.score is not None and (outcome.page or (outcome.verdict.findings and not strip)):
            shared.setdefault((outcome.page, outcome.design), []).append((item, outcome))
    for page, design in list(shared):
        compared = next((key for key in shared if page and key[0] is page and key[1]), None)
        if compared and not design:
            shared[compared] += shared.pop((page, design))
    for (page, design), seen in shared.items():
        findings = list(dict.fromkeys(finding for item, outcome in seen for finding in _findings(item, outcome)))
        score = fmean(outcome.verdict.score or 0 for _, outcome in seen)
        views.append(View(seen[0][1].state if page else "Other checks", page, findings, design, score))
    return sorted(views, key=lambda view: (not view.findings, view.design is None))


def _findings(item: ItemGrade, outcome: Outcome) -> list[Finding]:
    lost = outcome.verdict.findings if outcome.verdict.status is Status.FAIL else ()
    return [replace(one, message=f"{one.message} [{item.id}]") for one in lost]


def _strip(film: Sequence[FilmFrame]) -> Scene | None:
    shots = [(frame, Image.open(io.BytesIO(frame.jpeg))) for frame in film if frame.jpeg]
    if not shots:
        return None
    columns = min(len(shots), 2 if shots[0][1].width > shots[0][1].height else 4)
    width = min(shots[0][1].width, (_WIDTH - _GAP) // columns - _GAP)
    height = max(round(shot.height * width / shot.width) for _, shot in shots) + _CAPTION + _GAP
    size = (columns * (width + _GAP) + _GAP, math.ceil(len(shots) / columns) * height + _GAP)
    sheet, font = Image.new("RGB", size, "#eef0f4"), ImageFont.load_default(15)
    for index, (frame, shot) in enumerate(shots):
        left, top = _GAP + index % columns * (width + _GAP), _GAP + index // columns * height
        caption = Image.new("RGB", (width, _CAPTION), "#1f2937" if frame.ok else "#b91c1c")
        words = f"{frame.number}. {'' if frame.ok else 'Failed: '}{frame.text}".replace("\n", " ")
        ImageDraw.Draw(caption).text((10, _CAPTION / 2), words[:300], "white", font, anchor="lm")
        sheet.paste(caption, (left, top))
        sheet.paste(shot.resize((width, round(shot.height * width / shot.width))), (left, top + _CAPTION))
    return Scene(np.asarray(sheet), 1, Node(Kind.GROUP, Box(0, 0, *size)), Origin.PICTURE)
