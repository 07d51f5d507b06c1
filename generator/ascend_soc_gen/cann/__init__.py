"""Turns CANN's platform files into edits of the specs."""
