# CUDA sources in a directory where CUDA is not enabled.

_cuda_debug_use(base/hooks base/messages base/properties base/store)
_cuda_debug_hook(_cuda_debug_check_cuda_enabled cuda_group)

function(_cuda_debug_check_cuda_enabled group targets)
  _cuda_debug_unpack(${group} cuda_enabled)
  if(cuda_enabled)
    return()
  endif()
  foreach(target IN LISTS targets)
    _cuda_debug_get_target("${target}" sources source_dir)
    set(problem "CUDA is enabled only in another directory than ${source_dir}")
    set(what "${target} has CUDA sources, but ${problem}.")
    set(fix "Call enable_language(CUDA) in the top CMakeLists.txt, or add CUDA to its project().")
    if(sources MATCHES "_generated_[^;]*[.]o(bj)?(;|$)")
      # FindCUDA compiles them.
    elseif(sources MATCHES "[.]cu(;|$)" AND NOT sources MATCHES "[$]<")
      _cuda_debug_error(cuda-not-enabled-here "${what}" "${fix}")
    else()
      _cuda_debug_warn(cuda-not-enabled-here "${what}" "${fix}")
    endif()
  endforeach()
endfunction()
