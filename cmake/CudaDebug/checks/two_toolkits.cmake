# Headers of one toolkit with libraries of another build, and then misbehave.

_cuda_debug_use(base/hooks base/messages base/store toolchain/find_toolkit toolchain/toolkit)
_cuda_debug_hook(_cuda_debug_check_toolkit_root before_detection)
_cuda_debug_hook(_cuda_debug_check_found_toolkits directory)
_cuda_debug_reads(variables CUDAToolkit_FOUND CUDAToolkit_VERSION CUDA_FOUND CUDA_VERSION)

function(_cuda_debug_check_toolkit_root compiler toolkit)
  _cuda_debug_find_rooted_nvcc()
  _cuda_debug_nvcc_version(rooted_version "${rooted_nvcc}")
  _cuda_debug_unpack("${toolkit}" cuda_version)
  _cuda_debug_is_other_release(differs "${toolkit}" "${rooted_version}")
  if(cuda_version AND rooted_version AND differs)
    _cuda_debug_error(
      two-toolkits
      "The CUDA compiler ${compiler} is CUDA ${cuda_version}, but CUDAToolkit_ROOT (${toolkit_root}) is CUDA ${rooted_version}."
      "Keep one of CUDAToolkit_ROOT and CMAKE_CUDA_COMPILER (or CUDACXX), and configure with --fresh."
    )
  endif()
endfunction()

# What the current directory found with find_package(CUDAToolkit) or find_package(CUDA).
function(_cuda_debug_check_found_toolkits context)
  _cuda_debug_unpack(${context} cuda_version cuda_root)
  _cuda_debug_is_other_release(differs ${context} "${CUDAToolkit_VERSION}")
  if(CUDAToolkit_FOUND AND CUDAToolkit_VERSION AND differs)
    _cuda_debug_error(
      two-toolkits
      "The CUDA compiler is CUDA ${cuda_version}, but find_package(CUDAToolkit) found ${CUDAToolkit_VERSION} in ${CUDAToolkit_BIN_DIR}."
      "Configure with --fresh and -DCUDAToolkit_ROOT=<one toolkit>, and name no other."
    )
  endif()
  _cuda_debug_is_other_release(differs ${context} "${CUDA_VERSION}")
  if(CUDA_FOUND AND CUDA_VERSION AND CUDA_TOOLKIT_ROOT_DIR AND differs)
    _cuda_debug_error(
      two-toolkits
      "The CUDA compiler is CUDA ${cuda_version}, but find_package(CUDA) found ${CUDA_VERSION} in ${CUDA_TOOLKIT_ROOT_DIR}."
      "Configure with --fresh and -DCUDA_TOOLKIT_ROOT_DIR=${cuda_root}."
    )
  endif()
endfunction()
