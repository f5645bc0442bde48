"""The floor checks: plain defects that can be found without a design."""
