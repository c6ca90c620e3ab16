"""A table's own rulebooks: reading, chunking and keeping them."""
