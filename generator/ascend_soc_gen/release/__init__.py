"""Finds what changed between two releases of the database."""
