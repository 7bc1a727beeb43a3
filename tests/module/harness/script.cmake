# Runs a test of pure logic, with the module's functions loaded and a made-up toolchain.

cmake_minimum_required(VERSION 3.25)
cmake_path(SET product NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../..")
include("${product}/cmake/CudaDebug/load.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/expect.cmake")

set(configs Debug Release RelWithDebInfo)
set(debug_configs Debug)
set(survey_configs ${configs})
set(cuda_id NVIDIA)
set(cuda_msvc FALSE)
set(
  cuda_switches
  --expt-relaxed-constexpr
  -use_fast_math
  -G
  -g
  -lineinfo
  -dlto
)
set(cuda_error_kinds all-warnings reorder)

macro(pretend_cuda version)
  set(cuda_version ${version})
  set(cuda_supported ${ARGN})
endmacro()
macro(pretend_cuda_11)
  pretend_cuda(11.8.89 35 37 50 52 53 60 61 62 70 72 75 80 86 87 89 90 all all-major)
endmacro()
macro(pretend_cuda_13)
  pretend_cuda(13.0.88 100 100a 100f 103 110 120 121 75 80 86 87 88 89 90 90a all all-major)
endmacro()
pretend_cuda_13()

# pick(<out> <item>...): the same sequence on every machine, unlike string(RANDOM).
set_property(GLOBAL PROPERTY seed 20240229)
function(pick out)
  get_property(seed GLOBAL PROPERTY seed)
  math(EXPR seed "(${seed} * 48271) % 2147483647")
  set_property(GLOBAL PROPERTY seed ${seed})
  math(EXPR index "1 + (${seed} / 7) % (${ARGC} - 1)")
  set(${out} "${ARGV${index}}" PARENT_SCOPE)
endfunction()

include("${test_file}")
