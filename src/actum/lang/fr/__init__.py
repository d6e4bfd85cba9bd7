"""French words and patterns."""
