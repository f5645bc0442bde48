"""`--data`: tables and charts that show the user's rows."""
