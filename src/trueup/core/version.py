VERSION = "0.1.0"

READER_VERSION = 2
"""Raised in each release that reads a design into another Scene, or scores differently against it."""
