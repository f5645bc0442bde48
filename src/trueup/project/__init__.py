"""`trueup check`: a project's `trueup.toml`, its server, and the checking of its routes."""
