"""The fonts stage: the family, weight, size and spacing of the words."""
