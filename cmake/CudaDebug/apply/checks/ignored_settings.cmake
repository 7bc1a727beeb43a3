# Settings that CMake ignores in silence: a variable of the wrong name, or one set after the targets.

_cuda_debug_use(base/messages base/properties base/text)
_cuda_debug_use(apply/groups apply/unread_variables apply/variables)

function(_cuda_debug_check_project_ignored_settings context directories)
  _cuda_debug_groups(groups "(^|;)CUDA(;|$)")
  _cuda_debug_targets_in(targets "${groups}")
  if(targets STREQUAL "")
    return()
  endif()
  list(GET directories 0 top)
  _cuda_debug_unmask(top "${top}")
  _cuda_debug_check_nvcc_flags_variable("${directories}")
  foreach(property IN ITEMS CUDA_ARCHITECTURES CUDA_SEPARABLE_COMPILATION CUDA_STANDARD)
    _cuda_debug_unread_value(value ${property})
    set(what "${property} is set as a variable, which neither CMake nor the project reads.")
    if(NOT value AND NOT property STREQUAL "CUDA_ARCHITECTURES")
      _cuda_debug_variable(value "${top}" CMAKE_${property})
      set(
        what
        "CMAKE_${property} is set after the CUDA targets were created, so none of them has it."
      )
    endif()
    if(value)
      _cuda_debug_any_target_has(in_effect "${targets}" ${property} "${value}")
      if(NOT in_effect)
        _cuda_debug_warn(setting-ignored "${what}" "Write set(CMAKE_${property} ${value}) before the first CUDA target, or remove the line.")
      endif()
    endif()
  endforeach()
endfunction()

# Every target has architectures, so there the value must agree; for the others any value will do.
function(_cuda_debug_any_target_has out targets property value)
  set(${out} FALSE PARENT_SCOPE)
  foreach(target IN LISTS targets)
    _cuda_debug_get_property(own TARGET "${target}" PROPERTY ${property})
    if(
      "${own}" STREQUAL value
      OR (NOT "${own}" STREQUAL "" AND NOT property STREQUAL "CUDA_ARCHITECTURES")
    )
      set(${out} TRUE PARENT_SCOPE)
      break()
    endif()
  endforeach()
endfunction()

function(_cuda_debug_check_nvcc_flags_variable directories)
  _cuda_debug_unread_value(value CUDA_NVCC_FLAGS)
  if(value STREQUAL "")
    return()
  endif()
  string(REGEX MATCHALL "[^; ]+" lost "${value}")
  foreach(directory IN LISTS directories)
    _cuda_debug_unmask(directory "${directory}")
    _cuda_debug_variable(flags "${directory}" CMAKE_CUDA_FLAGS)
    string(REGEX MATCHALL "[^; ]+" given "${flags}")
    list(REMOVE_ITEM lost "" ${given})
  endforeach()
  if(NOT lost STREQUAL "")
    list(JOIN lost " " text)
    _cuda_debug_warn(
      setting-ignored
      "CUDA_NVCC_FLAGS has ${text}, but only FindCUDA's cuda_add_* commands read that variable, and none did."
      "Move the flags to CMAKE_CUDA_FLAGS or target_compile_options(), or remove the line."
    )
  endif()
endfunction()
