# All that outlives a call. No other file keeps a global property.
#
# A variable that CMake may unset has a dot in its name, so that no cache entry is named like it.

# State. A key begins with the name of the one file that owns it: "messages.warnings".
function(_cuda_debug_put key value)
  set_property(GLOBAL PROPERTY "_cuda_debug ${key}" "${value}")
endfunction()

function(_cuda_debug_add key)
  set_property(GLOBAL APPEND PROPERTY "_cuda_debug ${key}" ${ARGN})
endfunction()

function(_cuda_debug_add_text key text)
  set_property(GLOBAL APPEND_STRING PROPERTY "_cuda_debug ${key}" "${text}")
endfunction()

function(_cuda_debug_get out key)
  get_property(_cuda_debug.value GLOBAL PROPERTY "_cuda_debug ${key}")
  set(${out} "${_cuda_debug.value}" PARENT_SCOPE)
endfunction()

# Calls <function>(<out> <first> <second>) once for each pair of arguments, and remembers the answer.
function(_cuda_debug_once _out _function _first _second)
  get_property(_cuda_debug.result GLOBAL PROPERTY "_cuda_debug ${_function} ${_first} ${_second}")
  if(NOT DEFINED _cuda_debug.result)
    cmake_language(CALL ${_function} _cuda_debug.result "${_first}" "${_second}")
    set(_key "_cuda_debug ${_function} ${_first} ${_second}")
    set_property(GLOBAL PROPERTY "${_key}" "${_cuda_debug.result}")
  endif()
  set(${_out} "${_cuda_debug.result}" PARENT_SCOPE)
endfunction()

# A record passes many values as one argument. It never changes, and equal ones have one name.
# _cuda_debug_pack(<out> <base record, or ""> <variable>...): the base's fields, and these.
function(_cuda_debug_pack _out _base)
  set(_text "${_base}")
  foreach(_field IN LISTS ARGN)
    string(APPEND _text "\n${_field}=${${_field}}")
  endforeach()
  string(MD5 _record "${_text}")
  set(${_out} "${_record}" PARENT_SCOPE)
  get_property(_known GLOBAL PROPERTY "_cuda_debug ${_record}" SET)
  if(NOT _known)
    get_property(_cuda_debug.inherited GLOBAL PROPERTY "_cuda_debug ${_base}")
    foreach(_field IN LISTS _cuda_debug.inherited)
      get_property(_cuda_debug.value GLOBAL PROPERTY "_cuda_debug ${_base} ${_field}")
      set_property(GLOBAL PROPERTY "_cuda_debug ${_record} ${_field}" "${_cuda_debug.value}")
    endforeach()
    foreach(_field IN LISTS ARGN)
      set_property(GLOBAL PROPERTY "_cuda_debug ${_record} ${_field}" "${${_field}}")
    endforeach()
    set_property(GLOBAL PROPERTY "_cuda_debug ${_record}" ${_cuda_debug.inherited} ${ARGN})
  endif()
endfunction()

# _cuda_debug_unpack(<record> <field>...): sets a variable for each field; empty if it is absent.
function(_cuda_debug_unpack _record)
  foreach(_field IN LISTS ARGN)
    get_property(_cuda_debug.value GLOBAL PROPERTY "_cuda_debug ${_record} ${_field}")
    set(${_field} "${_cuda_debug.value}" PARENT_SCOPE)
  endforeach()
endfunction()
