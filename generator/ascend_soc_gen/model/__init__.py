"""The frozen data that the specs become, and what a config says."""
