"""Finding rules and memories: embeddings, Chroma and a lexical index."""
