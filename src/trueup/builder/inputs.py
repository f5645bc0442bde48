"""All that the builder is told besides the design itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from trueup.builder.copy_file import Copy
from trueup.core.scene import Scene


@dataclass(frozen=True)
class BuildInputs:
    states: Mapping[str, Scene] = field(default_factory=dict)
    """The page after some control was used, by the state's name."""
    copy: Copy = field(default_factory=Copy)
    tokens: Mapping[str, str] = field(default_factory=dict)
    """CSS values by name."""
