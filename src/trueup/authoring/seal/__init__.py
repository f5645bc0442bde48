"""From a live page to a cloning task."""
