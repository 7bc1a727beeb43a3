# Where find_package(CudaDebug) looks. The module itself is in share/CudaDebug.
include("${CMAKE_CURRENT_LIST_DIR}/../../CudaDebug/cmake/CudaDebugConfig.cmake")
