"""German words and patterns."""
