"""Tests of ingested books."""
