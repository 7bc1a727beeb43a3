# CMake's properties, read so that no variable or cache entry of the project's can answer instead.

_cuda_debug_use(base/text)

# As get_property(<out> <scope>... PROPERTY <name>), but <out> is empty where the property is not set.
# get_property() unsets it, and a cache entry of that name then shows through. Paths may be masked.
function(_cuda_debug_get_property out kind)
  if(ARGC EQUAL 4)
    get_property(_cuda_debug.value ${kind} PROPERTY "${ARGV3}")
  elseif(NOT kind MATCHES "^(DIRECTORY|SOURCE)$")
    get_property(_cuda_debug.value ${kind} "${ARGV2}" PROPERTY "${ARGV4}")
  elseif(ARGC EQUAL 5)
    _cuda_debug_unmask(path "${ARGV2}")
    get_property(_cuda_debug.value ${kind} "${path}" PROPERTY "${ARGV4}")
  else()
    _cuda_debug_unmask(path "${ARGV2}")
    _cuda_debug_unmask(owner "${ARGV4}")
    get_property(_cuda_debug.value ${kind} "${path}" ${ARGV3} "${owner}" PROPERTY "${ARGV6}")
  endif()
  set(${out} "${_cuda_debug.value}" PARENT_SCOPE)
endfunction()

# _cuda_debug_set_property(<name> <value> <scope>...), for a scope whose paths are masked.
function(_cuda_debug_set_property name value kind)
  _cuda_debug_unmask(first "${ARGV3}")
  if(ARGC EQUAL 4)
    set_property(${kind} "${first}" PROPERTY ${name} "${value}")
  else()
    _cuda_debug_unmask(second "${ARGV5}")
    set_property(${kind} "${first}" ${ARGV4} "${second}" PROPERTY ${name} "${value}")
  endif()
endfunction()
