"""The task format, grading and rulebooks."""
