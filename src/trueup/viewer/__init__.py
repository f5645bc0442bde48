"""HTML reports, the site that shows a run, and other output for people to read."""
