"""Analysis that several checks share: what a person can see in a Capture."""
