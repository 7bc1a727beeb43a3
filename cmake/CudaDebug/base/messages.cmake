# Everything the module says. Each id has an entry in docs/messages.md.

_cuda_debug_use(base/encoding base/findings base/store base/text)

# A diagnostic is a problem kept as data, <id>|<what>|<fix>, until it is known to matter.
function(_cuda_debug_diagnostic out id what fix)
  _cuda_debug_encode(what "${what}")
  _cuda_debug_encode(fix "${fix}")
  set(${out} "${id}|${what}|${fix}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_read_diagnostic diagnostic)
  string(REPLACE "|" ";" fields "${diagnostic}")
  list(POP_FRONT fields id what fix)
  _cuda_debug_decode(what "${what}")
  _cuda_debug_decode(fix "${fix}")
  return(PROPAGATE id what fix)
endfunction()

# Ends the configure step.
function(_cuda_debug_error id what fix)
  _cuda_debug_add_finding(error "${id}" "${what}" "${fix}")
  _cuda_debug_write_findings()
  message(FATAL_ERROR "CudaDebug: ${what} [${id}]\nFix: ${fix}")
endfunction()

function(_cuda_debug_error_if diagnostic)
  if(NOT diagnostic STREQUAL "")
    _cuda_debug_read_diagnostic("${diagnostic}")
    _cuda_debug_error("${id}" "${what}" "${fix}")
  endif()
endfunction()

# _cuda_debug_warn(<id> <what> <fix> [<target>...])
# Warnings wait for the summary, so that one cause is one warning however many targets it touches.
function(_cuda_debug_warn id what fix)
  _cuda_debug_diagnostic(diagnostic "${id}" "${what}" "${fix}")
  _cuda_debug_collect(warnings "${diagnostic}" ${ARGN})
endfunction()

# _cuda_debug_summarize(<row> <text> [<target>...]): a line of the summary, printed once.
function(_cuda_debug_summarize row text)
  _cuda_debug_encode(text "${text}")
  _cuda_debug_collect(${row} "${text}" ${ARGN})
endfunction()

# _cuda_debug_note(<text> [<target>...]): says what was fixed. The text may end in " [<id>]".
function(_cuda_debug_note text)
  _cuda_debug_summarize(notes "${text}" ${ARGN})
endfunction()

# The same for a list of entries that are encoded already.
function(_cuda_debug_collect row entries)
  foreach(entry IN LISTS entries)
    _cuda_debug_add("messages.rows ${row}" "${entry}")
    _cuda_debug_add("messages.targets ${entry}" ${ARGN})
  endforeach()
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
  _cuda_debug_name_some(names "${targets}" ${most})
  string(REGEX REPLACE "^(.+)$" " (in \\1)" names "${names}")
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_print_warnings strict)
  set(level WARNING)
  set(severity warning)
  if(strict)
    set(level SEND_ERROR)
    set(severity error)
  endif()
  _cuda_debug_take(warnings warnings)
  foreach(warning IN LISTS warnings)
    # Each is a place to fix, so a warning names more of them than the summary does.
    _cuda_debug_targets_of(targets "${warning}" 40)
    _cuda_debug_read_diagnostic("${warning}")
    _cuda_debug_add_finding(${severity} "${id}" "${what}${targets}" "${fix}")
    message(${level} "CudaDebug: ${what}${targets} [${id}]\nFix: ${fix}")
  endforeach()
  _cuda_debug_write_findings()
endfunction()

# For what cmake_parse_arguments() left unparsed, and the keywords that it found without a value.
function(_cuda_debug_refuse_arguments usage unknown empty_keywords)
  if(NOT unknown STREQUAL "")
    list(JOIN unknown " " words)
    _cuda_debug_error(bad-argument "Unknown argument: ${words}." "Write ${usage}.")
  elseif(NOT empty_keywords STREQUAL "")
    list(JOIN empty_keywords " and " words)
    _cuda_debug_error(bad-argument "Nothing follows ${words}." "Write ${usage}.")
  endif()
endfunction()
