# {{ head_text }}
"""Replacements for other projects' hand-kept SoC tables."""
