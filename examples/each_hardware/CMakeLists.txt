cmake_minimum_required(VERSION 3.14)
project(each_hardware CXX)

find_package(AscendSoc CONFIG REQUIRED)
# If you have the toolkit, name your targets for its headers and libraries here.
set(PLATFORM AscendSoc::platform_ascendc CACHE STRING "What provides fe::PlatFormInfos and PlatformAscendC")

add_executable(each_hardware each_hardware.cpp)
target_link_libraries(each_hardware PRIVATE AscendSoc::soc ${PLATFORM})
