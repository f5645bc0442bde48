"""The stages that turn a picture into a Scene, in order."""

from collections.abc import Sequence

from trueup.core.concurrency import meanwhile
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node, Origin, Picture, Scene
from trueup.core.stages import stage
from trueup.core.transforms import transformed
from trueup.text.language import language_of
from trueup.vision.controls.stage import with_controls
from trueup.vision.fonts.fitted_styles import set_fitted_styles
from trueup.vision.fonts.font_index import font_index
from trueup.vision.frame.noise import is_lossy, without_ripples
from trueup.vision.frame.pixel_ratio import infer_ratio
from trueup.vision.ink import InkLine
from trueup.vision.pictures.artwork import assemble, find_leftovers, lettering
from trueup.vision.pictures.crops import with_assets
from trueup.vision.pictures.icon_set import icon_index
from trueup.vision.spelling.lexicon import word_list
from trueup.vision.spelling.misreadings import proofread
from trueup.vision.spelling.spaces import mend_spaces
from trueup.vision.surfaces.boxes import find_surfaces
from trueup.vision.surfaces.canvas import painted
from trueup.vision.text.erasure import erase_text
from trueup.vision.text.lettering import drawn_lines
from trueup.vision.text.lines import find_lines, with_strays, without_repeats
from trueup.vision.text.rough_styles import set_rough_styles
from trueup.vision.text.scripts import transcribe
from trueup.vision.text.strays import find_strays
from trueup.vision.text.text_nodes import text_nodes
from trueup.vision.tree import nest


def load_references() -> None:
    """Load what a detailed reading compares a picture with. Each would otherwise load on first use."""
    icon_index()
    font_index()
    word_list("en")


def look_at(picture: Picture, digest: str, scale: float | None, detailed: bool) -> Scene:
    height, width = picture.shape[:2]
    with stage("text"):
        transcript = transcribe(picture, digest)
        lines = find_lines(picture, transcript.lines)
    with stage("frame"):
        scale = scale or infer_ratio(width, height, lines)
        lossy = is_lossy(picture, lines)
    # A text that is not plainly English needs the language identifier, which is slow to load.
    with stage("surfaces"), meanwhile(lambda: detailed and language_of(" ".join(line.text for line in lines))):
        textless = erase_text(picture, lines, lossy)
        clean = without_ripples(textless, picture) if lossy else textless
        background, surfaces, canvas = find_surfaces(clean, textless, scale, lossy)
    with stage("pictures"):
        surfaces, pieces = find_leftovers(clean, textless, canvas, surfaces, _word_boxes(lines), scale, lossy)
        del canvas
        for box, name in lettering([*surfaces, *pieces], lines, scale):
            lines = [line for line in lines if line not in name]
            textless[box.slices()] = picture[box.slices()]
            pieces.append(Node(Kind.IMAGE, box))
    with stage("stray text"):
        found = [] if transcript.is_lost else find_strays(textless, digest, pieces, [line.box for line in lines], scale)
        if strays := without_repeats(found):
            textless = erase_text(textless, strays, lossy)
            pieces = [p for p in pieces if not any(p.box.share_inside(line.box.grown(2)) > 0.8 for line in strays)]
            lines = with_strays(lines, strays)
    with stage("fonts"):
        lines.sort(key=lambda line: (line.baseline, line.box.x))
        set_rough_styles(lines, scale)
        warnings: list[str] = []
        if detailed:
            errors, warnings = set_fitted_styles(lines, scale)
            for line in drawn_lines(picture, lines, errors, pieces):
                lines.remove(line)
                box = line.box.grown(2).intersection(Box(0, 0, width, height))
                textless[box.slices()] = picture[box.slices()]
                if not any(one.kind is Kind.IMAGE and line.box.share_inside(one.box) == 1 for one in pieces):
                    pieces.append(Node(Kind.VECTOR, box))
    language = language_of(" ".join(line.text for line in lines)) if detailed and lines else ""
    if detailed:
        with stage("spelling"):
            proofread(picture, digest, lines, language)
            lines = list(mend_spaces(lines))
    with stage("artwork"):
        artwork, surfaces = assemble(clean, pieces, surfaces, [line.box for line in lines], scale)
        shapes = [*surfaces, *artwork]
        if detailed:
            shapes = with_assets(shapes, textless, painted(picture.shape, background, surfaces), scale, lossy)
    texts = text_nodes(lines, shapes, scale)
    root = Node(Kind.SURFACE, Box(0, 0, width / scale, height / scale), fill=background)
    root = nest(root, [*(transformed(node, 1 / scale) for node in shapes), *texts])
    if detailed:
        with stage("controls"):
            root = with_controls(root, picture, scale)
    return Scene(
        picture,
        scale,
        root,
        Origin.PICTURE,
        textless=textless,
        warnings=(*transcript.warnings, *warnings),
        language=language,
        unread=transcript.unread,
    )


def _word_boxes(lines: Sequence[InkLine]) -> list[Box]:
    return [word.box for line in lines for word in line.words]
