#!/bin/sh
# Prints the device type of this machine, or of SOC_VERSION.
set -eu
. "$(dirname "$0")/ascend_soc.sh"

ascend_soc_detect NPU
echo "$NPU_DEVICE_TYPE $NPU_DEVICE_TYPE_VALUE"
