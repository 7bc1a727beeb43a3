# The architectures of this machine's GPUs.

_cuda_debug_use(base/store toolchain/gpus options/architectures/numbers)

# Machine code for each GPU. One that is newer than the compiler gets the nearest PTX.
function(_cuda_debug_native_architectures out toolkit)
  _cuda_debug_unpack(${toolkit} cuda_bin)
  _cuda_debug_find_gpus("${cuda_bin}")
  set(native "")
  foreach(gpu IN LISTS gpu_architectures)
    _cuda_debug_nearest_architecture(nearest ${toolkit} ${gpu})
    if(nearest STREQUAL gpu)
      list(APPEND native ${gpu}-real)
    elseif(nearest)
      list(APPEND native ${nearest}-virtual)
    endif()
  endforeach()
  list(REMOVE_DUPLICATES native)
  set(${out} "${native}" PARENT_SCOPE)
endfunction()

# What CudaDebug_NATIVE_ONLY narrows Debug to, or nothing.
function(_cuda_debug_native_only_architectures out context)
  _cuda_debug_unpack(${context} CudaDebug_NATIVE_ONLY debug_configs)
  set(native "")
  if(CudaDebug_NATIVE_ONLY AND debug_configs)
    _cuda_debug_native_architectures(native ${context})
  endif()
  set(${out} "${native}" PARENT_SCOPE)
endfunction()
