"""Recording all that a live page loads, and what it is made of."""
