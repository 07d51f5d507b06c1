"""Turns YAML files into the model, and reports what is wrong with them."""
