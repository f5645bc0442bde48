"""Hand sketches and grey wireframes."""
