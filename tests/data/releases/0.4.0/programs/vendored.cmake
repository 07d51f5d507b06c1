include(out/Device.cmake)
device_type_from_name(N A6)
device_type_from_name(M 910B3)
execute_process(COMMAND "${CMAKE_COMMAND}" -E echo "${N_DEVICE_TYPE} ${M_DEVICE_TYPE_L2_BYTES}")
