cmake_minimum_required(VERSION 3.14)
project(mypkg CXX)

include(cmake/DeviceType.cmake)
device_type_detect(NPU) # or: -DSOC_VERSION=Ascend910_9392
if(NPU_DEVICE_TYPE STREQUAL "")
  message(FATAL_ERROR "mypkg does not support this chip: ${NPU_NAME}")
endif()
message(STATUS "Device type: ${NPU_DEVICE_TYPE} ${NPU_DEVICE_TYPE_VALUE}")

add_executable(device_type csrc/device_type.cpp)
target_compile_features(device_type PRIVATE cxx_std_11)
target_compile_definitions(device_type PRIVATE DEVICE_TYPE=${NPU_DEVICE_TYPE})
