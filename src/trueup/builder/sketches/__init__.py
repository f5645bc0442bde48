"""A sketch gives only the layout. Its words come from the copy, and its look from the brand."""
