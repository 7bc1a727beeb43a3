# The flags inside -Xcompiler, -Xptxas and the like. All text here is encoded.

_cuda_debug_use(base/data)

# Splits the value as nvcc does: at commas and blanks that are neither quoted nor escaped. The
# separators stay in the list. A flag and its value become one piece, so that they go together.
function(_cuda_debug_split_forwarded out name value)
  _cuda_debug_data(reader options forwarders "${name}")
  if(reader STREQUAL "host")
    string(REGEX REPLACE "(^|[ ,])([-/]D)[ ,]+" "\\1\\2" value "${value}")
  elseif(reader)
    _cuda_debug_data(with_value options backendWithValue)
    list(JOIN with_value "|" with_value)
    string(REGEX REPLACE "(${with_value})[ ,]+([0-9])" "\\1=\\2" value "${value}")
  else()
    set(value "")
  endif()
  string(REGEX MATCHALL "(\"[^\"]*\"|%5C[,\"]|[^ ,])+|[ ,]+" pieces "${value}")
  set(${out} "${pieces}" PARENT_SCOPE)
endfunction()

# The flags that an option hands on; nothing for an option that is no forwarder.
function(_cuda_debug_forwarded_flags out name value)
  _cuda_debug_split_forwarded(pieces "${name}" "${value}")
  list(FILTER pieces EXCLUDE REGEX "^[ ,]")
  set(${out} "${pieces}" PARENT_SCOPE)
endfunction()

# The option's <words> with another value, or no words if that is empty.
function(_cuda_debug_with_value out name words value)
  if(value STREQUAL "")
    set(${out} "" PARENT_SCOPE)
  elseif(words MATCHES "^([^;]*);")
    set(${out} "${CMAKE_MATCH_1};${value}" PARENT_SCOPE)
  else()
    set(${out} "${name}=${value}" PARENT_SCOPE)
  endif()
endfunction()

# Sets `words` to those of a forwarder without the <unwanted> flags. The rest keep their spelling.
function(_cuda_debug_drop_forwarded name value words unwanted)
  if(NOT unwanted STREQUAL "")
    _cuda_debug_split_forwarded(pieces "${name}" "${value}")
    set(kept "")
    set(separator "")
    foreach(piece IN LISTS pieces)
      if(piece MATCHES "^[ ,]" AND NOT kept STREQUAL "")
        set(separator "${piece}")
      elseif(NOT piece MATCHES "^[ ,]" AND NOT piece IN_LIST unwanted)
        string(APPEND kept "${separator}${piece}")
      endif()
    endforeach()
    _cuda_debug_with_value(words "${name}" "${words}" "${kept}")
  endif()
  return(PROPAGATE words)
endfunction()

# Takes the host flags that match <pattern> out of an option, bare or inside -Xcompiler. Sets `words`
# to what is left, and `dropped`.
function(_cuda_debug_drop_host_flags pattern name value words)
  if(name STREQUAL "-Xcompiler")
    _cuda_debug_forwarded_flags(dropped "${name}" "${value}")
    list(FILTER dropped INCLUDE REGEX "${pattern}")
    _cuda_debug_drop_forwarded("${name}" "${value}" "${words}" "${dropped}")
  elseif("${name}${value}" MATCHES "${pattern}" AND (name STREQUAL "-D" OR value STREQUAL ""))
    set(dropped "${name}${value}")
    set(words "")
  else()
    set(dropped "")
  endif()
  return(PROPAGATE words dropped)
endfunction()
