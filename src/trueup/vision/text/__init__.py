"""The text stage: finding and reading words, and taking them out of the picture."""
