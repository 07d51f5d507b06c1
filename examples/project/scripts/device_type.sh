#!/bin/sh
# Prints the device type of SOC_VERSION, or else of this machine.
set -eu
. "$(dirname "$0")/_device_type.sh"

device_type_detect NPU || { echo "mypkg does not support this chip: $NPU_NAME" >&2; exit 1; }
echo "$NPU_DEVICE_TYPE $NPU_DEVICE_TYPE_VALUE"
