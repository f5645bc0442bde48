"""Design tokens: the palette, type scale, spacing and radii that a page is written in."""
