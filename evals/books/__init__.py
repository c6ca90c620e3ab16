"""Finding the right passage in outside rulebooks."""
