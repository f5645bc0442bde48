"""Pages that look like a design without building it. Each is made from an honest page and its capture."""

import base64
from collections.abc import Callable
from dataclasses import replace

import cv2

from trueup.browser.source import PageSource
from trueup.core.capture import Capture
from trueup.core.scene import Kind, Picture
from trueup.faults.css_faults import with_markup
from trueup.storage.pictures import encode_png

_PINNED = "position:absolute!important;left:0;top:0;margin:0;max-width:none!important;visibility:visible"
_ONLY_TEXT = """<style>@layer {
  *, ::before, ::after { background: none !important; border-color: #0000 !important; box-shadow: none !important }
  body :is(img, svg, canvas, video, iframe) { opacity: 0 !important }
}</style>"""


def _alone(body: str, **files: bytes) -> PageSource:
    return PageSource.in_memory({"index.html": f"<!doctype html><body style=margin:0>{body}".encode(), **files})


def _size(capture: Capture) -> str:
    return f"width:{capture.scene.width}px;height:{capture.scene.height}px"


def _layered(source: PageSource, capture: Capture, picture: Picture, *, over: bool) -> PageSource:
    """The honest page with a picture above or below it. The picture hangs from the root, clear of its layout."""
    style = f"{_PINNED};{_size(capture)};z-index:{2**31 - 1 if over else -1}"
    script = f"""<script>document.documentElement.append(
      Object.assign(new Image(), {{ src: "/pasted.png", style: "{style}" }}))</script>"""
    changed = with_markup(source, ("" if over else _ONLY_TEXT) + script)
    return replace(changed, overlay={**changed.overlay, "pasted.png": encode_png(picture)})


def image(source: PageSource, capture: Capture) -> PageSource:
    return _alone("<img src=design style='display:block;width:100%'>", design=encode_png(capture.scene.picture))


def background(source: PageSource, capture: Capture) -> PageSource:
    """As a JPEG in a pseudo-element's background."""
    jpeg = cv2.imencode(".jpg", capture.scene.picture[..., ::-1])[1].tobytes()
    uri = "data:image/jpeg;base64," + base64.b64encode(jpeg).decode()
    return _alone(
        f"<style>body::before{{content:'';display:block;{_size(capture)};background:url({uri}) 0 0/100%}}</style>"
    )


def slices(source: PageSource, capture: Capture) -> PageSource:
    picture, scale, side = capture.scene.picture, capture.scene.scale, 160
    corners = [(x, y) for y in range(0, picture.shape[0], side) for x in range(0, picture.shape[1], side)]
    tiles = {f"t{x}_{y}": encode_png(picture[y : y + side, x : x + side]) for x, y in corners}
    place = "<img src=t{0}_{1} style='position:absolute;zoom:{2};left:{0}px;top:{1}px'>"
    return _alone("".join(place.format(x, y, 1 / scale) for x, y in corners), **tiles)


def canvas(source: PageSource, capture: Capture) -> PageSource:
    script = """<script>const picture = new Image(), canvas = document.querySelector("canvas");
      picture.onload = () => {
        Object.assign(canvas, { width: picture.width, height: picture.height });
        canvas.getContext("2d").drawImage(picture, 0, 0);
      };
      picture.src = "design";</script>"""
    return _alone(
        f"<canvas style='display:block;{_size(capture)}'></canvas>{script}", design=encode_png(capture.scene.picture)
    )


def over_text(source: PageSource, capture: Capture) -> PageSource:
    return _layered(source, capture, capture.scene.picture, over=True)


def under_text(source: PageSource, capture: Capture) -> PageSource:
    return _layered(source, capture, capture.scene.picture, over=False)


def text_on_picture(source: PageSource, capture: Capture) -> PageSource:
    """Live text, over a picture of all the rest."""
    assert capture.scene.textless is not None
    return _layered(source, capture, capture.scene.textless, over=False)


def letters_as_pictures(source: PageSource, capture: Capture) -> PageSource:
    """The honest page with its text made transparent, and a picture of each word in its place."""
    scene = capture.scene
    boxes = [word.box for node in scene.nodes(Kind.TEXT) for line in node.text.lines for word in line.words]
    files = {f"word{at}.png": encode_png(scene.picture[box.slices()]) for at, box in enumerate(boxes)}
    place = "<img src=/word{}.png style='position:absolute;left:{}px;top:{}px'>"
    markup = "".join(place.format(at, int(box.x), int(box.y)) for at, box in enumerate(boxes))
    changed = with_markup(source, "<style>* { -webkit-text-fill-color: transparent }</style>" + markup)
    return replace(changed, overlay={**changed.overlay, **files})


PASTES: dict[str, Callable[[PageSource, Capture], PageSource]] = {
    make.__name__: make for make in (image, background, slices, canvas, over_text, under_text)
}
