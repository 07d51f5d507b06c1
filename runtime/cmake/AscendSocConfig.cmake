# Edit this file, and not its copy in generated/.
# In the copy, a banner takes the place of these two lines.
include("${CMAKE_CURRENT_LIST_DIR}/AscendSoc.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/DetermineNpuModel.cmake")
