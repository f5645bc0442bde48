"""Marks of a designed page that a program can measure. Generated tasks use them, and an audit does not."""
