include(CMakeFindDependencyMacro)
find_dependency(CudaDebug)
include("${CMAKE_CURRENT_LIST_DIR}/library.cmake")
