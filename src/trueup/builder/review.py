"""The last look at a built site: what `audit` finds at three widths, and what in it is doubtful."""

from collections.abc import Mapping, Sequence

from trueup.audits.page_audit import audit_page
from trueup.browser.source import PageSource, Setup
from trueup.builder.proofs import PHONE_VIEWPORT, Proof, page_source
from trueup.checks.registry import check_ids
from trueup.core.errors import SystemFailure
from trueup.core.geometry import Viewport
from trueup.core.plurals import counted
from trueup.core.scene import Kind, Origin, Scene

REVIEWED = (PHONE_VIEWPORT, Viewport(768, 1024), Viewport(1920, 1080))
_NOT_THE_BUILDERS = ("fabrication", "required-sections", "contrast-aa", "small-text")
"""These judge the designer's words and choices, which the page only repeats."""
_LARGEST_ICON = 48
_WORDS_QUOTED = 6


async def audit_widths(files: Mapping[str, bytes], page: str, known: Sequence[Proof] = ()) -> list[Proof]:
    """The floor checks on one page at each reviewed width. An audit of the same page that is `known` stands."""
    audits = {proof.capture.viewport: proof for proof in known if proof.file == page}
    rest = [viewport for viewport in REVIEWED if viewport not in audits]
    audits |= zip(rest, await audit_at(page_source(files, page), rest), strict=True)
    return [audits[viewport] for viewport in REVIEWED]


async def audit_at(source: PageSource, viewports: Sequence[Viewport]) -> list[Proof]:
    checks = [id for id in check_ids("floor") if id not in _NOT_THE_BUILDERS]
    audit = await audit_page(source, list(map(Setup, viewports)), checks=checks)
    if audit.errors or len(audit.captures) < len(viewports):
        cause = next(iter(audit.errors.values()), "") or audit.findings[0].message
        raise SystemFailure(f"The page that was built cannot be audited: {cause}.")
    return [Proof(source.entry, one, audit.by_viewport.get(str(one.viewport), ())) for one in audit.captures]


def doubts(scenes: Sequence[Scene], proofs: Sequence[Proof]) -> list[str]:
    """Words that the design's pixels do not confirm, and pictures that are only crops of it."""
    found = []
    pictured = [proof for proof in proofs if proof.design and proof.design.origin is Origin.PICTURE]
    wrong = [one.actual for proof in pictured for one in proof.findings if one.check == "wrong-text" and one.actual]
    if words := list(dict.fromkeys(wrong)):
        more = f" and {len(words) - _WORDS_QUOTED} more" if len(words) > _WORDS_QUOTED else ""
        quoted = ", ".join(f'"{word}"' for word in words[:_WORDS_QUOTED])
        found.append(f"These words may be misread: {quoted}{more}. --copy gives the exact ones.")
    crops = sum(
        max(node.box.width, node.box.height) > _LARGEST_ICON and not (node.asset and node.asset.stem)
        for scene in scenes
        if scene.origin in (Origin.PICTURE, Origin.PAGE)
        for node in scene.nodes(Kind.IMAGE, Kind.VECTOR)
    )
    if crops:
        found.append(
            f"The page has {counted(crops, 'picture')} cut or traced from the design. --assets gives the files."
        )
    return found
