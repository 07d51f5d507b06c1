"""Prints the device type of a SoC: python -m mypkg Ascend910_9392"""

import sys

from ._device import DeviceType

device_type = DeviceType.from_name(sys.argv[1])
if device_type is None:
    sys.exit(f"mypkg does not support {sys.argv[1]}")
print(device_type.name, device_type.value)
