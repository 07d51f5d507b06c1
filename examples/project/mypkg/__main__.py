"""Prints the device type of a SoC: python -m mypkg Ascend910_9392"""

import sys

from ._soc import DeviceType, resolve

device_type = DeviceType.of(resolve(sys.argv[1], kind="soc"))
print(device_type.name, device_type.value)
