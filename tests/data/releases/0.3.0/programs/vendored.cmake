include(out/Device.cmake)
device_type_detect(N SOURCES npu-smi SOC_VERSION)
execute_process(COMMAND "${CMAKE_COMMAND}" -E echo
  "${N_DEVICE_TYPE} ${N_NAME} ${N_DEVICE_TYPE_UB_BYTES} ${N_DEVICE_TYPE_BF16} ${N_DEVICE_TYPE_FAMILY}")
