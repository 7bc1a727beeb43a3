# CudaDebug_NATIVE_ONLY: Debug builds for this machine's GPUs alone.

function(_cuda_debug_native_only_architectures out)
  set(${out} "" PARENT_SCOPE)
  if(CudaDebug_NATIVE_ONLY AND debug_configs)
    _cuda_debug_native_architectures(native)
    set(${out} "${native}" PARENT_SCOPE)
  endif()
endfunction()

# Sets native_only_configs to the configurations that it narrowed.
function(_cuda_debug_apply_native_only)
  set(native_only_configs "" PARENT_SCOPE)
  _cuda_debug_native_only_architectures(native)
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
  if(configs STREQUAL debug_configs)
    set_property(TARGET ${targets} PROPERTY CUDA_ARCHITECTURES "${native}")
  else()
    _cuda_debug_can_vary_architectures(can_vary)
    if(NOT can_vary)
      _cuda_debug_summarize(speed "CudaDebug_NATIVE_ONLY needs a single-configuration generator here")
      return()
    endif()
    _cuda_debug_vary_architectures()
  endif()

  _cuda_debug_data(marker macros markers nativeOnly)
  _cuda_debug_for_cuda_in(condition ${debug_configs})
  set_property(TARGET ${targets} APPEND PROPERTY COMPILE_DEFINITIONS "$<${condition}:${marker}>")
  list(JOIN native " " native)
  _cuda_debug_summarize(speed "Debug builds only ${native} (CudaDebug_NATIVE_ONLY)")
  set(native_only_configs "${debug_configs}" PARENT_SCOPE)
endfunction()

# Flags can stand in for the property only with nvcc, where link options reach the device link, and
# where CMake would not have asked for LTO code.
function(_cuda_debug_can_vary_architectures out)
  set(${out} FALSE PARENT_SCOPE)
  foreach(target IN LISTS targets)
    foreach(suffix IN LISTS configs ITEMS "")
      string(TOUPPER "INTERPROCEDURAL_OPTIMIZATION_${suffix}" property)
      string(REGEX REPLACE "_$" "" property "${property}")
      get_property(optimised TARGET "${target}" PROPERTY ${property})
      if(optimised)
        return()
      endif()
    endforeach()
  endforeach()
  if(cuda_id STREQUAL "NVIDIA" AND link_policy STREQUAL "NEW")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# CUDA_ARCHITECTURES has one value for all configurations, so each gets flags instead.
function(_cuda_debug_vary_architectures)
  set_property(TARGET ${targets} PROPERTY CUDA_ARCHITECTURES OFF)
  foreach(config IN LISTS configs)
    set(wanted ${architectures})
    if(config IN_LIST debug_configs)
      set(wanted ${native})
    endif()
    list(REMOVE_ITEM wanted OFF)
    list(
      TRANSFORM wanted
      REPLACE "^([0-9af]+)$" "--generate-code=arch=compute_\\1,code=[compute_\\1,sm_\\1]"
    )
    list(TRANSFORM wanted REPLACE "^(.+)-real$" "--generate-code=arch=compute_\\1,code=[sm_\\1]")
    list(
      TRANSFORM wanted
      REPLACE "^(.+)-virtual$" "--generate-code=arch=compute_\\1,code=[compute_\\1]"
    )
    list(TRANSFORM wanted REPLACE "^all" "-arch=all")
    _cuda_debug_for_cuda_in(for_cuda "${config}")
    _cuda_debug_in_configurations(in_config "${config}")
    foreach(flag IN LISTS wanted)
      set_property(TARGET ${targets} APPEND PROPERTY COMPILE_OPTIONS "$<${for_cuda}:${flag}>")
      set_property(
        TARGET ${targets}
        APPEND
        PROPERTY LINK_OPTIONS "$<DEVICE_LINK:$<${in_config}:$<1:${flag}>>>"
      )
    endforeach()
  endforeach()
endfunction()
