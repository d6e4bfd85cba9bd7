"""Italian words and patterns."""
