"""Relations between names and sums, from the words around them."""
