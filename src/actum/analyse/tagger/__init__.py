"""The span tagger that model-based layers share: words, subwords, windows, encoder, tags."""
