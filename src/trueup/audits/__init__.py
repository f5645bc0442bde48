"""Running the floor checks over a page: viewports, sweeps, baselines and the self-test."""
