"""React: elements as typed components, with their controls in state."""
