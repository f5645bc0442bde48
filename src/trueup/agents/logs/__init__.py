"""Readers of the agent programs' own logs. Each turns a log's lines into steps."""
