# Objects of FindCUDA's whose scripts could not be given Debug's flags.

_cuda_debug_use(base/hooks base/messages base/properties base/store project/variables)
_cuda_debug_use(core/find_cuda)
_cuda_debug_hook(_cuda_debug_check_find_cuda_objects group)

function(_cuda_debug_check_find_cuda_objects group targets)
  _cuda_debug_unpack(${group} debug_configs)
  if(NOT debug_configs OR NOT COMMAND cuda_wrap_srcs)
    return()
  endif()
  _cuda_debug_fixed_find_cuda_objects(fixed)
  foreach(target IN LISTS targets)
    _cuda_debug_get_target("${target}" sources binary_dir)
    list(FILTER sources INCLUDE REGEX "_generated_[^/]*[.]o(bj)?$")
    list(TRANSFORM sources REPLACE "^.*/" "")
    list(REMOVE_ITEM sources "" ${fixed})
    _cuda_debug_own_variable(flags "${binary_dir}" CUDA_NVCC_FLAGS)
    _cuda_debug_own_variable(debug_flags "${binary_dir}" CUDA_NVCC_FLAGS_DEBUG)
    if(sources AND NOT ";${flags};${debug_flags};" MATCHES "[; ](-G|--device-debug)[; ]")
      _cuda_debug_warn(
        find-cuda
        "FindCUDA's cuda_add_library, cuda_add_executable or cuda_compile runs nvcc itself, so the module cannot give it -G or fix its flags."
        "Use enable_language(CUDA) with add_library or add_executable, or add -G to CUDA_NVCC_FLAGS_DEBUG."
        "${target}"
      )
    endif()
  endforeach()
endfunction()
