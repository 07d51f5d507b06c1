. out/device.sh
device_type_detect N npu-smi SOC_VERSION
echo "$N_DEVICE_TYPE $N_NAME $N_DEVICE_TYPE_UB_BYTES $N_DEVICE_TYPE_BF16 $N_DEVICE_TYPE_FAMILY"
device_type_detect N ASCEND_SOC_VERSION || echo "$?"
