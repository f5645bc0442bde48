"""From pixels to a Scene, in named stages. `pipeline.py` has their order."""
