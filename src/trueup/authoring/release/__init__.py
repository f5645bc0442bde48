"""Freezing a suite for others."""
