"""What a recording shows in motion, as CSS: scroll-driven animations, drawers and carousels."""
