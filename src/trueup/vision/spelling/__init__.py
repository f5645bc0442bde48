"""Putting right what was misread, by drawing the words in the fonts that were found."""
