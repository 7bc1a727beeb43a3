# Decides what becomes of one option on a CUDA command. All text here is encoded.
#
# Each file mends/<name>.cmake defines _cuda_debug_mend_<name>(<command> <name> <value> <words>),
# where <words> are the one or two that spell the option. To change them it propagates `words`; to
# tell of something it propagates `found`, a list of "<kind> <value>" (policy/facts.cmake). The mends
# run in alphabetical order, each on what the last one left.

_cuda_debug_use(base/files base/store base/text parse/option parse/leaves parse/shell_words)
_cuda_debug_use(policy/configurations policy/facts)

# A record: the context, with config, column, and the `style` in which options reach the command.
#   options, definitions                 a target's list, which other languages read too
#   cuda-options                         the list of a target that has no other language
#   guarded-options, guarded-definitions items that the project's conditions keep from C++
#   source-options, source-definitions   a CUDA file's list
#   flags                                text that only CUDA reads, and a shell splits
#   link                                 a target's link options
#   conflicts                            text of which only Debug's objections are wanted
#   runtime                              any language's options, which lose only MSVC's runtime flags
function(_cuda_debug_command out context style config)
  _cuda_debug_once(command _cuda_debug_make_command ${context} "${style};${config}")
  set(${out} "${command}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_make_command out context arguments)
  list(POP_FRONT arguments style config)
  _cuda_debug_column(column ${context} "${config}")
  _cuda_debug_slot(slot "${config}")
  _cuda_debug_use_folder(mends policy/mends)
  if(style STREQUAL "link")
    set(mends architectures debug_column)
  elseif(style STREQUAL "conflicts")
    set(mends debug_column device_debug_in_release fused_arithmetic observations)
  elseif(style STREQUAL "runtime")
    set(mends msvc_runtime)
  endif()
  _cuda_debug_pack(command ${context} style config column slot mends)
  set(${out} "${command}" PARENT_SCOPE)
endfunction()

# Reads the option at <word>. Sets option_width, `words` (what stands for it now) and `facts`. An
# <unreadable> pattern matches text whose value is not known yet, and that is left as it is.
function(_cuda_debug_mend_option command word next unreadable)
  _cuda_debug_unpack(${command} mends slot cuda_switches)
  _cuda_debug_read_option("${word}" "${next}" "${cuda_switches}")
  set(width "${option_width}")
  set(words "${word}")
  if(width EQUAL 2)
    list(APPEND words "${next}")
  endif()

  set(facts "")
  if(words MATCHES "${unreadable}")
    _cuda_debug_judge_unreadable(facts ${command} "${words}")
    set(mends "")
  endif()
  foreach(mend IN LISTS mends)
    set(before "${words}")
    set(found "")
    cmake_language(
      CALL _cuda_debug_mend_${mend}
      ${command}
      "${option_name}"
      "${option_value}"
      "${words}"
    )
    list(TRANSFORM found PREPEND "CUDA ${slot} ")
    list(APPEND facts ${found})
    if(words STREQUAL "")
      break()
    elseif(NOT words STREQUAL before)
      string(REGEX MATCH "^([^;]*);?([^;]*)" before "${words}")
      _cuda_debug_read_option("${CMAKE_MATCH_1}" "${CMAKE_MATCH_2}" "${cuda_switches}")
    endif()
  endforeach()
  set(option_width "${width}")
  return(PROPAGATE option_width words facts)
endfunction()

# True if whatever follows <word> may be its value.
function(_cuda_debug_awaits_value out context word)
  _cuda_debug_unpack(${context} cuda_switches)
  _cuda_debug_read_option("${word}" 1 "${cuda_switches}")
  string(COMPARE EQUAL "${option_width}" 2 awaits)
  set(${out} "${awaits}" PARENT_SCOPE)
endfunction()

# The facts of text that cannot be rewritten: a warning for each option in it that would have been,
# and `reads <target>,<property>` for each property that may hold more.
function(_cuda_debug_judge_unreadable out command words)
  set(${out} "" PARENT_SCOPE)
  _cuda_debug_unpack(${command} config slot style cuda_switches)
  if(style STREQUAL "runtime")
    return()
  endif()
  string(REGEX MATCHALL "TARGET_PROPERTY:[-A-Za-z0-9_.+:,]+>" all_facts "${words}")
  list(TRANSFORM all_facts REPLACE "^TARGET_PROPERTY:(.*)>$" "CUDA ${slot} reads \\1")
  list(JOIN words " " shown)
  _cuda_debug_literal_words(pending ${style} "${words}")
  while(NOT pending STREQUAL "")
    list(POP_FRONT pending word)
    _cuda_debug_first(next "${pending}")
    if(NOT word MATCHES "^-." OR word MATCHES "=$")
      continue()
    elseif(word STREQUAL "-O" AND NOT next MATCHES "^[0-9]+$")
      # An expression gives the level.
      set(word -O3)
    endif()
    _cuda_debug_mend_option(${command} "${word}" "${next}" "^$")
    if(option_width EQUAL 2)
      list(POP_FRONT pending)
      list(APPEND word "${next}")
    endif()
    # A second -G does no harm while every file gets one.
    set(level warn)
    if(facts MATCHES " has device-debug$")
      set(level warn-if-narrowed)
    endif()
    # Several options in one item would reach the compiler as one word.
    if(NOT words STREQUAL word OR (word MATCHES "^-[^ ;]+ +-" AND NOT word MATCHES "^-[DIX]"))
      _cuda_debug_join_shell(word UNIX ${word})
      _cuda_debug_problem(
        problem
        ${level}
        unreadable-expression
        "The option ${shown} may give nvcc `${word}` in ${config}. That needs rewriting there, which is not safe, as the value is known only later."
        "Write that option as an item of its own, inside plain conditions such as $<$<CONFIG:Release>:...>."
      )
      list(APPEND all_facts "CUDA ${slot} ${problem}")
    endif()
    list(FILTER facts INCLUDE REGEX " has fatal-warnings$")
    list(APPEND all_facts ${facts})
  endwhile()
  set(${out} "${all_facts}" PARENT_SCOPE)
endfunction()

# The words that unreadable <items> may give a command.
function(_cuda_debug_literal_words out style items)
  list(JOIN items "%S" text)
  # What a command prints is taken to be its arguments, and a variable to be empty.
  string(REGEX REPLACE "`[^ `]*([^`]*)`" " \\1 " text "${text}")
  string(REGEX REPLACE "[$]+([({][^)}]*[)}]|[A-Za-z_]+)" "" text "${text}")
  _cuda_debug_literal_items(items "${text}" 2)
  if(text MATCHES "[$]<IF:|>[$]<")
    _cuda_debug_literal_items(others "${text}" 3)
    list(APPEND items ${others})
  endif()
  set(words "")
  foreach(item IN LISTS items)
    if(style MATCHES "definitions")
      string(REGEX REPLACE "^(-D)?(.+)$" "-D\\2" item "${item}")
    elseif(item MATCHES "^SHELL:" OR NOT style MATCHES "options|link")
      string(REGEX REPLACE "^SHELL:" "" item "${item}")
      _cuda_debug_shell_arguments(item "${item}" UNIX)
    endif()
    list(APPEND words ${item})
  endforeach()
  set(${out} "${words}" PARENT_SCOPE)
endfunction()
