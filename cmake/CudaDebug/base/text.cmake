# Quoting, and lists that may be empty.

# The text as it stands between the quotation marks of a JSON string.
function(_cuda_debug_escape_json out text)
  string(REGEX REPLACE "([\\\\\"])" "\\\\\\1" text "${text}")
  string(REPLACE "\n" "\\n" text "${text}")
  string(REPLACE "\r" "\\r" text "${text}")
  string(REPLACE "\t" "\\t" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# _cuda_debug_json_members(<out> <variable>...): "name": "value" for each, joined by commas.
function(_cuda_debug_json_members _out)
  set(_members "")
  foreach(_name IN LISTS ARGN)
    _cuda_debug_escape_json(_value "${${_name}}")
    string(APPEND _members ", \"${_name}\": \"${_value}\"")
  endforeach()
  string(SUBSTRING "${_members}" 2 -1 _members)
  set(${_out} "${_members}" PARENT_SCOPE)
endfunction()

# The text as one quoted argument of CMake code.
function(_cuda_debug_cmake_string out text)
  string(REGEX REPLACE "([\\\\\"$])" "\\\\\\1" text "${text}")
  set(${out} "\"${text}\"" PARENT_SCOPE)
endfunction()

function(_cuda_debug_regex_literal out text)
  string(REGEX REPLACE "([][\\\\^$.*+?|()])" "\\\\\\1" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# _cuda_debug_name_some(<out> <names> [<most>]): "a, b, c, d and 7 more"
function(_cuda_debug_name_some out names)
  list(APPEND ARGN 4)
  list(GET ARGN 0 most)
  list(REMOVE_DUPLICATES names)
  list(LENGTH names count)
  list(SUBLIST names 0 ${most} names)
  list(JOIN names ", " text)
  if(count GREATER most)
    math(EXPR count "${count} - ${most}")
    string(APPEND text " and ${count} more")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# The first item of a list, or nothing. list(POP_FRONT) unsets its result for an empty list, and a
# cache entry of that name then shows through.
function(_cuda_debug_first out items)
  list(POP_FRONT items _cuda_debug.item)
  set(${out} "${_cuda_debug.item}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_last out items)
  list(POP_BACK items _cuda_debug.item)
  set(${out} "${_cuda_debug.item}" PARENT_SCOPE)
endfunction()
