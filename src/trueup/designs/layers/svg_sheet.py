"""A sheet that writes SVG. It is given no photos, and no angular gradients, which SVG lacks."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.designs.layers.model import Blended, Paint, Ramp, Stroke
from trueup.designs.layers.outlines import Matrix, Outline
from trueup.designs.layers.painter import Effects
from trueup.text.text_frame import Glyph


class SvgSheet:
    def __init__(self, view: Box) -> None:
        self._view = view
        self._definitions: list[str] = []
        self._parts: list[str] = []

    def svg(self) -> str:
        x, y, width, height = self._view
        size = f'width="{width:.7g}" height="{height:.7g}" viewBox="{x:.7g} {y:.7g} {width:.7g} {height:.7g}"'
        definitions = f"<defs>{''.join(self._definitions)}</defs>" if self._definitions else ""
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{definitions}{"".join(self._parts)}</svg>'

    def fill(self, outline: Outline, paint: Paint, blur: float = 0) -> None:
        soft = self._filter(outline.bounds.grown(3 * blur + 1), _blur(blur)) if blur > 0 else ""
        self._parts.append(_path(outline, self._paint(paint, "fill") + soft))

    def stroke(self, outline: Outline, stroke: Stroke) -> None:
        pen = f' stroke-width="{stroke.width:.4g}" stroke-linecap="{stroke.cap}" stroke-linejoin="{stroke.join}"'
        if sum(stroke.dashes) >= 0.5:
            pen += f' stroke-dasharray="{" ".join(f"{dash:.4g}" for dash in stroke.dashes)}"'
        self._parts.append(_path(outline, f' fill="none"{self._paint(stroke.paint, "stroke")}{pen}'))

    def letters(self, glyphs: Sequence[Glyph], size: float, color: Color) -> None:
        placed = (Outline(g.contours).transformed(Matrix(size / 1000, 0, 0, -size / 1000, g.x, g.y)) for g in glyphs)
        self.fill(Outline(tuple(command for outline in placed for command in outline.commands)), color)

    def moved(self, matrix: Matrix) -> AbstractContextManager[None]:
        return self._group(f' transform="{matrix.svg}"' if matrix != Matrix() else "")

    def inside(self, outline: Outline) -> AbstractContextManager[None]:
        rule = ' clip-rule="evenodd"' if outline.even_odd else ""
        return self._group(' clip-path="{}"'.format(self._define("clipPath", "", f'<path d="{outline.data}"{rule}/>')))

    def outside(self, outline: Outline, reach: Box) -> AbstractContextManager[None]:
        return self._mask(f'<rect{_area(reach)} fill="#fff"/>{_path(outline, "")}', reach, "luminance")

    def masked(self, paint_mask: Callable[[], None], reach: Box, luminance: bool) -> AbstractContextManager[None]:
        outer, self._parts = self._parts, []
        paint_mask()
        content, self._parts = "".join(self._parts), outer
        return self._mask(content, reach, "luminance" if luminance else "alpha")

    def composited(self, effects: Effects, reach: Box) -> AbstractContextManager[None]:
        steps = ""
        for index, shadow in enumerate(effects.shadows):
            steps += f'<feOffset in="SourceAlpha" dx="{shadow.x:.4g}" dy="{shadow.y:.4g}"/>'
            if shadow.spread:
                operator = "dilate" if shadow.spread > 0 else "erode"
                steps += f'<feMorphology operator="{operator}" radius="{abs(shadow.spread):.4g}"/>'
            red, green, blue = (f"{channel / 255:.4g}" for channel in shadow.color.rgb)
            values = f"0 0 0 0 {red} 0 0 0 0 {green} 0 0 0 0 {blue} 0 0 0 {shadow.color.alpha:.4g} 0"
            steps += f'{_blur(shadow.blur / 2)}<feColorMatrix values="{values}" result="s{index}"/>'
        if steps:
            order = [*(f"s{index}" for index in range(len(effects.shadows))), "SourceGraphic"]
            steps += "<feMerge>{}</feMerge>".format("".join(f'<feMergeNode in="{name}"/>' for name in order))
        steps += _blur(effects.blur)
        opacity = f' opacity="{effects.opacity:.3g}"' if effects.opacity < 1 else ""
        return self._group((self._filter(reach, steps) if steps else "") + opacity + _blend(effects.blend))

    @contextmanager
    def _group(self, attributes: str) -> Iterator[None]:
        self._parts.append(f"<g{attributes}>" if attributes else "")
        yield
        self._parts.append("</g>" if attributes else "")

    def _define(self, tag: str, attributes: str, content: str) -> str:
        name = f"d{len(self._definitions)}"
        self._definitions.append(f'<{tag} id="{name}"{attributes}>{content}</{tag}>')
        return f"url(#{name})"

    def _mask(self, content: str, reach: Box, kind: str) -> AbstractContextManager[None]:
        attributes = f' maskUnits="userSpaceOnUse"{_area(reach)} mask-type="{kind}"'
        return self._group(f' mask="{self._define("mask", attributes, content)}"')

    def _filter(self, reach: Box, steps: str) -> str:
        attributes = f' filterUnits="userSpaceOnUse"{_area(reach)} color-interpolation-filters="sRGB"'
        return f' filter="{self._define("filter", attributes, steps)}"'

    def _paint(self, paint: Paint, role: str) -> str:
        if isinstance(paint, Blended):
            return self._paint(paint.paint, role) + _blend(paint.mode)
        if isinstance(paint, Color):
            return _color(paint, role, f"{role}-opacity")
        assert isinstance(paint, Ramp)
        stops = "".join(
            f'<stop offset="{offset:.4g}"{_color(color, "stop-color", "stop-opacity")}/>'
            for offset, color in paint.stops
        )
        run = 'cx="0" cy="0" r="1"' if paint.kind == "radial" else 'x2="1"'
        attributes = f' gradientUnits="userSpaceOnUse" {run} gradientTransform="{paint.matrix.svg}"'
        return f' {role}="{self._define(f"{paint.kind}Gradient", attributes, stops)}"'


def _path(outline: Outline, attributes: str) -> str:
    rule = ' fill-rule="evenodd"' if outline.even_odd else ""
    return f'<path d="{outline.data}"{rule}{attributes}/>' if outline.commands else ""


def _area(box: Box) -> str:
    return ' x="{:.7g}" y="{:.7g}" width="{:.7g}" height="{:.7g}"'.format(*box)


def _blur(deviation: float) -> str:
    return f'<feGaussianBlur stdDeviation="{deviation:.4g}"/>' if deviation > 0 else ""


def _blend(mode: str) -> str:
    return f' style="mix-blend-mode:{mode}"' if mode != "normal" else ""


def _color(color: Color, name: str, opacity: str) -> str:
    return f' {name}="{color._replace(alpha=1).hex}"' + (f' {opacity}="{color.alpha:.3g}"' if color.alpha < 1 else "")
