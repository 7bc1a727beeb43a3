# A directory's variables. A directory is known by its binary folder, which may be masked: a source
# folder can be added twice.

_cuda_debug_use(base/encoding base/hooks base/store)

function(_cuda_debug_own_variable out directory name)
  _cuda_debug_unmask(directory "${directory}")
  get_directory_property(_value DIRECTORY "${directory}" DEFINITION "${name}")
  set(${out} "${_value}" PARENT_SCOPE)
endfunction()

# The variable as <directory> left it, or else as it is here.
function(_cuda_debug_variable out directory name)
  _cuda_debug_own_variable(_value "${directory}" "${name}")
  if(_value STREQUAL "")
    set(_value "${${name}}")
  endif()
  set(${out} "${_value}" PARENT_SCOPE)
endfunction()

# CMAKE_<language>_FLAGS, followed by those of <config>.
function(_cuda_debug_flags_of out directory language config)
  string(TOUPPER "${config}" config)
  _cuda_debug_own_variable(shared "${directory}" CMAKE_${language}_FLAGS)
  _cuda_debug_own_variable(own "${directory}" "CMAKE_${language}_FLAGS_${config}")
  string(STRIP "${shared} ${own}" flags)
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Asks for a variable of the current directory to be set. Only the driver's hooks can reach that scope.
function(_cuda_debug_assign name value)
  _cuda_debug_once(remembered _cuda_debug_remember_variable "${CMAKE_CURRENT_BINARY_DIR}" "${name}")
  _cuda_debug_add(variables.pending "${name}")
  _cuda_debug_put("variables.value ${CMAKE_CURRENT_BINARY_DIR} ${name}" "${value}")
endfunction()

# Sets the assigned variables in the caller, and `assigned` to their names.
function(_cuda_debug_apply_assignments)
  _cuda_debug_get(_names variables.pending)
  foreach(_name IN LISTS _names)
    _cuda_debug_get(_value "variables.value ${CMAKE_CURRENT_BINARY_DIR} ${_name}")
    set("${_name}" "${_value}" PARENT_SCOPE)
  endforeach()
  set(assigned "${_names}" PARENT_SCOPE)
endfunction()

# Ends a function that CMake itself called, and hands the assigned variables to its directory.
macro(_cuda_debug_return_assignments)
  _cuda_debug_apply_assignments()
  _cuda_debug_put(variables.pending "")
  return(PROPAGATE ${assigned})
endmacro()

# The same as _cuda_debug_assign, and try_compile() projects get the variable too.
function(_cuda_debug_assign_for_try_compile name value)
  _cuda_debug_assign(${name} "${value}")
  _cuda_debug_apply_assignments()
  list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ${name})
  _cuda_debug_assign(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES "${CMAKE_TRY_COMPILE_PLATFORM_VARIABLES}")
endfunction()

# Calls the hooks of an event with <context>. Each sees what the ones before it assigned.
function(_cuda_debug_run_assigning_hooks event context)
  _cuda_debug_registered(hooks ${event})
  foreach(hook IN LISTS hooks)
    _cuda_debug_apply_assignments()
    cmake_language(CALL ${hook} ${context})
  endforeach()
endfunction()

# Assigns to each of <names> what it was assigned in <directory>.
function(_cuda_debug_repeat_assignments directory names)
  foreach(name IN LISTS names)
    _cuda_debug_get(value "variables.value ${directory} ${name}")
    _cuda_debug_assign("${name}" "${value}")
  endforeach()
endfunction()

function(_cuda_debug_remember_variable out directory name)
  set(${out} TRUE PARENT_SCOPE)
  set(before "=${${name}}")
  if(DEFINED CACHE{${name}} AND name MATCHES "_FLAGS")
    # Only a change to the entry shows whether a normal variable hides it.
    set(cached "$CACHE{${name}}")
    set_property(CACHE "${name}" PROPERTY VALUE "${cached} changed")
    if("${${name}}" STREQUAL "$CACHE{${name}}")
      set(before "")
    endif()
    set_property(CACHE "${name}" PROPERTY VALUE "${cached}")
  endif()
  _cuda_debug_put("variables.before ${directory} ${name}" "${before}")
  _cuda_debug_add("variables.assigned ${directory}" "${name}")
endfunction()

# Assigns the current directory's flags what they were before the module set them. Those that came
# from the cache get its present value.
function(_cuda_debug_undo_assignments)
  _cuda_debug_get(names "variables.assigned ${CMAKE_CURRENT_BINARY_DIR}")
  list(FILTER names INCLUDE REGEX "_FLAGS|_DEVICE_LINK_(LIBRARY|EXECUTABLE)$")
  foreach(name IN LISTS names)
    _cuda_debug_get(before "variables.before ${CMAKE_CURRENT_BINARY_DIR} ${name}")
    set(value "$CACHE{${name}}")
    if(before MATCHES "^=(.*)$")
      set(value "${CMAKE_MATCH_1}")
    endif()
    _cuda_debug_assign("${name}" "${value}")
  endforeach()
endfunction()
