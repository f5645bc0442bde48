"""Fonts, shaping, stand-ins, line breaks, and the one way from placed words to runs, lines and paragraphs."""
