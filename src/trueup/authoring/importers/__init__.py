"""Other benchmarks' tasks, as tasks of ours."""
