include(out/Device.cmake)
device_type_from_name(N 910b KIND family)
device_type_detect(D)
execute_process(COMMAND "${CMAKE_COMMAND}" -E echo
  "${N_DEVICE_TYPE} ${N_DEVICE_TYPE_VALUE} ${N_DEVICE_TYPE_BIND_IRQ} ${N_DEVICE_TYPE_OPS} ${D_DEVICE_TYPE} ${D_NAME}")
