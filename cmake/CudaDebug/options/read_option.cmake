# Reads the option that begins at <word>, whichever way it is spelled. <next> is the word after it,
# or empty. Sets:
#   option_name    nvcc's short name for it, or the word itself
#   option_value   its value, or empty
#   option_width   the number of words that it takes: 1 or 2
function(_cuda_debug_read_option word next)
  set(option_name "${word}")
  set(option_value "")
  set(option_width 1)
  string(REGEX MATCH "^[^=]+" head "${word}")
  if(word MATCHES "^/([DIU])$")
    set(head "-${CMAKE_MATCH_1}")
  endif()
  _cuda_debug_look_up_option("${head}")

  if(takes_value AND word MATCHES "=(.*)$")
    set(option_name "${short_name}")
    set(option_value "${CMAKE_MATCH_1}")
  elseif(takes_value)
    set(option_name "${short_name}")
    _cuda_debug_is_value(is_value "${short_name}" "${next}")
    if(is_value)
      set(option_value "${next}")
      set(option_width 2)
    endif()
  elseif(NOT short_name STREQUAL head)
    set(option_name "${short_name}")
  elseif(word MATCHES "^[-/]([A-Za-z])(.+)$")
    set(prefix "-${CMAKE_MATCH_1}")
    set(attached "${CMAKE_MATCH_2}")
    _cuda_debug_data(attaching options valueAttaches)
    if(word MATCHES "^(-t[^0-9]|/[^DU]|/.[^=]*/)")
      # Another word that begins with -t, another MSVC flag, or a path.
    elseif(prefix IN_LIST attaching)
      set(option_name "${prefix}")
      set(option_value "${attached}")
    endif()
  endif()

  # An option that neither our table nor nvcc's help knows as a switch may take a value.
  if(
    option_name STREQUAL word
    AND NOT takes_value
    AND word MATCHES "^-[^WfgmG=][^=]*$"
    AND NOT word MATCHES "^-(pthread|pedantic|pipe|lineinfo|w)$"
    AND NOT word IN_LIST cuda_switches
    AND next MATCHES "^([^-/]|/[^/]*/)"
    AND NOT next MATCHES "[$]<|^SHELL:"
  )
    set(option_value "${next}")
    set(option_width 2)
  endif()
  return(PROPAGATE option_name option_value option_width)
endfunction()

# A few names are a host compiler's switch as well as an nvcc option with a value.
function(_cuda_debug_is_value out name next)
  set(${out} TRUE PARENT_SCOPE)
  if(
    next STREQUAL ""
    OR (name STREQUAL "-O" AND NOT next MATCHES "^[0-9]+$")
    OR (name MATCHES "^-(Werror|MT)$" AND next MATCHES "^([-/]|SHELL:)")
  )
    set(${out} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Sets short_name and takes_value.
function(_cuda_debug_look_up_option name)
  get_property(indexed GLOBAL PROPERTY _cuda_debug_options_indexed)
  if(NOT indexed)
    _cuda_debug_index_options()
  endif()
  get_property(short_name GLOBAL PROPERTY "_cuda_debug_short_name ${name}")
  if("${short_name}" STREQUAL "")
    set(short_name "${name}")
  endif()
  get_property(takes_value GLOBAL PROPERTY "_cuda_debug_takes_value ${short_name}" SET)
  return(PROPAGATE short_name takes_value)
endfunction()

function(_cuda_debug_index_options)
  set_property(GLOBAL PROPERTY _cuda_debug_options_indexed TRUE)
  _cuda_debug_data(with_value options withValue)
  _cuda_debug_data(switches options switches)
  _cuda_debug_data(others options otherWithValue)
  foreach(pair IN LISTS with_value switches)
    string(REGEX MATCH "^(.*)=(.*)$" pair "${pair}")
    set_property(GLOBAL PROPERTY "_cuda_debug_short_name ${CMAKE_MATCH_1}" "${CMAKE_MATCH_2}")
  endforeach()
  list(TRANSFORM with_value REPLACE "^.*=" "")
  foreach(name IN LISTS with_value others)
    set_property(GLOBAL PROPERTY "_cuda_debug_takes_value ${name}" TRUE)
  endforeach()
endfunction()

# Splits the value of -Xcompiler or -Xptxas as nvcc does: at commas and blanks that are neither
# quoted nor escaped. The separators stay in the list, so that joining it gives the value back.
function(_cuda_debug_split_forwarded out value)
  string(REGEX MATCHALL "(\"[^\"]*\"|%5C,|[^ ,])+|[ ,]+" pieces "${value}")
  set(${out} "${pieces}" PARENT_SCOPE)
endfunction()
