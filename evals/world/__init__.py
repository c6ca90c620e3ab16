"""Premises, and lines that leave the written path."""
