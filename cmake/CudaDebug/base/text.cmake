# CMake lists give a meaning to ; [ ] and \, and our own entries to |. Users' text is
# percent-encoded while it is in one.

function(_cuda_debug_encode out text)
  string(REPLACE "%" "%25" text "${text}")
  string(REPLACE "\\" "%5C" text "${text}")
  string(REPLACE ";" "%3B" text "${text}")
  string(REPLACE "[" "%5B" text "${text}")
  string(REPLACE "]" "%5D" text "${text}")
  string(REPLACE "|" "%7C" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# The same for a whole list, whose separators become %S.
function(_cuda_debug_encode_list out value)
  _cuda_debug_encode(value "${value}")
  string(REPLACE "%3B" "%S" value "${value}")
  string(REPLACE "%5C%S" "%5C%3B" value "${value}")
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_decode out text)
  string(REGEX REPLACE "%S|%3B" ";" text "${text}")
  string(REPLACE "%7C" "|" text "${text}")
  string(REPLACE "%5D" "]" text "${text}")
  string(REPLACE "%5B" "[" text "${text}")
  string(REPLACE "%5C" "\\" text "${text}")
  string(REPLACE "%25" "%" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_json_string out text)
  string(REGEX REPLACE "([\\\\\"])" "\\\\\\1" text "${text}")
  string(REPLACE "\n" "\\n" text "${text}")
  string(REPLACE "\r" "\\r" text "${text}")
  string(REPLACE "\t" "\\t" text "${text}")
  set(${out} "\"${text}\"" PARENT_SCOPE)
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

# "a, b, c, d and 7 more"
function(_cuda_debug_name_some out)
  _cuda_debug_name_at_most(text 4 "${ARGN}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_name_at_most out most names)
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

# A list is not split after a [ that nothing closes, as in a folder named a[b. Lists of paths are
# therefore masked, and each path is unmasked before it is used.
function(_cuda_debug_mask out paths)
  if(paths MATCHES "[][]")
    string(REPLACE "[" "%(" paths "${paths}")
    string(REPLACE "]" "%)" paths "${paths}")
  endif()
  set(${out} "${paths}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_unmask out path)
  string(REPLACE "%(" "[" path "${path}")
  string(REPLACE "%)" "]" path "${path}")
  set(${out} "${path}" PARENT_SCOPE)
endfunction()
