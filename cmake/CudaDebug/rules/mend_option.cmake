# Decides what becomes of one option on a CUDA command. The rules in this folder read option_name,
# option_value, config and config_kind, and answer with the macros below; the first answer stands.

# Sets option_width, option_changed and `replacement` (the words that stand for the option), and
# appends to `facts` (see flags/facts.cmake).
function(_cuda_debug_mend_option word next config)
  _cuda_debug_read_option("${word}" "${next}")
  _cuda_debug_configuration_kind(config_kind "${config}")
  set(option_changed FALSE)
  set(replacement "${word}")
  if(option_width EQUAL 2)
    list(APPEND replacement "${next}")
  endif()
  list(JOIN replacement " " option_text)

  if(option_text MATCHES "[$]<")
    _cuda_debug_rule_unreadable_expression()
  else()
    foreach(
      rule
      IN
      ITEMS forwarded configuration toolchain architecture nvcc_spelling
    )
      if(NOT option_changed)
        cmake_language(CALL _cuda_debug_rule_${rule})
      endif()
    endforeach()
  endif()
  return(PROPAGATE option_width option_changed replacement facts)
endfunction()

# Appends a fact about the CUDA command of `config`, in the scope of the rule and of its caller.
function(_cuda_debug_add_fact kind value)
  list(APPEND facts "CUDA ${config} ${kind} ${value}")
  return(PROPAGATE facts)
endfunction()

# Ends a rule: the option becomes `replacement`, and `note`, if set, is said in the summary.
macro(_cuda_debug_replace_option)
  if(NOT note STREQUAL "")
    _cuda_debug_add_fact(note "${note}")
  endif()
  set(option_changed TRUE)
  return(PROPAGATE option_changed replacement facts)
endmacro()

# Records a problem for the targets that the option reaches. <level> is stop or warn.
function(_cuda_debug_add_problem level id what fix)
  _cuda_debug_decode(what "${what}")
  _cuda_debug_decode(fix "${fix}")
  _cuda_debug_make_report(report "${id}" "${what}" "${fix}")
  _cuda_debug_add_fact(${level} "${report}")
  return(PROPAGATE facts)
endfunction()

function(_cuda_debug_rule_unreadable_expression)
  set(conflict "-lineinfo|--generate-line-info|-dlto|--dlink-time-opt|[-/]O([1-9sx]|fast|[$]<)")
  if(config_kind STREQUAL "debug" AND option_text MATCHES "${conflict}")
    string(REPLACE "%S" "%3B" shown "${option_text}")
    _cuda_debug_add_problem(
      warn
      unreadable-expression
      "The option ${shown} may keep ${config} optimised or conflict with -G, and its generator expression cannot be rewritten safely."
      "Wrap it in $<$<NOT:$<CONFIG:${config}>>:...>."
    )
  endif()
  return(PROPAGATE facts)
endfunction()
