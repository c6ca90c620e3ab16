"""Tests of reading and telling combat logs."""
