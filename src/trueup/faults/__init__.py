"""Faults that are planted in good pages, to test checks, scores and judges."""
