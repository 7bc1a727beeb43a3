# A target asks for one form of the CUDA runtime and links the other. CMake puts the one that was asked
# for last on the link line, where it is never used.

_cuda_debug_use(base/messages base/properties base/store policy/facts apply/separable)

function(_cuda_debug_check_group_two_runtimes group targets)
  _cuda_debug_unpack(${group} cuda_enabled languages facts)
  _cuda_debug_select_facts(linked "${facts}" LINK "" cuda-runtime)
  if(NOT cuda_enabled OR NOT linked MATCHES "^[A-Z]+$")
    return()
  endif()
  set(name_of_SHARED CUDA::cudart)
  set(name_of_STATIC CUDA::cudart_static)
  foreach(target IN LISTS targets)
    _cuda_debug_get_property(asked TARGET "${target}" PROPERTY CUDA_RUNTIME_LIBRARY)
    string(TOUPPER "${asked}" kind)
    if(NOT kind MATCHES "^(STATIC|SHARED)$" OR kind STREQUAL linked)
      continue()
    endif()
    _cuda_debug_get_property(type TARGET "${target}" PROPERTY TYPE)
    _cuda_debug_linked_device_code(device_code "${target}")
    if(
      type MATCHES "^(EXECUTABLE|SHARED_LIBRARY|MODULE_LIBRARY)$"
      AND "${languages};${device_code}" MATCHES "^([A-Z]*;)*CUDA;| code "
    )
      string(TOLOWER "${linked}" used)
      _cuda_debug_warn(
        two-runtimes
        "CUDA_RUNTIME_LIBRARY is ${asked}, but ${name_of_${linked}} is linked too, directly or through a dependency, so the ${used} runtime is used."
        "Link ${name_of_${kind}} in its place, or set CMAKE_CUDA_RUNTIME_LIBRARY to ${used}."
        "${target}"
      )
    endif()
  endforeach()
endfunction()
