# Mends encoded text that is split as a shell splits it. What no mend changes keeps its quoting.

_cuda_debug_use(base/store base/text parse/shell_words policy/facts)
_cuda_debug_use(policy/mend_option)

# Sets mended_text and `facts`; old_words, the options that were changed, as they stood; and
# left_open, true if the last option still awaits its value. Only a NATIVE <shell> is a real one.
function(_cuda_debug_mend_shell command text shell)
  _cuda_debug_once(result _cuda_debug_mend_shell_once "${command};${shell}" "${text}")
  _cuda_debug_unpack(${result} mended_text facts old_words left_open)
  return(PROPAGATE mended_text facts old_words left_open)
endfunction()

function(_cuda_debug_mend_shell_once out arguments mended_text)
  list(POP_FRONT arguments command shell)
  _cuda_debug_unpack(${command} slot style)
  _cuda_debug_split_shell("${mended_text}" ${shell})
  set(all_facts "")
  set(old_words "")
  set(left_open FALSE)
  set(joined FALSE)
  if(shell_leftover MATCHES "[\"']")
    set(shell_words "")
    if(shell STREQUAL "NATIVE")
      _cuda_debug_problem(problem stop stray-word "A quotation mark is left open in the CUDA flags: ${mended_text}" "Close it or remove it.")
      set(all_facts "CUDA ${slot} ${problem}")
    endif()
  elseif(
    shell_leftover MATCHES "%3B|\n"
    AND shell STREQUAL "NATIVE"
    AND NOT style STREQUAL "runtime"
  )
    set(
      all_facts
      "CUDA ${slot} note joined the CUDA flags with spaces: they are a string, not a list"
    )
    set(joined TRUE)
  endif()

  set(kept "")
  set(after_expansion FALSE)
  while(NOT shell_words STREQUAL "")
    list(POP_FRONT shell_words written)
    _cuda_debug_first(next_written "${shell_words}")
    _cuda_debug_unquote(word "${written}" ${shell})
    _cuda_debug_unquote(next "${next_written}" ${shell})
    _cuda_debug_mend_option(${command} "${word}" "${next}" "^$|[$]<")
    if(option_width EQUAL 2)
      list(POP_FRONT shell_words)
      string(APPEND written " ${next_written}")
      list(APPEND word "${next}")
    elseif(shell_words STREQUAL "" AND words STREQUAL word)
      _cuda_debug_awaits_value(left_open ${command} "${word}")
    endif()

    _cuda_debug_is_expanded(expanded "${written}")
    if(expanded AND shell STREQUAL "NATIVE")
      _cuda_debug_judge_unreadable(facts ${command} "${word}")
      set(after_expansion TRUE)
    elseif(NOT words STREQUAL word)
      list(APPEND old_words ${word})
      _cuda_debug_join_shell(written ${shell} ${words})
    elseif(after_expansion)
      # It may be the value of an option that a command printed.
      list(FILTER facts EXCLUDE REGEX " stop stray-word")
    endif()
    list(APPEND all_facts ${facts})
    list(APPEND kept ${written})
  endwhile()
  if(joined OR NOT old_words STREQUAL "")
    list(JOIN kept " " mended_text)
  endif()
  set(facts "${all_facts}")
  _cuda_debug_pack(result "" mended_text facts old_words left_open)
  set(${out} "${result}" PARENT_SCOPE)
endfunction()
