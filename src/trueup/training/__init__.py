"""Training episodes: a workspace, tools and a reward."""
