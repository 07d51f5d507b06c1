"""A package that is built for one type of Ascend device."""
