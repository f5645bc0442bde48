"""`--assets`: finding the user's own picture files in a design, to use them in place of crops."""
