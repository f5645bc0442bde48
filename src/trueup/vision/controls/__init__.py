"""The controls that only their pixels tell: check boxes, radio buttons, switches and sliders."""
