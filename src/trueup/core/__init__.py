"""The immutable data types that every layer shares, with errors and limits."""
