# Environment variables that are changed for a program which CMake is about to start.

_cuda_debug_use(base/store)

function(_cuda_debug_change_environment name value)
  _cuda_debug_add(environment.changed ${name})
  _cuda_debug_put("environment.before ${name}" "$ENV{${name}}")
  set(ENV{${name}} "${value}")
endfunction()

function(_cuda_debug_restore_environment)
  _cuda_debug_get(names environment.changed)
  _cuda_debug_put(environment.changed "")
  foreach(name IN LISTS names)
    _cuda_debug_get(value "environment.before ${name}")
    if(value STREQUAL "")
      unset(ENV{${name}})
    else()
      set(ENV{${name}} "${value}")
    endif()
  endforeach()
endfunction()

# A setting that may be a variable or, failing that, an environment variable.
function(_cuda_debug_variable_or_environment out name)
  set(${out} "${${name}}" PARENT_SCOPE)
  if("${${name}}" STREQUAL "")
    set(${out} "$ENV{${name}}" PARENT_SCOPE)
  endif()
endfunction()
