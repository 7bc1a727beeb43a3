# A host compiler that is asked for where, or when, that has no effect.

_cuda_debug_use(base/hooks base/messages base/store toolchain/host_compiler toolchain/identify)
_cuda_debug_use(core/directory_flags)
_cuda_debug_hook(_cuda_debug_check_host_in_environment cuda_enabled)
_cuda_debug_hook(_cuda_debug_check_late_host_compiler directory)
_cuda_debug_hook(_cuda_debug_check_host_follows_cxx project)

function(_cuda_debug_check_host_in_environment context)
  _cuda_debug_unpack(${context} cuda_host cuda_host_is_passed)
  _cuda_debug_ccbin_in(prepended "$ENV{NVCC_PREPEND_FLAGS}")
  if(cuda_host_is_passed AND prepended AND NOT prepended STREQUAL cuda_host)
    _cuda_debug_warn(
      host-compiler-in-environment
      "NVCC_PREPEND_FLAGS passes -ccbin ${prepended}. ${cuda_host} overrules it, and nvcc will warn of that for each file."
      "Take -ccbin out of NVCC_PREPEND_FLAGS, or configure with --fresh -DCMAKE_CXX_COMPILER=${prepended}."
    )
  endif()
  if(cuda_host_is_passed AND NOT "$ENV{NVCC_CCBIN}" STREQUAL "")
    _cuda_debug_same_compiler(same "$ENV{NVCC_CCBIN}" "${cuda_host}")
    if(NOT same)
      _cuda_debug_note("-ccbin ${cuda_host} overrules NVCC_CCBIN=$ENV{NVCC_CCBIN}; CUDAHOSTCXX would win")
    endif()
  endif()
endfunction()

function(_cuda_debug_check_late_host_compiler context)
  _cuda_debug_unpack(${context} cuda_is_nvcc cuda_host cuda_host_is_passed cuda_cached_host)
  if(NOT cuda_is_nvcc OR CMAKE_GENERATOR MATCHES "Visual Studio")
    return()
  endif()
  set(wanted "${CMAKE_CUDA_HOST_COMPILER}")
  if(wanted STREQUAL cuda_host AND NOT "$CACHE{CMAKE_CUDA_HOST_COMPILER}" STREQUAL cuda_cached_host)
    set(wanted "$CACHE{CMAKE_CUDA_HOST_COMPILER}")
  endif()
  _cuda_debug_same_compiler(same "${wanted}" "${cuda_host}")
  if(wanted AND NOT same)
    _cuda_debug_error(
      host-compiler-set-late
      "CMAKE_CUDA_HOST_COMPILER is set to ${wanted} after CUDA was enabled, which is too late: CMake has settled on ${cuda_host}."
      "Set it before project() or enable_language(CUDA), or remove the set() and pass it with -D. Then configure with --fresh."
    )
  elseif(cuda_host_is_passed)
    _cuda_debug_assign_if_other(CMAKE_CUDA_HOST_COMPILER "${cuda_host}")
  endif()
endfunction()

# One that the module could not choose, or chose before the C++ compiler was known.
function(_cuda_debug_check_host_follows_cxx context directories)
  _cuda_debug_unpack(${context} cuda_is_nvcc cuda_host cuda_host_is_passed)
  if(NOT cuda_is_nvcc OR NOT CMAKE_CXX_COMPILER_LOADED OR NOT cuda_host)
    return()
  endif()
  _cuda_debug_cxx_compiler(cxx)
  _cuda_debug_same_compiler(same "${cxx}" "${cuda_host}")
  if(NOT same AND (NOT cuda_host_is_passed OR _CUDA_DEBUG_HOST_REASON STREQUAL "cxx"))
    _cuda_debug_warn(
      host-compiler-differs
      "C++ files are compiled with ${cxx} and .cu files with ${cuda_host}, which was settled first."
      "Include the module before project(), name CXX before CUDA among its languages, and configure with --fresh."
    )
  endif()
endfunction()
