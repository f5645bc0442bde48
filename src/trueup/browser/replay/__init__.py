"""A sealed page on disk, and answering its requests from there with no network."""
