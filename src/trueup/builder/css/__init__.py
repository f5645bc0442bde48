"""The layout tree as elements, with the CSS that puts each where the design has it."""
