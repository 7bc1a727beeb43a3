# The examples in tests/examples, which the C++ must pass too.

# Calls check() for each example in <name>.json, with `example` and the whole `document` set.
function(for_each_example name)
  file(READ "${product}/tests/examples/${name}.json" document)
  string(JSON count LENGTH "${document}" examples)
  foreach(position RANGE 1 ${count})
    math(EXPR index "${position} - 1")
    string(JSON example GET "${document}" examples ${index})
    check()
  endforeach()
endfunction()

# Sets a variable for each of these members of the example.
macro(read_members)
  foreach(key IN ITEMS ${ARGN})
    string(JSON ${key} GET "${example}" ${key})
  endforeach()
endmacro()

# An array as a list of encoded items; empty if <json> lacks it.
function(read_array out json key)
  string(JSON count ERROR_VARIABLE absent LENGTH "${json}" ${key})
  set(items "")
  while(count GREATER 0)
    math(EXPR count "${count} - 1")
    string(JSON item GET "${json}" ${key} ${count})
    _cuda_debug_encode(item "${item}")
    list(PREPEND items "${item}")
  endwhile()
  set(${out} "${items}" PARENT_SCOPE)
endfunction()
