"""Builds mypkg for the chip that SOC_VERSION names, or else for this machine's."""

import runpy
from pathlib import Path

from setuptools import setup

# The package is not installed yet, so its enum file is loaded by its path.
DeviceType = runpy.run_path(str(Path(__file__).parent / "mypkg/_device.py"))[
    "DeviceType"
]

device_type, soc_name = DeviceType.detect()
if device_type is None:
    raise SystemExit(f"mypkg does not support this chip: {soc_name}")

setup(name="mypkg", version=f"1.0+{device_type.name.strip('_')}", packages=["mypkg"])
