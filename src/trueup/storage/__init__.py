"""File access: users' files, output folders and caches."""
