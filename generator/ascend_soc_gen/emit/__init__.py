"""Turns the model into files, and compares those with the files on disk."""
