"""The column grid of a printed page, which its stories give away, and the rules between its columns."""

from dataclasses import replace
from itertools import pairwise

from trueup.builder.layout.blocks import Block, ColumnGrid
from trueup.builder.layout.strips import extent

_FLUSH = 3
_FEWEST_TRACKS = 3
_RAGGED = 0.25
"""The share of the last track that ragged text may leave empty."""


def take_column_rules(root: Block) -> None:
    """On a page with a story, a rule between two columns belongs to the second, and is no column of its own."""
    if not _story_grids(root):
        return
    for row in (block for block in root.walk() if block.flow == "columns"):
        for rule, cell in list(pairwise(row.children[1:])):
            if rule.is_rule and rule.is_surface and rule.box.height > rule.box.width and not cell.is_rule:
                cell.rule_before = rule
                row.children.remove(rule)


def mark_page_grid(root: Block) -> None:
    """The outermost containers whose side-by-side parts all start on the lines of a story's columns get its grid."""
    grids, waiting = _story_grids(root), [root]
    while grids and waiting:
        block = waiting.pop()
        rows = [child for child in block.children if child.is_group and child.flow == "columns"]
        fitting = (_fitted(grid, block, rows) for grid in grids if rows and block.flow == "column")
        if grid := next(filter(None, fitting), None):
            for one in (block, *rows):
                one.grid = grid
        else:
            waiting += block.children


def _story_grids(root: Block) -> list[ColumnGrid]:
    return [block.grid for block in root.walk() if block.flow == "story" and block.grid]


def _fitted(story: ColumnGrid, container: Block, rows: list[Block]) -> ColumnGrid | None:
    content = extent(container.children)
    grid = replace(story, left=content.x, count=round((content.width + story.gap) / story.pitch))
    if grid.count < _FEWEST_TRACKS or not -_FLUSH < grid.right - content.right < _RAGGED * grid.pitch:
        return None
    for row in rows:
        boxes = [cell.box for cell in row.children]
        places = zip(boxes, grid.spans([box.x for box in boxes]), strict=True)
        if abs(boxes[0].x - grid.left) > _FLUSH:
            return None
        if any(abs(box.x - left) > _FLUSH or box.right > right + _FLUSH for box, (left, right) in places):
            return None
    return grid
