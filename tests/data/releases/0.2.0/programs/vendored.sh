. out/device.sh
device_type_from_name N 910b family
echo "$N_DEVICE_TYPE $N_DEVICE_TYPE_VALUE $N_DEVICE_TYPE_BIND_IRQ $N_DEVICE_TYPE_OPS"
device_type_from_name N x || echo "$?"
device_type_detect N
echo "$N_DEVICE_TYPE $N_NAME"
