"""Layers: each turns a text into annotations."""
