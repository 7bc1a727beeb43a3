# Runs a test of the module's pure layers, with a made-up toolchain.

cmake_minimum_required(VERSION 3.25)
cmake_path(SET product NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../..")
include("${product}/cmake/CudaDebug/base/use.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/expect.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/examples.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/flags.cmake")
_cuda_debug_use(options/fix_list options/focus options/architectures/parse toolchain/host_limits)
_cuda_debug_use_folders(core/options repairs checks)

# pretend(<field> <value>...): changes one field of `context`.
function(pretend field)
  set(${field} "${ARGN}")
  _cuda_debug_pack(context "${context}" ${field})
  return(PROPAGATE context)
endfunction()

macro(pretend_cuda version)
  pretend(cuda_version ${version})
  string(REGEX MATCH "^[0-9]+[.][0-9]+" release ${version})
  pretend(cuda_release ${release})
  pretend(cuda_supported ${ARGN})
endmacro()

_cuda_debug_sort_configurations("Debug;Release;RelWithDebInfo" "")
_cuda_debug_choose_watched(GPU FALSE FALSE)
_cuda_debug_pack(context "" configs debug_configs survey_configs watched_macros watched_flags watched_text)
pretend(platform_view "|CUDA_COMPILER_ID=NVIDIA")
pretend(cuda_id NVIDIA)
pretend(cuda_is_nvcc TRUE)
pretend(cuda_architecture_options -gencode -arch -code)
pretend(cuda_switches --expt-relaxed-constexpr -use_fast_math -G -g -lineinfo -dlto)
pretend(cuda_error_kinds all-warnings reorder)
pretend_cuda(13.0.88 100 100a 100f 103 110 120 121 75 80 86 87 88 89 90 90a all all-major)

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
