"""Reads game folders: the built-in corpus and homebrew."""
