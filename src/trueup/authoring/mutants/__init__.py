"""Mutation testing of a task's verifier: small faults are planted in the solution, and each must cost something."""
