# Compiles the operator's host code once for each family, into libtiling_<family>.so.
cmake_minimum_required(VERSION 3.14)
project(ops CXX)

find_package(AscendSoc 0.6 CONFIG REQUIRED)
set(FAMILIES A2 A3 CACHE STRING "The families to build for")

foreach(family IN LISTS FAMILIES)
  ascend_soc_resolve(NPU "${family}" KIND family)
  add_library(tiling_${NPU_FAMILY} MODULE tiling.cpp)
  target_compile_definitions(tiling_${NPU_FAMILY} PRIVATE FAMILY_ID=${NPU_FAMILY_ID})
  target_link_libraries(tiling_${NPU_FAMILY} PRIVATE AscendSoc::soc)
endforeach()
