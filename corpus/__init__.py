"""Each game's rule text, tables, phrasings, characters and adventures. Data only."""
