# One compiler option, whichever way it is spelled. data/options.json says how each takes its value.

_cuda_debug_use(base/data base/store)

# Reads the option that begins at <word>. <next> is the word after it, or empty, and <switches> are
# what the compiler's help shows (cuda_switches in toolchain/toolkit.cmake). Sets:
#   option_name    nvcc's short name for it, or the word itself
#   option_value   its value, or empty
#   option_width   the number of words that it takes: 1 or 2
function(_cuda_debug_read_option word next switches)
  set(option_name "${word}")
  set(option_value "")
  set(option_width 1)
  string(REGEX MATCH "^[^=]+" head "${word}")
  if(word MATCHES "^/([DIU])$")
    set(head "-${CMAKE_MATCH_1}")
  endif()
  _cuda_debug_once(entry _cuda_debug_look_up_option "${head}" "")
  list(POP_FRONT entry takes_value short_name)

  if(takes_value AND word MATCHES "=(.*)$")
    set(option_name "${short_name}")
    set(option_value "${CMAKE_MATCH_1}")
  elseif(takes_value)
    set(option_name "${short_name}")
    # A few names are a host compiler's switch as well as an nvcc option with a value.
    if(
      NOT next STREQUAL ""
      AND (NOT option_name STREQUAL "-O" OR next MATCHES "^[0-9]+$")
      AND NOT (option_name MATCHES "^-(Werror|MT)$" AND next MATCHES "^([-/]|SHELL:)")
    )
      set(option_value "${next}")
      set(option_width 2)
    endif()
  elseif(NOT "${short_name}" STREQUAL "${head}")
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

  # An option that neither our table nor the compiler's help knows as a switch may take a value.
  if(
    next MATCHES "^([^-/]|/[^/]*/)"
    AND option_name STREQUAL word
    AND NOT takes_value
    AND (word MATCHES "^-[^WfgmG=][^=]*$" OR "${word}=" IN_LIST switches)
    AND NOT word MATCHES "^-(pthread|pedantic|pipe|lineinfo|w)$"
    AND NOT word IN_LIST switches
    AND NOT next MATCHES "[$]<|^SHELL:"
  )
    set(option_value "${next}")
    set(option_width 2)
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
  _cuda_debug_once(names _cuda_debug_options_with_value "" "")
  if(name IN_LIST names)
    set(${out} "TRUE;${name}" PARENT_SCOPE)
  else()
    set(${out} "FALSE;${name}" PARENT_SCOPE)
  endif()
endfunction()

function(_cuda_debug_options_with_value out)
  _cuda_debug_once(json _cuda_debug_read_json options withValue)
  string(REGEX MATCHALL "-[-A-Za-z_]+" names "${json}")
  _cuda_debug_data(others options otherWithValue)
  set(${out} "${names};${others}" PARENT_SCOPE)
endfunction()
