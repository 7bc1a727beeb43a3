# The programs that may stand before the compiler: cuda-debug-nvcc, and compiler caches.

_cuda_debug_use(base/files base/messages)

# _cuda_debug_find_helper(<out> <setting> <value> <names> [<directory to try first>])
# The program that a setting asks for, or nothing. Its value is a path, a name, OFF, AUTO or ON.
function(_cuda_debug_find_helper out setting value names)
  set(${out} "" PARENT_SCOPE)
  string(TOUPPER "${value}" upper)
  set(first "${ARGN}")
  if(NOT value)
    return()
  elseif(NOT upper MATCHES "^(AUTO|ON|TRUE|YES|Y|1)$")
    set(names "${value}")
    set(first "")
  endif()
  foreach(name IN LISTS names)
    _cuda_debug_find_on_path(program "${name}" ${first})
    if(program)
      set(${out} "${program}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  if(NOT upper STREQUAL "AUTO")
    list(JOIN names " or " names)
    _cuda_debug_error(
      bad-setting
      "${setting} is ${value}, but ${names} was not found."
      "Install it, give its full path, or set ${setting} to AUTO or OFF."
    )
  endif()
endfunction()

function(_cuda_debug_find_launcher out setting)
  string(TOUPPER "${setting}" upper)
  # Elsewhere it only runs nvcc.
  if(upper STREQUAL "AUTO" AND NOT CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
    set(setting OFF)
  elseif(EXISTS "${setting}")
    cmake_path(ABSOLUTE_PATH setting NORMALIZE)
  endif()
  # An installed module lies in <prefix>/share/CudaDebug/cmake.
  _cuda_debug_own_file(beside ../../../../bin)
  _cuda_debug_find_helper(launcher CudaDebug_LAUNCHER "${setting}" cuda-debug-nvcc "${beside}")
  # If it is uninstalled, the next build configures again.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${launcher})
  set(${out} "${launcher}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_find_compiler_cache out setting)
  if(NOT CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    set(setting OFF)
  endif()
  _cuda_debug_find_helper(cache CudaDebug_COMPILER_CACHE "${setting}" "ccache;sccache")
  set(${out} "${cache}" PARENT_SCOPE)
endfunction()
