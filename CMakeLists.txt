cmake_minimum_required(VERSION 3.25)

# Inside another project, all that is needed is that include(CudaDebugConfig) works.
if(NOT CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
  include(packaging/subproject.cmake)
  if(NOT CudaDebug_BUILD_TOOL AND NOT CudaDebug_BUILD_EXAMPLE AND NOT CudaDebug_BUILD_TESTS)
    return()
  endif()
endif()

file(STRINGS cmake/CudaDebug/data/version.txt version)
project(
  CudaDebug
  VERSION ${version}
  DESCRIPTION "Right and consistent Debug and Release CUDA builds"
  LANGUAGES NONE
)

option(CudaDebug_BUILD_EXAMPLE "Build minidark, the sample" OFF)
option(CudaDebug_BUILD_TESTS "Build the tests" OFF)
option(CudaDebug_BUILD_TOOL_TESTS "Build the tool's tests alone, which need no CUDA to build" OFF)
option(CudaDebug_WERROR "Make compiler warnings errors in this project's own code" OFF)
set(build_tool OFF)
if(PROJECT_IS_TOP_LEVEL)
  set(build_tool AUTO)
endif()
set(CudaDebug_BUILD_TOOL ${build_tool} CACHE STRING "Build cuda-debug: ON, OFF or AUTO")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
if(CudaDebug_BUILD_EXAMPLE OR CudaDebug_BUILD_TESTS)
  include(CudaDebugConfig)
  enable_language(C CXX CUDA)
elseif(CudaDebug_BUILD_TOOL)
  enable_language(CXX)
endif()
if(CudaDebug_BUILD_TESTS OR CudaDebug_BUILD_TOOL_TESTS)
  enable_testing()
endif()

if(CudaDebug_BUILD_TOOL)
  include(src/dependencies.cmake)
  if(
    CUDA_DEBUG_TOOL_MISSING
    AND CudaDebug_BUILD_TOOL STREQUAL "AUTO"
    AND NOT CudaDebug_DOWNLOAD_LIBRARIES
  )
    list(JOIN CUDA_DEBUG_TOOL_MISSING ", " missing)
    message(STATUS "cuda-debug is left out, as these libraries are missing: ${missing}")
  else()
    add_subdirectory(src)
  endif()
endif()
if(CudaDebug_WERROR)
  add_compile_options(
    "$<$<COMPILE_LANGUAGE:C,CXX>:$<IF:$<BOOL:${MSVC}>,/W3;/WX,-Wall;-Wextra;-Werror>>"
  )
endif()
if(CudaDebug_BUILD_EXAMPLE)
  # Not cached, so that it follows the option each time that changes.
  set(MINIDARK_BUILD_TESTS ${CudaDebug_BUILD_TESTS})
  add_subdirectory(example-project)
endif()
if(CudaDebug_BUILD_TESTS)
  add_subdirectory(tests)
elseif(CudaDebug_BUILD_TOOL_TESTS)
  add_subdirectory(tests/tool)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(packaging/install.cmake)
endif()
