# CMake lists give a meaning to ; [ ] and \, and our records to |. Users' text is percent-encoded
# while it is in one.

function(_cuda_debug_encode out text)
  string(REPLACE "%" "%25" text "${text}")
  string(REPLACE "\\" "%5C" text "${text}")
  string(REPLACE ";" "%3B" text "${text}")
  string(REPLACE "[" "%5B" text "${text}")
  string(REPLACE "]" "%5D" text "${text}")
  string(REPLACE "|" "%7C" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_decode out text)
  string(REPLACE "%7C" "|" text "${text}")
  string(REPLACE "%5D" "]" text "${text}")
  string(REPLACE "%5B" "[" text "${text}")
  string(REPLACE "%3B" ";" text "${text}")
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

# What matches <pattern> under a directory whose own name is no pattern, newest version first.
function(_cuda_debug_glob out directory pattern)
  string(REGEX REPLACE "([][*?])" "[\\1]" directory "${directory}")
  file(GLOB paths "${directory}/${pattern}")
  list(SORT paths COMPARE NATURAL ORDER DESCENDING)
  set(${out} "${paths}" PARENT_SCOPE)
endfunction()

# "a, b, c and 7 more"
function(_cuda_debug_name_some out)
  set(names ${ARGN})
  list(REMOVE_DUPLICATES names)
  list(LENGTH names count)
  list(SUBLIST names 0 4 names)
  list(JOIN names ", " text)
  if(count GREATER 4)
    math(EXPR count "${count} - 4")
    string(APPEND text " and ${count} more")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# The first item of a list, or nothing.
function(_cuda_debug_first out items)
  list(POP_FRONT items first)
  set(${out} "${first}" PARENT_SCOPE)
endfunction()
