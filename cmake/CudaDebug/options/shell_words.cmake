# Text that a shell will split: CMAKE_CUDA_FLAGS, COMPILE_FLAGS and SHELL: options. <shell> is UNIX
# or WINDOWS. All text here is encoded (core/text.cmake).

function(_cuda_debug_native_shell out)
  if(CMAKE_HOST_WIN32)
    set(${out} WINDOWS PARENT_SCOPE)
  else()
    set(${out} UNIX PARENT_SCOPE)
  endif()
endfunction()

# The pieces that a word is made of: quoted runs, escapes and plain text. A semicolon is no piece.
function(_cuda_debug_shell_piece out shell)
  if(shell STREQUAL "WINDOWS")
    set(${out} "\"(%5C\"|[^\"])*\"|%5C\"|[^ \t\r\n\"%]+|%(25|5[BCD]|7C)" PARENT_SCOPE)
  else()
    set(escape "%5C(%..|.)")
    set(
      ${out}
      "\"(${escape}|[^\"])*\"|'[^']*'|${escape}|[^ \t\r\n\"'%]+|%(25|5[BD]|7C)"
      PARENT_SCOPE
    )
  endif()
endfunction()

# Sets shell_words, as they are written, and shell_leftover: what is neither a word nor a blank.
# separate_arguments() cannot serve, as it forgets how a word was quoted.
function(_cuda_debug_split_shell text shell)
  _cuda_debug_shell_piece(piece ${shell})
  set(leftover "%3B|[\"'\n]")
  string(REGEX MATCHALL "(${piece})+|${leftover}" shell_words "${text}")
  set(shell_leftover "${shell_words}")
  list(FILTER shell_leftover INCLUDE REGEX "^(${leftover})$")
  list(FILTER shell_words EXCLUDE REGEX "^(${leftover})$")
  return(PROPAGATE shell_words shell_leftover)
endfunction()

# The argument that a program receives for <word>.
function(_cuda_debug_unquote out word shell)
  if(word MATCHES "[\"']|%5C")
    _cuda_debug_shell_piece(pattern ${shell})
    string(REGEX MATCHALL "${pattern}" pieces "${word}")
    set(word "")
    foreach(piece IN LISTS pieces)
      if(shell STREQUAL "WINDOWS")
        string(REGEX REPLACE "^\"(.*)\"$" "\\1" piece "${piece}")
        string(REPLACE "%5C\"" "\"" piece "${piece}")
      elseif(piece MATCHES "^\"(.*)\"$")
        string(REGEX REPLACE "%5C(\"|%5C)" "\\1" piece "${CMAKE_MATCH_1}")
      elseif(piece MATCHES "^'(.*)'$")
        set(piece "${CMAKE_MATCH_1}")
      elseif(piece MATCHES "^%5C(.+)$")
        set(piece "${CMAKE_MATCH_1}")
      endif()
      string(APPEND word "${piece}")
    endforeach()
  endif()
  set(${out} "${word}" PARENT_SCOPE)
endfunction()

# _cuda_debug_join_shell(<out> <shell> <argument>...): text that splits into those arguments again.
function(_cuda_debug_join_shell out shell)
  set(words "")
  foreach(word IN LISTS ARGN)
    if(word MATCHES "[ \t\"'<>()&#*?]|%(5C|3B|7C)")
      if(shell STREQUAL "UNIX")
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
