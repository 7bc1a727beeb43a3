# Mends the words that a list of options gives to one command. All text here is encoded.

_cuda_debug_use(base/store base/text parse/evaluate parse/option)
_cuda_debug_use(parse/shell_words policy/configurations policy/facts policy/mend_option)
_cuda_debug_use(policy/mend_shell)

# What _cuda_debug_select_words gives for a language, with definitions spelled as options.
function(
  _cuda_debug_select_options
  out
  context
  style
  language
  config
  leaves
)
  _cuda_debug_view(view ${context} "${language}" "${config}")
  _cuda_debug_select_words(selected "${view}" "${leaves}")
  if(style MATCHES "definitions")
    list(TRANSFORM selected REPLACE "^([^|]*[|][^|]*[|])(-D)?(.*)$" "\\1-D\\3")
  endif()
  set(${out} "${selected}" PARENT_SCOPE)
endfunction()

# Sets changed_positions, those of the <leaves> that must change; new_words, what each leaf then
# gives, as <position>|<word>; `facts`; and left_open, true if the last option awaits its value.
function(_cuda_debug_mend_words context style config leaves)
  _cuda_debug_command(command ${context} ${style} "${config}")
  set(language CUDA)
  if(style MATCHES "link|runtime")
    set(language "")
  endif()
  _cuda_debug_select_options(pending ${context} ${style} "${language}" "${config}" "${leaves}")

  set(changed_positions "")
  set(new_words "")
  set(all_facts "")
  set(left_open FALSE)
  while(NOT pending STREQUAL "")
    list(POP_FRONT pending entry)
    _cuda_debug_first(next_entry "${pending}")
    _cuda_debug_read_word(this "${entry}")
    _cuda_debug_read_word(next "${next_entry}")
    set(as_written "${this_position}|${this_word}")
    if(left_open)
      # The value of an option that stands under another condition: the two cannot change as one.
      _cuda_debug_judge_unreadable(facts ${command} "${awaiting};${this_word}")
      list(APPEND all_facts ${facts})
      list(APPEND new_words "${as_written}")
      string(COMPARE NOTEQUAL "${this_guard}" "%@" left_open)
      if(next_guard STREQUAL "%@")
        set(left_open FALSE)
      endif()
      continue()
    endif()

    _cuda_debug_mend_item(${command} "${this_word}" "${next_word}")
    set(awaiting "${this_word}")
    set(old_words "${this_word}")
    set(positions "${this_position}")
    if(option_width EQUAL 2 AND NOT next_guard STREQUAL this_guard)
      set(left_open TRUE)
      list(APPEND new_words "${as_written}")
      continue()
    elseif(option_width EQUAL 2)
      list(POP_FRONT pending)
      list(APPEND old_words "${next_word}")
      list(APPEND positions ${next_position})
      list(APPEND as_written "${next_position}|${next_word}")
    elseif(pending STREQUAL "" AND NOT left_open)
      _cuda_debug_awaits_value(left_open ${command} "${this_word}")
    endif()
    if(words STREQUAL old_words)
      list(APPEND new_words ${as_written})
    else()
      list(TRANSFORM words PREPEND "${this_position}|")
      list(APPEND new_words ${words})
      list(APPEND changed_positions ${positions})
    endif()
    if(NOT this_guard STREQUAL "%@")
      _cuda_debug_doubt(facts "${facts}")
      string(REPLACE " own-cap %@ " " own-cap ${this_guard} " facts "${facts}")
    endif()
    list(APPEND all_facts ${facts})
  endwhile()
  list(REMOVE_DUPLICATES changed_positions)
  set(facts "${all_facts}")
  return(PROPAGATE changed_positions new_words facts left_open)
endfunction()

# As _cuda_debug_mend_option, for an item that may hold several options. Also sets left_open.
function(_cuda_debug_mend_item command word next)
  _cuda_debug_unpack(${command} style slot cuda_switches)
  set(left_open FALSE)
  set(group "")
  set(notes "")
  if(word MATCHES "[$]<" OR style MATCHES "definitions")
    # One option, as far as anyone can tell.
  elseif(word MATCHES "^SHELL:(.*)$" AND NOT style STREQUAL "source-options")
    set(group "${CMAKE_MATCH_1}")
  elseif(style MATCHES "options" AND word MATCHES "^(-[^ ]+) +(.+)$")
    # Several options quoted as one would reach the compiler as one.
    set(rest "${CMAKE_MATCH_2}")
    _cuda_debug_read_option("${CMAKE_MATCH_1}" "${rest}" "${cuda_switches}")
    if(option_width EQUAL 2 OR (rest MATCHES "^-" AND NOT option_name MATCHES "^-(X|[DI]$)"))
      set(group "${word}")
      set(notes "CUDA ${slot} note split \"${word}\" into its words")
    endif()
  endif()

  if(group STREQUAL "")
    _cuda_debug_mend_option(${command} "${word}" "${next}" "[$]<|^SHELL: *$")
    # CMake removes repeated options from a target's list, even those that lead a value.
    if(
      style MATCHES "^(cuda-|guarded-)?options$"
      AND words MATCHES ";"
      AND NOT words MATCHES "[$]<|SHELL:"
    )
      list(APPEND facts "CUDA ${slot} pair ${word} ${next}")
      _cuda_debug_join_shell(text UNIX ${words})
      set(words "SHELL:${text}")
    endif()
  else()
    _cuda_debug_mend_shell(${command} "${group}" UNIX)
    list(APPEND facts ${notes})
    set(option_width 1)
    set(words "SHELL:${mended_text}")
    if(style STREQUAL "source-options" OR mended_text STREQUAL "")
      _cuda_debug_shell_arguments(words "${mended_text}" UNIX)
    endif()
  endif()
  return(PROPAGATE option_width words facts left_open)
endfunction()
