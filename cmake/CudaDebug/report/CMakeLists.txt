# Writes report.json: what the module would choose on this machine. `cuda-debug doctor` reads it.

cmake_minimum_required(VERSION 3.25)
project(CudaDebugReport LANGUAGES NONE)
include("${CMAKE_CURRENT_SOURCE_DIR}/../base/use.cmake")
_cuda_debug_use(report/sections toolchain/find_toolkit)

_cuda_debug_choose_cuda_compiler()
_cuda_debug_report_problem("${toolkit_problem}")
_cuda_debug_report_toolkits(toolkits "${chosen_compiler}")
_cuda_debug_report_host_compilers(hosts "${toolkit}")
_cuda_debug_report_gpus(gpus driver "${toolkit}")

# The libraries are found, and cuDNN is asked for its version, with a working C++ compiler.
include(CheckLanguage)
check_language(CXX)
if(CMAKE_CXX_COMPILER)
  enable_language(CXX)
endif()
_cuda_debug_report_cudnn(cudnn "${toolkit}")
_cuda_debug_report_opencv(opencv)
_cuda_debug_report_problems(problems)

file(
  WRITE "${CMAKE_BINARY_DIR}/report.json"
  "{\"cmake\": \"${CMAKE_VERSION}\", \"toolkits\": [${toolkits}], \"hostCompilers\": [${hosts}],\n"
  " \"gpus\": [${gpus}], \"driver\": ${driver}, \"cudnn\": ${cudnn}, \"opencv\": ${opencv},\n"
  " \"problems\": [${problems}]}\n"
)
