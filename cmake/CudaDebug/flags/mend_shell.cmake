# Mends encoded shell text for the CUDA command of <config>. What no rule changes keeps its quoting.
# Sets mended_text, and dropped_arguments: the options that were changed, as they stood. Appends to
# `facts`.
function(_cuda_debug_mend_shell text shell config)
  set(mended_text "${text}")
  set(dropped_arguments "")
  _cuda_debug_split_shell("${text}" ${shell})
  set(changed FALSE)
  if(shell_leftover MATCHES "[\"']")
    _cuda_debug_add_problem(
      stop
      stray-word
      "A quotation mark is left open in the CUDA flags: ${text}"
      "Close it or remove it."
    )
    return(PROPAGATE mended_text dropped_arguments facts)
  elseif(shell_leftover MATCHES "%3B|\n")
    _cuda_debug_add_fact(note "joined the CUDA flags with spaces: they are a string, not a list")
    set(changed TRUE)
  endif()

  set(kept "")
  while(NOT shell_words STREQUAL "")
    list(POP_FRONT shell_words written)
    _cuda_debug_first(next_written "${shell_words}")
    _cuda_debug_unquote(word "${written}" ${shell})
    _cuda_debug_unquote(next "${next_written}" ${shell})
    _cuda_debug_mend_option("${word}" "${next}" "${config}")
    if(option_width EQUAL 2)
      list(POP_FRONT shell_words)
      string(APPEND written " ${next_written}")
      list(APPEND word "${next}")
    endif()
    if(option_changed)
      set(changed TRUE)
      list(APPEND dropped_arguments ${word})
      _cuda_debug_join_shell(written ${shell} ${replacement})
    endif()
    list(APPEND kept ${written})
  endwhile()
  if(changed)
    list(JOIN kept " " mended_text)
  endif()
  return(PROPAGATE mended_text dropped_arguments facts)
endfunction()
