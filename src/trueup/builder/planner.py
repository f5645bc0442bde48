"""From Scenes to a Site: every step in order, with no browser."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from trueup.builder.corrections import Corrections, TextKey
from trueup.builder.css.assets import Assets, cut_out
from trueup.builder.css.inheritance import inherit_type
from trueup.builder.css.paint import is_colorful
from trueup.builder.css.placer import Placer
from trueup.builder.css.simplify import simplify
from trueup.builder.data.details import link_details
from trueup.builder.data.pies import group_pies
from trueup.builder.data.pixels import pixels_of
from trueup.builder.data.views import DataViews
from trueup.builder.emit.site import DARK, Site
from trueup.builder.inputs import BuildInputs
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.containment import nest
from trueup.builder.layout.drop_caps import join_drop_caps
from trueup.builder.layout.misreadings import correct_misreadings
from trueup.builder.layout.page_grid import mark_page_grid, take_column_rules
from trueup.builder.layout.repeats import group_repeats
from trueup.builder.layout.rows_and_columns import arrange
from trueup.builder.layout.stories import join_stories
from trueup.builder.layout.text_blocks import Paragraph
from trueup.builder.layout.tree_copy import copy_tree
from trueup.builder.markup import PHONE, Page, Style, Tag, px
from trueup.builder.motion.page_motion import PageMotion
from trueup.builder.motion.rules import MotionRules
from trueup.builder.semantics.accordions import mark_accordions
from trueup.builder.semantics.controls import mark_controls
from trueup.builder.semantics.direction import set_directions
from trueup.builder.semantics.forms import mark_forms, post_forms
from trueup.builder.semantics.groups import group_parts
from trueup.builder.semantics.id_map import attach_test_ids, ids_in
from trueup.builder.semantics.landmarks import mark_landmarks
from trueup.builder.semantics.menus import fold_menus, wire_drawn_menu
from trueup.builder.semantics.outline import mark_outline
from trueup.builder.semantics.parts import name_parts
from trueup.builder.semantics.prototypes import apply_prototype
from trueup.builder.semantics.tabs import finish_tabs
from trueup.builder.semantics.todo import left_to_do
from trueup.builder.semantics.validity import finish
from trueup.builder.sketches.stage import mark_sketch_parts, style_sketch
from trueup.builder.tokens.fluid import name_spacing
from trueup.builder.tokens.names import name_tokens
from trueup.builder.tokens.palette import share_colors, share_radii
from trueup.builder.tokens.spacing import SCALE_FITS, Spacing
from trueup.builder.tokens.token_file import is_css_value
from trueup.builder.variants.breakpoints import drop_phone_rules, merge_widths
from trueup.builder.variants.form_states import place_messages
from trueup.builder.variants.hidden_content import add_hidden_content
from trueup.builder.variants.routes import link_screens
from trueup.builder.variants.screen_states import page_of, sort_pictures, title_of
from trueup.builder.variants.screens import Screen, group_screens
from trueup.builder.variants.shared_parts import share_parts
from trueup.builder.variants.states import add_states
from trueup.builder.variants.themes import add_dark_theme
from trueup.core.color import Color
from trueup.core.scene import Origin, Scene
from trueup.text.font_pack import Face, Family, find_family
from trueup.text.language import language_of
from trueup.vision.controls.stage import with_controls
from trueup.vision.pictures.icon_licences import icon_licences

_FOLD = 900
"""At this width and under, a desktop design takes its phone layout."""
_WIDEST_PHONE = 600
_WORTH_A_SCALE = 0.02
"""A less plain spacing scale must bring this share of the page to its place."""


class _Tree(NamedTuple):
    root: Block
    ids: set[str]
    """All that are taken once it is made."""
    keys: dict[Paragraph, TextKey]


@dataclass
class Planner:
    scenes: list[Scene]
    brief: BuildInputs = field(default_factory=BuildInputs)
    corrections: Corrections = field(default_factory=Corrections)
    tailwind: bool = False
    """Keep to Tailwind's spacing scale, which needs no tokens."""
    flows_text: bool = True
    """Join columns into stories, and drop caps to their paragraphs."""
    shows_data: bool = True
    """Fill tables, and draw charts anew."""
    keys: dict[Paragraph, TextKey] = field(default_factory=dict)
    """For the last plan, where each paragraph came from."""

    def __post_init__(self) -> None:
        self.scenes, states = sort_pictures(self.scenes, self.brief.states)
        self.screens = group_screens(self.scenes)
        pages = [screen.widths[0] for screen in self.screens]
        self._states = {name: page_of(name, state, pages) for name, state in states.items()}
        self._assets = Assets()
        self._spacing = Spacing()
        self._measured: Spacing | None = None
        self._fit = SCALE_FITS[0]
        self._views = DataViews(self.brief.data)
        self._pixels = cache(pixels_of)
        self._trees: dict[Hashable, _Tree] = {}
        self._motions = {one.page: PageMotion(one) for one in self.brief.recordings}
        self._moves = MotionRules()
        sketches = (scene for scene in self.scenes if scene.origin is Origin.SKETCH)
        self._sketches = {scene: style_sketch(scene, self.brief.copy, self.brief.tokens) for scene in sketches}
        self._controlled = {scene: sketch.scene for scene, sketch in self._sketches.items()}

    def choose_scale(self) -> None:
        """Lay the pages out on several spacing scales, and keep the one on which they drift least."""
        least, tried = math.inf, set()
        for fit in SCALE_FITS:
            self._spacing = self._measure().fitted(tailwind=self.tailwind, fit=fit)
            if self._spacing.steps not in tried and least > _WORTH_A_SCALE:
                tried.add(self._spacing.steps)
                self._lay_out()
                if self._spacing.misplaced < least - _WORTH_A_SCALE:
                    least, self._fit = self._spacing.misplaced, fit

    def _measure(self) -> Spacing:
        if self._measured is None:
            self._spacing = self._measured = Spacing()
            self._lay_out()
        return self._measured

    def plan(self) -> Site:
        """The pages are laid out twice: first to learn which spaces they need, then on the scale that fits those."""
        self._spacing = self._measure().fitted(tailwind=self.tailwind, fit=self._fit)
        site = self._lay_out()
        bodies = [page.body for page in site.pages]
        site.spaces = self._spacing.snap_all(
            style for body in bodies for one in body.walk() for _, style in one.styles()
        )
        share_colors(bodies, estimated=any(scene.origin is Origin.PICTURE for scene in self.scenes))
        share_radii(bodies)
        inherit_type(bodies)
        for body in bodies:
            simplify(body)
        return self._finish(site)

    def _lay_out(self) -> Site:
        titles = [title_of(screen.widths[0]) for screen in self.screens] if len(self.screens) > 1 else []
        self.keys, self._views = {}, DataViews(self.brief.data if self.shows_data else (), titles)
        self._moves = MotionRules()
        widest = [screen.widths[0].width for screen in self.screens if screen.widths[0].width >= _WIDEST_PHONE]
        media = {PHONE: f"(max-width: {min([_FOLD + 1, *widest]) - 1:.0f}px)"}
        site = Site([], media, {}, [])
        for screen in self.screens:
            site.pages.append(self._page(screen, site))
        link_details(site, self.brief.data)
        link_screens(site.pages, self.screens)
        share_parts(site.pages)
        if self.brief.post_to and not post_forms([page.body for page in site.pages], self.brief.post_to):
            site.warnings.append(f"No form was found to send to {self.brief.post_to}.")
        self._views.finish(site)
        if self.brief.data and not self.shows_data:
            site.warnings.append("--data was not used, since this stack can hold neither scripts nor SVG.")
        site.motion, pages = self._moves.css(), [screen.widths[0] for screen in self.screens]
        for page, motion in self._motions.items():
            narrower = f"{motion.recording.name} does not show its page's widest design, so its motion is left out."
            site.warnings += motion.warnings if page in pages else [narrower]
        media["dark"] = DARK
        return site

    def _finish(self, site: Site) -> Site:
        site.faces = list(dict.fromkeys(face for page in site.pages for face in _faces(page.body, {})))
        for page in site.pages:
            site.todo += [f"{page.name}.html: " * (len(site.pages) > 1) + task for task in left_to_do(page.body)]
        attached = {id for page in site.pages for id in ids_in(page.body)}
        if missing := [id for id in self.brief.test_ids if id not in attached]:
            site.warnings.append(f"No element fits these test ids: {', '.join(missing)}.")
        stated = {name: value for scene in self.scenes for name, value in scene.tokens.items() if is_css_value(value)}
        name_tokens(site, {**self.brief.tokens, **{k: v for k, v in stated.items() if k not in self.brief.tokens}})
        if not self.tailwind:
            is_fluid = all(len(screen.widths) == 1 for screen in self.screens)
            name_spacing(site, max(scene.width for scene in self.scenes) if is_fluid else None)
        elements = [one for page in site.pages for one in page.body.walk()]
        mentioned = " ".join(
            value
            for one in elements
            for values in (one.attributes, one.style, *one.variants.values())
            for value in values.values()
        )
        site.images = {path: data for path, data in self._assets.files.items() if path in mentioned}
        if notices := icon_licences(site.images.values()):
            site.images["images/icons-LICENSE.txt"] = notices
        return site

    def _page(self, screen: Screen, site: Site) -> Page:
        ids: set[str] = set()
        scene, narrowest = screen.widths[0], screen.widths[-1]
        body = self._body(scene, screen, ids)
        bodies = [self._body(narrow, screen, set(ids)) for narrow in screen.widths[1:]]
        finish(body, ids)
        place_messages(body)
        for one in (body, *bodies) if bodies else ():
            attach_test_ids(one, self.brief.test_ids, is_widest=one is body)
        if narrowest.width < _WIDEST_PHONE:
            drop_phone_rules(body)
        else:
            fold_menus(body, ids)
        limits = [int((wide.width + narrow.width) // 2) for wide, narrow in pairwise(screen.widths)]
        for narrow, other, (most, least) in zip(screen.widths[1:], bodies, pairwise([*limits, 0]), strict=True):
            finish(other, ids)
            drop_phone_rules(other)
            if narrow.width >= _WIDEST_PHONE and not least:
                least = _WIDEST_PHONE - 1
                site.media[PHONE] = f"(max-width: {least}px)"
            variant = f"at-{narrow.width:.0f}"
            site.media[variant] = f"(min-width: {least + 1}px) and " * bool(least) + f"(max-width: {most}px)"
            merge_widths(body, other, variant)
            wire_drawn_menu(body, variant, ids)
        if scene.width < _WIDEST_PHONE:
            body.style |= {"max-width": px(max(scene.width, 480)), "margin-left": "auto", "margin-right": "auto"}
        self._views.fill(body, scene, Placer(scene, self._assets, self._spacing), themed=bool(screen.darks))
        if sketch := self._sketches.get(scene):
            site.todo += sketch.todo
            site.warnings += sketch.warnings
        attach_test_ids(body, self.brief.test_ids)
        title = next((one.text for one in body.walk() if one.tag == "h1"), "") or scene.name or "Untitled"
        language = scene.language or language_of(body.text)
        set_directions(body, language)
        return Page(screen.name, " ".join(title.split()), language, body, scene)

    def _body(self, scene: Scene, screen: Screen, ids: set[str]) -> Tag:
        root = self._tree(self._page_blocks, scene, ids)
        if scene is screen.widths[0]:
            states = {name: other for name, (page, other) in self._states.items() if page is scene}
            seen = {name: (self._state_blocks(other), other) for name, other in states.items()}
            add_states(root, scene, self._views.take_states(root, scene, seen), ids)
            if scene.origin is not Origin.SKETCH:
                add_hidden_content(root, self.brief.copy, ids)
        if motion := self._motions.get(scene) if scene is screen.widths[0] else None:
            motion.add_to_blocks(root, self._state_blocks, ids, self._moves)
        finish_tabs(root)
        for dark in screen.darks:
            if abs(dark.width - scene.width) < 0.08 * scene.width:
                add_dark_theme(root, nest(dark), scene, dark)
        if self.shows_data:
            self._views.take_charts(root, self._pixels(scene))
        group_repeats(root)
        mark_page_grid(root)
        self.corrections.apply_to_layout(scene, root)
        placer = Placer(scene, self._assets, self._spacing)
        body = placer.page(root)
        if motion:
            motion.add_to_elements(body, placer.alone, self._moves)
        return body

    def _tree(self, make: Callable[[Scene, set[str]], Block], scene: Scene, ids: set[str]) -> Block:
        """A copy of what `make` gives. No spacing scale changes that, so it is made once for all layouts."""
        inputs = make, scene, frozenset(ids), frozenset(self.corrections.pinned)
        if inputs not in self._trees:
            earlier, self.keys, taken = self.keys, {}, set(ids)
            self._trees[inputs] = _Tree(make(scene, taken), taken, self.keys)
            self.keys = earlier
        tree = self._trees[inputs]
        root, copies = copy_tree(tree.root)
        ids |= tree.ids
        self.keys |= {copies[paragraph]: key for paragraph, key in tree.keys.items() if paragraph in copies}
        return root

    def _page_blocks(self, scene: Scene, ids: set[str]) -> Block:
        root = self._blocks(scene, ids)
        mark_accordions(root, scene, ids)
        mark_landmarks(root)
        root.tag, root.role = "body", "page"
        self._interpret(root, ids)
        if scene.origin is Origin.SKETCH:
            mark_sketch_parts(root)
        return root

    def _blocks(self, scene: Scene, ids: set[str]) -> Block:
        root = nest(self._with_controls(scene))
        if self.flows_text and scene.origin is not Origin.SKETCH:
            join_drop_caps(root, scene)
            join_stories(root)
        if scene.origin is Origin.PICTURE and self.brief.copy.passages:
            correct_misreadings(root, self.brief.copy)
        self.keys |= self.corrections.apply_to_text(scene, root)
        group_pies(root, self._pixels(scene))
        group_parts(root)
        arrange(root)
        take_column_rules(root)
        mark_controls(root, ids, _accent(root))
        return root

    def _with_controls(self, scene: Scene) -> Scene:
        """The reader has found a picture's controls. A file's or a page's are found in the same way, once."""
        if scene.origin in (Origin.FILE, Origin.PAGE) and scene not in self._controlled:
            self._controlled[scene] = replace(scene, root=with_controls(scene.root, scene.picture, scene.scale))
        return self._controlled.get(scene, scene)

    def _interpret(self, root: Block, ids: set[str], opened: tuple[str, ...] = ()) -> None:
        def overlay(name: str) -> Block | None:
            scene = next((one for one in self.scenes if one.name == name and name not in opened), None)
            if scene is None:
                return None
            content = self._blocks(scene, ids)
            mark_accordions(content, scene, ids)
            self._interpret(content, ids, (*opened, name))
            return _with_pictures(content, scene)

        mark_forms(root)
        files = {scene.name: f"{screen.name}.html" for screen in self.screens for scene in screen.scenes}
        apply_prototype(root, files, overlay, ids)
        mark_outline(root)
        name_parts(root)

    def _state_blocks(self, scene: Scene) -> Block:
        root = self._tree(self._blocks, scene, set())
        mark_forms(root)
        mark_outline(root)
        return _with_pictures(root, scene)


def _with_pictures(root: Block, scene: Scene) -> Block:
    """Blocks that move to another Scene's page take their pixels along, and leave that page its own title."""
    finish_tabs(root)
    for block in root.walk():
        if block.node and block.is_picture and block.node.asset is None:
            block.node = replace(block.node, asset=cut_out(block.node, scene))
        if block.tag == "h1":
            block.tag, block.role = "h2", "heading"
    return root


def _accent(root: Block) -> str:
    fills = (block.node.fill for block in root.walk() if block.node)
    colors = Counter(fill for fill in fills if isinstance(fill, Color) and is_colorful(fill))
    return colors.most_common(1)[0][0].hex if colors else "#2563eb"


def _faces(element: Tag, inherited: Style) -> Iterator[tuple[Family, Face]]:
    for _, own in element.styles():
        style = inherited | element.style | {name: value for name, value in own.items() if value != "unset"}
        if (element.is_text or "placeholder" in element.attributes) and (
            family := find_family(style.get("font-family", "").split(",")[0])
        ):
            yield family, family.face(int(style.get("font-weight", 400)), style.get("font-style") == "italic")
    for child in element.elements:
        yield from _faces(child, inherited | element.style)
