# For FetchContent and add_subdirectory. Nothing is built.
cmake_minimum_required(VERSION 3.14...4.1)
project(AscendSoc LANGUAGES NONE)
include("${CMAKE_CURRENT_LIST_DIR}/generated/cmake/AscendSocConfig.cmake")
