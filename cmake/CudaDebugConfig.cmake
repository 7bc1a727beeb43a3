# CudaDebugConfig: right and consistent Debug and Release CUDA builds.
#
# Include this file, best before project(). It covers the including directory and those below it.
# docs/reference.md lists the settings and functions; names that begin with _cuda_debug_ are private.

if(CMAKE_VERSION VERSION_LESS 3.25)
  message(FATAL_ERROR "CudaDebug: CMake 3.25 or newer is needed, and this is ${CMAKE_VERSION}.")
endif()

# CMAKE_PROJECT_TOP_LEVEL_INCLUDES gives this file no policy scope of its own.
cmake_policy(PUSH)
cmake_policy(VERSION 3.25)

if(NOT COMMAND _cuda_debug_start)
  include("${CMAKE_CURRENT_LIST_DIR}/CudaDebug/base/use.cmake")
  # The public functions.
  _cuda_debug_use(core/cuda_debug_device_info features/cuda_debug_features)
  _cuda_debug_use(testing/cuda_debug_add_test testing/cuda_debug_discover_tests)
  # When the module runs, and the steps that it takes.
  _cuda_debug_use(driver/schedule)
  # Each file in these folders adds itself to those steps.
  _cuda_debug_use_folders(core/options repairs checks)
  _cuda_debug_start()
endif()
_cuda_debug_enter_directory()

cmake_policy(POP)
