# Text that a shell will split: CMAKE_CUDA_FLAGS, COMPILE_FLAGS and SHELL: options. <shell> is UNIX,
# WINDOWS or NATIVE. All text here is encoded.

_cuda_debug_use(base/encoding)

# Sets is_windows, and `piece`: a pattern for what a word is made of. That is commands, quoted runs,
# escapes and plain text. A semicolon is no piece.
function(_cuda_debug_shell_syntax shell)
  set(is_windows FALSE)
  set(escape "%5C(%..|.)")
  set(command "`[^`]*`|[$][(]([^()]|[(][^()]*[)])*[)]")
  set(quoted "\"(${escape}|[^\"])*\"|'[^']*'")
  set(piece "${command}|${quoted}|${escape}|[^ \t\r\n\"'%`$]+|[`$]|%(25|5[BD]|7C)")
  if(shell STREQUAL "WINDOWS" OR (shell STREQUAL "NATIVE" AND CMAKE_HOST_WIN32))
    set(is_windows TRUE)
    set(escape "%5C(%5C|\")")
    set(piece "\"(${escape}|[^\"])*\"|${escape}|[^ \t\r\n\"%]+|%(25|5[BCD]|7C)")
  endif()
  return(PROPAGATE is_windows piece)
endfunction()

# Sets shell_words, as they are written, and shell_leftover: what is neither a word nor a blank.
# separate_arguments() cannot serve, as it forgets how a word was quoted.
function(_cuda_debug_split_shell text shell)
  _cuda_debug_shell_syntax(${shell})
  set(leftover "%3[Bb]|[\"'\n]")
  string(REGEX MATCHALL "(${piece})+|${leftover}" shell_words "${text}")
  set(shell_leftover "${shell_words}")
  list(FILTER shell_leftover INCLUDE REGEX "^(${leftover})$")
  list(FILTER shell_words EXCLUDE REGEX "^(${leftover})$")
  return(PROPAGATE shell_words shell_leftover)
endfunction()

# True if the shell or the build tool makes something else of the text: a command, a variable, a
# redirection or a comment.
function(_cuda_debug_is_expanded out text)
  string(REGEX MATCH "[`$]|(^| )[0-9]*([<>&#~]|%7C)" mark "${text}")
  set(${out} "${mark}" PARENT_SCOPE)
endfunction()

# The argument that a program receives for <word>.
function(_cuda_debug_unquote out word shell)
  _cuda_debug_shell_syntax(${shell})
  if(is_windows AND word MATCHES "\"")
    _cuda_debug_decode(word "${word}")
    separate_arguments(word WINDOWS_COMMAND "${word}")
    string(REPLACE "\\;" ";" word "${word}")
    _cuda_debug_encode(word "${word}")
  elseif(NOT is_windows AND word MATCHES "[\"']|%5C")
    string(REGEX MATCHALL "${piece}" pieces "${word}")
    set(word "")
    foreach(piece IN LISTS pieces)
      if(piece MATCHES "^\"(.*)\"$")
        string(REGEX REPLACE "%5C([\"$`]|%5C)" "\\1" piece "${CMAKE_MATCH_1}")
      elseif(piece MATCHES "^'(.*)'$|^%5C(.+)$")
        set(piece "${CMAKE_MATCH_1}${CMAKE_MATCH_2}")
      endif()
      string(APPEND word "${piece}")
    endforeach()
  endif()
  set(${out} "${word}" PARENT_SCOPE)
endfunction()

# _cuda_debug_join_shell(<out> <shell> <argument>...): text that splits into those arguments again.
function(_cuda_debug_join_shell out shell)
  _cuda_debug_shell_syntax(${shell})
  set(words "")
  foreach(word IN LISTS ARGN)
    if(word MATCHES "[ \t\"'<>()&#*?]|%(5C|3[Bb]|7C)")
      if(is_windows)
        string(REGEX REPLACE "((%5C)+)(\"|$)" "\\1\\1\\3" word "${word}")
      else()
        string(REPLACE "%5C" "%5C%5C" word "${word}")
      endif()
      string(REPLACE "\"" "%5C\"" word "${word}")
      string(REGEX MATCH "^(-[-A-Za-z_]+=)?(.*)$" word "${word}")
      set(word "${CMAKE_MATCH_1}\"${CMAKE_MATCH_2}\"")
    endif()
    list(APPEND words "${word}")
  endforeach()
  list(JOIN words " " words)
  set(${out} "${words}" PARENT_SCOPE)
endfunction()

# The arguments in <text>.
function(_cuda_debug_shell_arguments out text shell)
  _cuda_debug_split_shell("${text}" ${shell})
  set(arguments "")
  foreach(word IN LISTS shell_words)
    _cuda_debug_unquote(argument "${word}" ${shell})
    list(APPEND arguments "${argument}")
  endforeach()
  set(${out} "${arguments}" PARENT_SCOPE)
endfunction()
