# For `cmake --install`, FetchContent and add_subdirectory. Nothing is built.
cmake_minimum_required(VERSION 3.14...4.1)
project(AscendSoc LANGUAGES NONE)
include("${CMAKE_CURRENT_LIST_DIR}/generated/cmake/AscendSocConfig.cmake")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" _ascend_soc_is_top_level)
option(ASCEND_SOC_INSTALL "Install the headers and the CMake package of ascend-soc" ${_ascend_soc_is_top_level})
if(ASCEND_SOC_INSTALL)
  # The package finds its headers beside it, so the prefix can be moved. Those with the vendor's
  # file names stay off the usual include path.
  install(DIRECTORY generated/cmake generated/cpp DESTINATION share/AscendSoc)
  install(FILES LICENSE DESTINATION share/AscendSoc)
  install(DIRECTORY generated/cpp/include/ DESTINATION include) # for builds without CMake
endif()
