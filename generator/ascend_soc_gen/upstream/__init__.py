"""Finds what the vendor's public sources have that the database lacks."""
