# One compiler option, whichever way it is spelled. data/options.json says how each takes its value.

_cuda_debug_use(base/data base/store)

# Reads the option that begins at <word>. <next> is the word after it, or empty. Sets:
#   option_name    nvcc's short name for it, or the word itself
#   option_value   its value, or empty
#   option_width   the number of words that it takes: 1 or 2
function(_cuda_debug_read_option toolkit word next)
  set(option_name "${word}")
  set(option_value "")
  set(option_width 1)
  string(REGEX MATCH "^[^=]+" head "${word}")
  string(REGEX REPLACE "^/([DIU])$" "-\\1" head "${head}")
  _cuda_debug_once(entry _cuda_debug_look_up_option "${head}" "")
  list(POP_FRONT entry takes_value short_name)

  if(takes_value OR NOT "${short_name}" STREQUAL "${head}")
    set(option_name "${short_name}")
  elseif(word MATCHES "^[-/]([A-Za-z])(.+)$")
    set(prefix "-${CMAKE_MATCH_1}")
    set(attached "${CMAKE_MATCH_2}")
    _cuda_debug_data(attaching options valueAttaches)
    # Not another word that begins with -t, another MSVC flag, or a path.
    if(prefix IN_LIST attaching AND NOT word MATCHES "^(-t[^0-9]|/[^DU]|/.[^=]*/)")
      set(option_name "${prefix}")
      set(option_value "${attached}")
    endif()
  endif()

  _cuda_debug_unpack(${toolkit} cuda_switches)
  if(takes_value AND word MATCHES "=(.*)$")
    set(option_value "${CMAKE_MATCH_1}")
  elseif(next STREQUAL "" OR (option_name STREQUAL "-O" AND NOT next MATCHES "^[0-9]+$"))
    # A few names are a host compiler's switch as well as an nvcc option with a value.
  elseif(takes_value AND NOT "${option_name} ${next}" MATCHES "^-(Werror|MT) ([-/]|SHELL:)")
    set(option_width 2)
  elseif(
    next MATCHES "^([^-/]|/[^/]*/)"
    AND option_name STREQUAL word
    AND NOT takes_value
    AND (word MATCHES "^-[^WfgmG=][^=]*$" OR "${word}=" IN_LIST cuda_switches)
    AND NOT word MATCHES "^-(pthread|pedantic|pipe|lineinfo|w)$"
    AND NOT word IN_LIST cuda_switches
    AND NOT next MATCHES "[$]<|^SHELL:"
  )
    # An option that neither our table nor the compiler's help knows as a switch may take a value.
    set(option_width 2)
  endif()
  if(option_width EQUAL 2)
    set(option_value "${next}")
  endif()
  return(PROPAGATE option_name option_value option_width)
endfunction()

# "<takes a value>;<short name>"
function(_cuda_debug_look_up_option out name)
  if(name MATCHES "^--")
    _cuda_debug_data(with_value options withValue "${name}")
    _cuda_debug_data(switch options switches "${name}")
    if(with_value OR switch)
      set(name "${with_value}${switch}")
    endif()
  endif()
  _cuda_debug_once(json _cuda_debug_read_json options withValue)
  _cuda_debug_data(others options otherWithValue)
  string(FIND "${json}" "\"${name}\"" position)
  set(${out} "FALSE;${name}" PARENT_SCOPE)
  if(position GREATER -1 OR name IN_LIST others)
    set(${out} "TRUE;${name}" PARENT_SCOPE)
  endif()
endfunction()
