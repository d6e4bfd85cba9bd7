"""Training: the only package that imports torch. It needs the `train` extra."""
