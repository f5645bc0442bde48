"""A model as the builder: it edits files, guided by compare and audit."""
