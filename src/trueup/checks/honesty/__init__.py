"""Checks for pages that are made to fool their grader."""
