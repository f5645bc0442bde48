"""The frame stage: which part of a picture is the page, and at what pixel ratio."""
