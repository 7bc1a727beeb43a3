# CUDA sources in a directory where CUDA is not enabled.

_cuda_debug_use(base/messages base/properties base/store apply/groups)

function(_cuda_debug_check_group_cuda_enabled group targets)
  _cuda_debug_unpack(${group} languages cuda_enabled)
  if(cuda_enabled OR NOT "CUDA" IN_LIST languages)
    return()
  endif()
  foreach(target IN LISTS targets)
    _cuda_debug_describe_target("${target}")
    _cuda_debug_get_property(sources TARGET "${target}" PROPERTY SOURCES)
    _cuda_debug_get_property(folder TARGET "${target}" PROPERTY SOURCE_DIR)
    set(
      what
      "${target} has CUDA sources, but CUDA is enabled only in another directory than ${folder}."
    )
    set(fix "Call enable_language(CUDA) in the top CMakeLists.txt, or add CUDA to its project().")
    if(sources MATCHES "_generated_[^;]*[.]o(bj)?(;|$)")
      # FindCUDA compiles them.
    elseif(sources MATCHES "[.]cu(;|$)" AND NOT sources MATCHES "[$]<")
      _cuda_debug_stop(cuda-not-enabled-here "${what}" "${fix}")
    else()
      _cuda_debug_warn(cuda-not-enabled-here "${what}" "${fix}")
    endif()
  endforeach()
endfunction()
