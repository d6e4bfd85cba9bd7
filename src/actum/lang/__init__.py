"""Words and patterns of each language, one module a topic. No algorithms live here."""
