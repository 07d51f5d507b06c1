cmake_minimum_required(VERSION 3.14)
project(tiling CXX)

find_package(AscendSoc CONFIG REQUIRED)
add_executable(check_tiling check_tiling.cpp tiling.cpp)
target_link_libraries(check_tiling PRIVATE AscendSoc::platform_ascendc)
