# How a file adds itself to the module's steps. docs/extending.md lists the events.

_cuda_debug_use(base/store)

# _cuda_debug_hook(<function> <event>...): has the function called at each of these events.
function(_cuda_debug_hook function)
  foreach(event IN LISTS ARGN)
    _cuda_debug_add(hooks.${event} ${function})
  endforeach()
endfunction()

# _cuda_debug_reads(<variables|properties> <name>...)
# Directories and targets that look alike are handled as one. This says what must be alike.
function(_cuda_debug_reads kind)
  _cuda_debug_add(hooks.${kind} ${ARGN})
endfunction()

# The functions of an event, in the order in which they were added; or the names of one kind.
function(_cuda_debug_registered out name)
  _cuda_debug_get(items hooks.${name})
  list(REMOVE_DUPLICATES items)
  set(${out} "${items}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_run_hooks event first second)
  _cuda_debug_get(functions hooks.${event})
  foreach(function IN LISTS functions)
    cmake_language(CALL ${function} "${first}" "${second}")
  endforeach()
endfunction()
