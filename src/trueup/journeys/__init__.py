"""Journeys: steps that act on a live page as a person would, with expectations."""
