# Decides what becomes of one option on a CUDA command. All text here is encoded.
#
# The rules are hooks, <function>(<command> <name> <value> <words>), where <words> are the one or two
# that spell the option. To change them a rule propagates `words`. To tell of something it propagates
# `found`, a list of "<kind> <value>" (options/facts.cmake). Each gets what the last one left.

_cuda_debug_use(base/hooks base/store base/text options/configurations options/facts options/guess)
_cuda_debug_use(options/option options/shell_words)

# A record: the context, with config, its `mode` and `key`, and the `style` in which options reach
# the command.
#   options, definitions                 a target's list, which other languages read too
#   cuda-options                         the list of a target that has no other language
#   guarded-options, guarded-definitions items that the project's conditions keep from C++
#   source-options, source-definitions   a CUDA file's list
#   flags                                text that only CUDA reads, and a shell splits
#   link                                 a target's link options
#   foreign                              text that is not CMake's, and only has to suit Debug
#   runtime                              any language's options, which lose only MSVC's runtime flags
function(_cuda_debug_command out context style config)
  _cuda_debug_once(command _cuda_debug_make_command "${context};${style}" "${config}")
  set(${out} "${command}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_make_command out arguments config)
  list(POP_FRONT arguments context style)
  _cuda_debug_mode(mode ${context} "${config}")
  _cuda_debug_fact_key(key "${config}")
  _cuda_debug_registered(rules early_option)
  _cuda_debug_registered(later option)
  list(APPEND rules ${later})
  if(style MATCHES "^(link|foreign|runtime)$")
    _cuda_debug_registered(rules ${style}_option)
  endif()
  _cuda_debug_pack(command ${context} context style config mode key rules)
  set(${out} "${command}" PARENT_SCOPE)
endfunction()

# Reads the option at <word>. Sets option_width, old_words, `words` (what stands for them now) and
# `facts`. An <unreadable> pattern matches text whose value is not known yet, and that stays.
function(_cuda_debug_fix_option command word next unreadable)
  _cuda_debug_unpack(${command} rules key)
  _cuda_debug_read_option(${command} "${word}" "${next}")
  set(option_width "${option_width}" PARENT_SCOPE)
  set(words "${word}")
  if(option_width EQUAL 2)
    list(APPEND words "${next}")
  endif()
  set(old_words "${words}" PARENT_SCOPE)

  set(facts "")
  if(words MATCHES "${unreadable}")
    _cuda_debug_judge_unreadable(facts ${command} "${words}")
    set(rules "")
  endif()
  foreach(rule IN LISTS rules)
    set(before "${words}")
    set(found "")
    cmake_language(CALL ${rule} ${command} "${option_name}" "${option_value}" "${words}")
    list(TRANSFORM found PREPEND "CUDA ${key} ")
    list(APPEND facts ${found})
    if(words STREQUAL "")
      break()
    elseif(NOT words STREQUAL before)
      string(REGEX MATCH "^([^;]*);?([^;]*)" before "${words}")
      _cuda_debug_read_option(${command} "${CMAKE_MATCH_1}" "${CMAKE_MATCH_2}")
    endif()
  endforeach()
  return(PROPAGATE words facts)
endfunction()

# True if whatever follows <word> may be its value.
function(_cuda_debug_awaits_value out context word)
  _cuda_debug_read_option(${context} "${word}" 1)
  string(COMPARE EQUAL "${option_width}" 2 awaits)
  set(${out} "${awaits}" PARENT_SCOPE)
endfunction()

# The facts of text that cannot be rewritten: a warning for each option in it that would have been,
# and `reads <target>,<property>` for each property that may hold more.
function(_cuda_debug_judge_unreadable out command items)
  set(${out} "" PARENT_SCOPE)
  _cuda_debug_unpack(${command} config key style)
  if(style STREQUAL "runtime")
    return()
  endif()
  string(REGEX MATCHALL "TARGET_PROPERTY:[-A-Za-z0-9_.+:,]+>" all_facts "${items}")
  list(TRANSFORM all_facts REPLACE "^TARGET_PROPERTY:(.*)>$" "CUDA ${key} reads \\1")
  list(JOIN items " " shown)
  _cuda_debug_guess_words(pending ${style} "${items}")
  while(NOT pending STREQUAL "")
    list(POP_FRONT pending word)
    _cuda_debug_first(next "${pending}")
    if(NOT word MATCHES "^-." OR word MATCHES "=$")
      continue()
    elseif(word STREQUAL "-O" AND NOT next MATCHES "^[0-9]+$")
      # An expression gives the level.
      set(word -O3)
    endif()
    _cuda_debug_fix_option(${command} "${word}" "${next}" "^$")
    if(option_width EQUAL 2)
      list(POP_FRONT pending)
    endif()
    # A second -G does no harm while every file gets one.
    set(kind warning)
    if(facts MATCHES " has device-debug$")
      set(kind warning-if-narrowed)
    endif()
    # Several options in one item would reach the compiler as one word.
    if(NOT words STREQUAL old_words OR (word MATCHES "^-[^ ]+ +-" AND NOT word MATCHES "^-[DIX]"))
      _cuda_debug_join_shell(word UNIX ${old_words})
      _cuda_debug_found(
        ${kind}
        unreadable-expression
        "The option ${shown} may give nvcc `${word}` in ${config}. That needs rewriting there, which is not safe, as the value is known only later."
        "Write that option as an item of its own, inside plain conditions such as $<$<CONFIG:Release>:...>."
      )
      list(APPEND all_facts "CUDA ${key} ${found}")
    endif()
    list(FILTER facts INCLUDE REGEX " has fatal-warnings$")
    list(APPEND all_facts ${facts})
  endwhile()
  set(${out} "${all_facts}" PARENT_SCOPE)
endfunction()
