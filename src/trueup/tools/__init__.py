"""The one set of tools that agents are given: in an episode, in `build --model`, and over MCP."""
