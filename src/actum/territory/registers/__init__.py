"""Lists of official codes: the shipped French one, and those that the user gives."""
