"""The ascend-soc command: turns the SoC database into code. See docs/maintaining.md."""

__version__ = "0.6.0"
