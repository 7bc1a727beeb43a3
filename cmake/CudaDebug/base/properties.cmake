# CMake's properties, read so that no variable or cache entry of the project's can answer instead:
# get_property() unsets its result where there is no value, and a cache entry then shows through.

_cuda_debug_use(base/encoding)

# _cuda_debug_get_target(<target> <property>...): the properties are named in lower case, and each
# sets the variable of that name.
function(_cuda_debug_get_target _target)
  foreach(_name IN LISTS ARGN)
    string(TOUPPER "${_name}" _property)
    get_property(_cuda_debug.value TARGET "${_target}" PROPERTY "${_property}")
    set(${_name} "${_cuda_debug.value}" PARENT_SCOPE)
  endforeach()
endfunction()

# As get_property(<out> <scope>... PROPERTY <name>). Paths may be masked.
function(_cuda_debug_get_property out kind)
  if(ARGC EQUAL 4)
    get_property(_cuda_debug.value ${kind} PROPERTY "${ARGV3}")
  elseif(ARGC EQUAL 5)
    _cuda_debug_unmask(owner "${ARGV2}")
    get_property(_cuda_debug.value ${kind} "${owner}" PROPERTY "${ARGV4}")
  else()
    _cuda_debug_unmask(path "${ARGV2}")
    _cuda_debug_unmask(owner "${ARGV4}")
    get_property(_cuda_debug.value ${kind} "${path}" ${ARGV3} "${owner}" PROPERTY "${ARGV6}")
  endif()
  set(${out} "${_cuda_debug.value}" PARENT_SCOPE)
endfunction()

# _cuda_debug_set_property(<name> <value> <scope>...), for a scope whose paths are masked.
function(_cuda_debug_set_property name value kind first)
  _cuda_debug_unmask(first "${first}")
  if(ARGC EQUAL 4)
    set_property(${kind} "${first}" PROPERTY ${name} "${value}")
  else()
    _cuda_debug_unmask(second "${ARGV5}")
    set_property(${kind} "${first}" ${ARGV4} "${second}" PROPERTY ${name} "${value}")
  endif()
endfunction()

# _cuda_debug_first_property(<out> <target> <property>...): the first value that is not empty. The
# names may have any letter case, as a configuration's name in them has.
function(_cuda_debug_first_property out target)
  string(TOUPPER "${ARGN}" properties)
  foreach(property IN LISTS properties)
    get_property(_cuda_debug.value TARGET "${target}" PROPERTY "${property}")
    if(NOT "${_cuda_debug.value}" STREQUAL "")
      break()
    endif()
  endforeach()
  set(${out} "${_cuda_debug.value}" PARENT_SCOPE)
endfunction()

# A target's own name, which differs for an alias. Any other name stays.
function(_cuda_debug_unalias out name)
  if(TARGET "${name}")
    _cuda_debug_first_property(name "${name}" ALIASED_TARGET NAME)
  endif()
  set(${out} "${name}" PARENT_SCOPE)
endfunction()
