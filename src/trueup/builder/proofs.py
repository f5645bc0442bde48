"""A built page as it rendered, and how that stands against its design."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from trueup.browser.source import PageSource
from trueup.core.capture import Capture
from trueup.core.finding import Finding
from trueup.core.geometry import MOBILE
from trueup.core.scene import Origin, Scene
from trueup.metrics.fidelity import fidelity
from trueup.metrics.pictures import rescaled, same_size
from trueup.metrics.ssim import ssim

PHONE_VIEWPORT = replace(MOBILE, scale=1)


def page_source(files: Mapping[str, bytes], page: str) -> PageSource:
    """An app has no file for a further page. It shows that page at the route of the same name."""
    if page in files:
        return PageSource.in_memory(files, page)
    source = PageSource.in_memory({**files, page: files["index.html"]}, page)
    return replace(source, url=source.url.removesuffix(".html"))


@dataclass(frozen=True, eq=False)
class Proof:
    """One page, rendered: against a design, or on a phone."""

    file: str
    capture: Capture
    findings: tuple[Finding, ...]
    design: Scene | None = None
    score: float | None = None
    dark: bool = False

    @classmethod
    def against(cls, design: Scene, file: str, capture: Capture, *, dark: bool) -> "Proof":
        """A sketch gives only regions, so it is scored by those."""
        if design.origin is Origin.SKETCH:
            from trueup.metrics.region_overlap import region_overlap

            score, findings = region_overlap(design, capture.scene)
        else:
            result = fidelity(design, capture.scene)
            # Text that could not be read is copied as pictures, which match and are no text.
            score, findings = result.score * (1 - design.unread), list(result.findings)
        placed = tuple(replace(one, viewport=str(capture.viewport)) for one in findings)
        return cls(file, capture, placed, design, score, dark)

    def ssim(self) -> float:
        """0 where there is no design, or its pixels mean nothing."""
        if self.design is None or self.design.origin is Origin.SKETCH:
            return 0
        page = self.capture.scene
        return ssim(*same_size(self.design.picture, rescaled(page.picture, self.design.scale / page.scale)))
