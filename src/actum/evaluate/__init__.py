"""Scores of predictions against labelled files."""
