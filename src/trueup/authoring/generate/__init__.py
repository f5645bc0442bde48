"""Making verified tasks from base apps."""
