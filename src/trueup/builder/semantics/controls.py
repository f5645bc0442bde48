"""The controls that their own shape tells, wherever they stand."""

from trueup.builder.layout.blocks import Block
from trueup.builder.semantics.buttons import mark_buttons
from trueup.builder.semantics.choices import mark_choices
from trueup.builder.semantics.fields import mark_fields
from trueup.builder.semantics.labels import Labels
from trueup.builder.semantics.navigation import mark_pagination
from trueup.builder.semantics.tabs import claim_tabs


def mark_controls(root: Block, ids: set[str], accent: str) -> None:
    """Each step leaves alone what an earlier one has claimed, so the surest come first."""
    claim_tabs(root)
    mark_pagination(root)
    labels = Labels(root, ids)
    mark_choices(root, labels, accent)
    mark_fields(root, labels)
    mark_buttons(root)
