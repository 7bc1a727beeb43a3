# Everything the module says. Each id has an entry in docs/messages.md.

function(_cuda_debug_format out id what fix)
  set(${out} "CudaDebug: ${what} [${id}]\nFix: ${fix}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_stop id what fix)
  _cuda_debug_format(text "${id}" "${what}" "${fix}")
  message(FATAL_ERROR "${text}")
endfunction()

# _cuda_debug_warn(<id> <what> <fix> [<target>...])
# Warnings wait for the summary, so that one cause is one warning however many targets it touches.
function(_cuda_debug_warn id what fix)
  _cuda_debug_make_report(report "${id}" "${what}" "${fix}")
  _cuda_debug_collect(warnings "${report}" ${ARGN})
endfunction()

# _cuda_debug_note(<text> [<target>...]): a line of the summary that says what was changed.
function(_cuda_debug_note text)
  _cuda_debug_encode(text "${text}")
  _cuda_debug_collect(notes "${text}" ${ARGN})
endfunction()

function(_cuda_debug_collect collection entry)
  set_property(GLOBAL APPEND PROPERTY _cuda_debug_${collection} "${entry}")
  set_property(GLOBAL APPEND PROPERTY "_cuda_debug_targets_of ${entry}" ${ARGN})
endfunction()

# Sets <out> to the entries collected so far, each once, and forgets them.
function(_cuda_debug_take out collection)
  get_property(entries GLOBAL PROPERTY _cuda_debug_${collection})
  set_property(GLOBAL PROPERTY _cuda_debug_${collection} "")
  list(REMOVE_DUPLICATES entries)
  set(${out} "${entries}" PARENT_SCOPE)
endfunction()

# " (app, lib)", or nothing for an entry that is about no target.
function(_cuda_debug_targets_of out entry)
  get_property(targets GLOBAL PROPERTY "_cuda_debug_targets_of ${entry}")
  set(${out} "" PARENT_SCOPE)
  if(NOT "${targets}" STREQUAL "")
    _cuda_debug_name_some(names ${targets})
    set(${out} " (in ${names})" PARENT_SCOPE)
  endif()
endfunction()

function(_cuda_debug_print_warnings)
  set(level WARNING)
  if(CudaDebug_STRICT)
    set(level SEND_ERROR)
  endif()
  _cuda_debug_take(warnings warnings)
  foreach(warning IN LISTS warnings)
    _cuda_debug_targets_of(targets "${warning}")
    _cuda_debug_read_report("${warning}")
    _cuda_debug_format(text "${id}" "${what}${targets}" "${fix}")
    message(${level} "${text}")
  endforeach()
endfunction()

# A report is a problem kept as data, <id>|<what>|<fix>, until it is known to matter.
function(_cuda_debug_make_report out id what fix)
  _cuda_debug_encode(what "${what}")
  _cuda_debug_encode(fix "${fix}")
  set(${out} "${id}|${what}|${fix}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_read_report report)
  string(REPLACE "|" ";" fields "${report}")
  list(POP_FRONT fields id what fix)
  _cuda_debug_decode(what "${what}")
  _cuda_debug_decode(fix "${fix}")
  return(PROPAGATE id what fix)
endfunction()

# _cuda_debug_raise(<report> [<target>...])
# Only warns of targets that are built on request, as the rest of the project builds without them.
function(_cuda_debug_raise report)
  _cuda_debug_read_report("${report}")
  if(ARGN)
    set(on_request TRUE)
    foreach(target IN LISTS ARGN)
      get_property(excluded TARGET "${target}" PROPERTY EXCLUDE_FROM_ALL)
      if(NOT excluded)
        set(on_request FALSE)
      endif()
    endforeach()
    if(on_request)
      _cuda_debug_warn("${id}" "${what}" "${fix} If you never build it, put the target in CudaDebug_EXCLUDE." ${ARGN})
      return()
    endif()
    _cuda_debug_name_some(names ${ARGN})
    string(APPEND what " (in ${names})")
  endif()
  _cuda_debug_stop("${id}" "${what}" "${fix}")
endfunction()

# Call it after cmake_parse_arguments() with the prefix `arg`.
function(_cuda_debug_refuse_unknown_arguments usage)
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    list(JOIN arg_UNPARSED_ARGUMENTS " " words)
    _cuda_debug_stop(bad-argument "Unknown argument: ${words}." "Write ${usage}.")
  elseif(DEFINED arg_KEYWORDS_MISSING_VALUES)
    list(JOIN arg_KEYWORDS_MISSING_VALUES " and " words)
    _cuda_debug_stop(bad-argument "Nothing follows ${words}." "Write ${usage}.")
  endif()
endfunction()

# Sets <out> to the target's own name, which differs for an alias.
function(_cuda_debug_require_target out target usage)
  if(NOT TARGET "${target}")
    _cuda_debug_stop(
      bad-argument
      "\"${target}\" is not a target."
      "Create the target first, then write ${usage}."
    )
  endif()
  _cuda_debug_unalias(target "${target}")
  set(${out} "${target}" PARENT_SCOPE)
endfunction()
