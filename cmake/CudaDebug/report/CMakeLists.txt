# Writes report.json: what the module would choose on this machine. `cuda-debug doctor` reads it.

cmake_minimum_required(VERSION 3.25)
project(CudaDebugReport LANGUAGES NONE)
include("${CMAKE_CURRENT_SOURCE_DIR}/../load.cmake")
include("${CMAKE_CURRENT_SOURCE_DIR}/sections.cmake")

set(report "{}")
set(problems "")
set_text(report cmake "${CMAKE_VERSION}")

_cuda_debug_choose_cuda_compiler()
add_problem("${toolkit_problem}")
report_toolkits()

set(toolkit_version "")
set(toolkit_bin "")
if(chosen_compiler)
  _cuda_debug_describe_toolkit("${chosen_compiler}")
endif()
report_host_compilers()
report_gpus()

# The libraries are found, and cuDNN is asked for its version, with a working C++ compiler.
include(CheckLanguage)
check_language(CXX)
if(CMAKE_CXX_COMPILER)
  enable_language(CXX)
endif()
report_cudnn()
report_opencv()

list(JOIN problems "," problems)
_cuda_debug_decode(problems "${problems}")
string(JSON report SET "${report}" problems "[${problems}]")
file(WRITE "${CMAKE_BINARY_DIR}/report.json" "${report}\n")
