# CudaDebug_NATIVE_ONLY: Debug builds for this machine's GPUs alone.

_cuda_debug_use(base/data base/messages base/properties base/store policy/architectures/numbers)
_cuda_debug_use(policy/architectures/this_machine policy/configurations apply/additions)

# Gives the configurations that it narrowed.
function(_cuda_debug_apply_native_only out group targets architectures)
  set(${out} "" PARENT_SCOPE)
  _cuda_debug_unpack(${group} context)
  _cuda_debug_unpack(${context} CudaDebug_NATIVE_ONLY configs debug_configs)
  _cuda_debug_native_only_architectures(native ${context})
  if(NOT native)
    if(CudaDebug_NATIVE_ONLY AND debug_configs)
      _cuda_debug_summarize(speed "CudaDebug_NATIVE_ONLY found no GPU, so the whole list stays")
    endif()
    return()
  endif()

  # Code written for sm_90a does not compile for plain sm_90.
  foreach(entry IN LISTS architectures)
    if(entry MATCHES "^([0-9]+)([af])")
      list(
        TRANSFORM native
        REPLACE "^${CMAKE_MATCH_1}-real$" "${CMAKE_MATCH_1}${CMAKE_MATCH_2}-real"
      )
    endif()
  endforeach()
  _cuda_debug_can_vary_architectures(can_vary ${group} "${targets}")
  if(configs STREQUAL debug_configs)
    set_property(TARGET ${targets} PROPERTY CUDA_ARCHITECTURES "${native}")
  elseif(can_vary)
    set_property(TARGET ${targets} PROPERTY CUDA_ARCHITECTURES OFF)
    list(REMOVE_ITEM configs ${debug_configs})
    _cuda_debug_give_architecture_flags(${group} "${targets}" "${debug_configs}" "${native}")
    _cuda_debug_give_architecture_flags(${group} "${targets}" "${configs}" "${architectures}")
  else()
    _cuda_debug_summarize(speed "CudaDebug_NATIVE_ONLY needs a single-configuration generator here")
    return()
  endif()

  _cuda_debug_data(marker macros markers nativeOnly)
  _cuda_debug_give_cuda(${group} "${targets}" COMPILE_DEFINITIONS "${debug_configs}" ${marker})
  list(JOIN native " " native)
  _cuda_debug_summarize(speed "Debug builds only ${native} (CudaDebug_NATIVE_ONLY)")
  set(${out} "${debug_configs}" PARENT_SCOPE)
endfunction()

# Flags can stand in for the property only with nvcc, where link options reach the device link, and
# where CMake would not have asked for LTO code.
function(_cuda_debug_can_vary_architectures out group targets)
  _cuda_debug_unpack(${group} context link_policy)
  _cuda_debug_unpack(${context} configs cuda_is_nvcc)
  set(${out} FALSE PARENT_SCOPE)
  list(TRANSFORM configs PREPEND "_")
  foreach(target IN LISTS targets)
    foreach(suffix IN LISTS configs ITEMS "")
      string(TOUPPER "INTERPROCEDURAL_OPTIMIZATION${suffix}" property)
      _cuda_debug_get_property(optimised TARGET "${target}" PROPERTY "${property}")
      if(optimised)
        return()
      endif()
    endforeach()
  endforeach()
  if(cuda_is_nvcc AND link_policy STREQUAL "NEW")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# CUDA_ARCHITECTURES has one value for all configurations, so each gets flags instead.
function(_cuda_debug_give_architecture_flags group targets configs flags)
  _cuda_debug_architecture_flags(flags "${flags}")
  _cuda_debug_give_cuda(${group} "${targets}" COMPILE_OPTIONS "${configs}" "${flags}")
  _cuda_debug_in_configurations(in_configs ${configs})
  foreach(flag IN LISTS flags)
    set_property(
      TARGET ${targets}
      APPEND
      PROPERTY LINK_OPTIONS "$<${in_configs}:$<DEVICE_LINK:$<1:${flag}>>>"
    )
  endforeach()
endfunction()
