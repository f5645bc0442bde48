"""Adapters for other tools, each a thin layer over the API and `Episode`."""
