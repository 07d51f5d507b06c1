. out/device.sh
device_type_from_name N ascend960
device_type_from_name M 910B3
echo "$N_DEVICE_TYPE $M_DEVICE_TYPE_L2_BYTES"
