"""Making tasks: scaffold, seal, import, generate, validate and release."""
