"""compare, audit, inspect, build and grade as tools for coding agents."""
