# Everything the module says. Each id has an entry in docs/messages.md.

_cuda_debug_use(base/store base/text)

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

function(_cuda_debug_say level id what fix)
  message(${level} "CudaDebug: ${what} [${id}]\nFix: ${fix}")
endfunction()

function(_cuda_debug_stop id what fix)
  _cuda_debug_say(FATAL_ERROR "${id}" "${what}" "${fix}")
endfunction()

function(_cuda_debug_stop_if report)
  if(NOT report STREQUAL "")
    _cuda_debug_read_report("${report}")
    _cuda_debug_stop("${id}" "${what}" "${fix}")
  endif()
endfunction()

# _cuda_debug_warn(<id> <what> <fix> [<target>...])
# Warnings wait for the summary, so that one cause is one warning however many targets it touches.
function(_cuda_debug_warn id what fix)
  _cuda_debug_make_report(report "${id}" "${what}" "${fix}")
  _cuda_debug_collect(warnings "${report}" ${ARGN})
endfunction()

# _cuda_debug_summarize(<row> <text> [<target>...]): a line of the summary, printed once.
function(_cuda_debug_summarize row text)
  _cuda_debug_encode(text "${text}")
  _cuda_debug_collect(${row} "${text}" ${ARGN})
endfunction()

# _cuda_debug_note(<text> [<target>...]): a line of the summary that says what was changed.
function(_cuda_debug_note text)
  _cuda_debug_summarize(notes "${text}" ${ARGN})
endfunction()

# The same for an entry that is encoded already.
function(_cuda_debug_collect row entry)
  _cuda_debug_add("messages.rows ${row}" "${entry}")
  _cuda_debug_add("messages.targets ${entry}" ${ARGN})
endfunction()

# The entries collected so far, each once. They are then forgotten.
function(_cuda_debug_take out row)
  _cuda_debug_get(entries "messages.rows ${row}")
  _cuda_debug_put("messages.rows ${row}" "")
  list(REMOVE_DUPLICATES entries)
  set(${out} "${entries}" PARENT_SCOPE)
endfunction()

# " (in app, lib)", or nothing for an entry that is about no target.
function(_cuda_debug_targets_of out entry most)
  _cuda_debug_get(targets "messages.targets ${entry}")
  set(${out} "" PARENT_SCOPE)
  if(NOT targets STREQUAL "")
    _cuda_debug_name_at_most(names ${most} "${targets}")
    set(${out} " (in ${names})" PARENT_SCOPE)
  endif()
endfunction()

function(_cuda_debug_print_warnings strict)
  set(level WARNING)
  if(strict)
    set(level SEND_ERROR)
  endif()
  _cuda_debug_take(warnings warnings)
  foreach(warning IN LISTS warnings)
    # Each is a place to mend, so a warning names more of them than the summary does.
    _cuda_debug_targets_of(targets "${warning}" 40)
    _cuda_debug_read_report("${warning}")
    _cuda_debug_say(${level} "${id}" "${what}${targets}" "${fix}")
  endforeach()
endfunction()

# For what cmake_parse_arguments() left unparsed, and the keywords that it found without a value.
function(_cuda_debug_refuse_arguments usage unknown empty_keywords)
  if(NOT unknown STREQUAL "")
    list(JOIN unknown " " words)
    _cuda_debug_stop(bad-argument "Unknown argument: ${words}." "Write ${usage}.")
  elseif(NOT empty_keywords STREQUAL "")
    list(JOIN empty_keywords " and " words)
    _cuda_debug_stop(bad-argument "Nothing follows ${words}." "Write ${usage}.")
  endif()
endfunction()
