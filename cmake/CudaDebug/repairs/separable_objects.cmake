# CMake does not see that a target which takes in separable objects needs a device link.

_cuda_debug_use(base/hooks base/messages base/store project/device_code)
_cuda_debug_hook(_cuda_debug_device_link_separable_objects before_link)

function(_cuda_debug_device_link_separable_objects group targets)
  _cuda_debug_unpack(${group} may_have_cuda type cuda_separable_compilation)
  set(property CUDA_RESOLVE_DEVICE_SYMBOLS)
  if(cuda_separable_compilation OR type STREQUAL "OBJECT_LIBRARY")
    return()
  elseif(type STREQUAL "STATIC_LIBRARY" AND may_have_cuda)
    # The property would change the code of its own files too.
    return()
  elseif(type STREQUAL "STATIC_LIBRARY")
    # This makes its users do the device link.
    set(property CUDA_SEPARABLE_COMPILATION)
  endif()
  foreach(target IN LISTS targets)
    _cuda_debug_separable_objects(libraries "${target}")
    get_target_property(separable "${target}" CUDA_SEPARABLE_COMPILATION)
    get_property(decided TARGET "${target}" PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS SET)
    if(NOT libraries STREQUAL "" AND NOT separable AND NOT decided)
      set_property(TARGET "${target}" PROPERTY ${property} ON)
      list(GET libraries 0 library)
      _cuda_debug_note("turned on ${property} for the separable code of ${library} [device-link-missing]" "${target}")
    endif()
  endforeach()
endfunction()
