"""`trueup build` on our own screenshots of the real pages, measured against those pages themselves."""

import json
import statistics
from pathlib import Path

import cv2
import numpy as np
from corpus import RealPage, chosen_pages, parser, real_pages
from cpu import cpu_seconds

from trueup.api.design2code import compare_design2code
from trueup.audits.page_audit import audit_page
from trueup.browser.capture import capture_page
from trueup.browser.loop import run
from trueup.browser.source import PageSource, Setup
from trueup.builder.folder import write_site
from trueup.builder.loop import make_site
from trueup.core.geometry import Viewport
from trueup.core.scene import Kind
from trueup.designs.formats import read_design
from trueup.designs.request import DesignRequest
from trueup.metrics.fidelity import fidelity
from trueup.metrics.pictures import same_size
from trueup.metrics.ssim import ssim
from trueup.storage.pictures import encode_png, read_picture

PHONE = Setup(Viewport(390, 844))
SEVERE_CHECKS = ["blank-page", "horizontal-scroll", "text-overflow", "overlap", "contrast", "broken-image"]
SEVERE_CHECKS += ["console-errors", "small-text", "hidden-text", "picture-of-a-page"]
COLUMNS = ("block_match", "text", "position", "color")


def pictured(scene):
    """The share of the page that pictures cover."""
    mask = np.zeros(scene.picture.shape[:2], bool)
    for node in scene.nodes(Kind.IMAGE, Kind.VECTOR):
        mask[node.box.slices(scene.scale)] = True
    return float(mask.mean())


def severe(source, setup):
    audit = run(audit_page(source, [setup], checks=SEVERE_CHECKS))
    return {finding.check for finding in audit.findings if finding.severity != "minor"}, audit.captures[0]


def measure(page: RealPage, out: Path, rounds: int):
    shot, before = run(page.own_shot()), cpu_seconds()
    scenes = run(read_design(shot, DesignRequest(detailed=True)))
    made = run(make_site(scenes, rounds=rounds))
    seconds = cpu_seconds() - before
    write_site(out / page.name, made.files)
    built, truth = made.proofs[0].capture, run(capture_page(page.source, Setup(page.viewport))).scene
    faults, phone = severe(PageSource.locate(out / page.name), PHONE)
    (out / f"{page.name}-phone.png").write_bytes(encode_png(phone.scene.picture))
    if faults:  # The design is the page as it was pictured.
        faults -= severe(page.source, Setup(page.viewport))[0]
    published = compare_design2code(page.path, out / page.name / "index.html").metrics
    return {
        "name": page.name,
        **{name: published[name] for name in COLUMNS},
        "ssim": ssim(*same_size(scenes[0].picture, built.scene.picture)),
        "fidelity": made.score,
        "fidelity_to_page": fidelity(truth, built.scene).score,
        "first_round": made.scores[0],
        "absolute": statistics.fmean(one.style["position"] in ("absolute", "fixed") for one in built.elements),
        "extra_pictures": pictured(built.scene) - pictured(truth),
        "phone_faults": sorted(faults),
        "cpu_seconds": seconds,
    }


def summarize(title, rows):
    print(f"\n{title}: {len(rows)} pages")
    for name in COLUMNS:
        print(f"  {name} mean {statistics.fmean(row[name] for row in rows):.3f}")
    for name in ("ssim", "fidelity", "fidelity_to_page", "first_round", "cpu_seconds"):
        print(f"  {name} median {statistics.median(row[name] for row in rows):.3f}")
    for name, most in (("absolute", 0.05), ("extra_pictures", 0.03)):
        values = [row[name] for row in rows]
        print(f"  {name} mean {statistics.fmean(values):.3f}; at most {most} on {sum(v <= most for v in values)}")
    print(f"  no new severe finding at 390 px on {sum(not row['phone_faults'] for row in rows)}")


def contact_sheets(out, names, across=10, height=1800):
    for start in range(0, len(names), across):
        sheet = np.full((height, 400 * across, 3), 128, np.uint8)
        for at, name in enumerate(names[start : start + across]):
            picture = read_picture(out / f"{name}-phone.png")[: height - 30, :390]
            sheet[30 : 30 + len(picture), 400 * at : 400 * at + 390] = picture
            cv2.putText(sheet, name, (400 * at + 4, 22), cv2.FONT_HERSHEY_SIMPLEX, 0.7, (255, 255, 255))
        (out / f"sheet-{start // across + 1}.png").write_bytes(encode_png(sheet))


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--out", type=Path, required=True, help="for sites and sheets; a run resumes from it")
    arguments.add_argument("--rounds", type=int, default=2)
    options = arguments.parse_args()
    rows = []
    for page in chosen_pages(options):
        saved = options.out / f"{page.name}.json"
        if not saved.exists():
            saved.write_text(json.dumps(measure(page, options.out, options.rounds)))
        rows.append(json.loads(saved.read_text()))
        print(*(f"{value:.3f}" if isinstance(value, float) else value for value in rows[-1].values()), flush=True)
    tuned = {page.name for page in real_pages(options.data)[::2]}
    for title, wanted in (("Tuned on", True), ("Held out", False)):
        if half := [row for row in rows if (row["name"] in tuned) == wanted]:
            summarize(title, half)
    return contact_sheets(options.out, [row["name"] for row in rows])


if __name__ == "__main__":
    main()
