# CMake lists give a meaning to ; [ ] and \, and our own entries use | between their fields. So a
# user's text is percent-encoded, as in a URL, while it is in a list:
#
#   %25  %      %5B  [      %7C  |      %3B  a ; that separates items
#   %5C  \      %5D  ]                  %3b  the ; of \; which separates nothing
#
# A list of paths is only "masked", so that it stays a list. CMake would not split it after a [ that
# nothing closes, as in a folder named a[b. Masking twice is harmless.
#
#   %(   [      %)   ]

function(_cuda_debug_encode out text)
  string(REPLACE "%" "%25" text "${text}")
  string(REPLACE "\\" "%5C" text "${text}")
  string(REPLACE ";" "%3B" text "${text}")
  string(REPLACE "%5C%3B" "%5C%3b" text "${text}")
  string(REPLACE "[" "%5B" text "${text}")
  string(REPLACE "]" "%5D" text "${text}")
  string(REPLACE "|" "%7C" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_decode out text)
  string(REGEX REPLACE "%3[Bb]" ";" text "${text}")
  string(REPLACE "%7C" "|" text "${text}")
  string(REPLACE "%5D" "]" text "${text}")
  string(REPLACE "%5B" "[" text "${text}")
  string(REPLACE "%5C" "\\" text "${text}")
  string(REPLACE "%25" "%" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_mask out paths)
  string(REPLACE "[" "%(" paths "${paths}")
  string(REPLACE "]" "%)" paths "${paths}")
  set(${out} "${paths}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_unmask out path)
  string(REPLACE "%(" "[" path "${path}")
  string(REPLACE "%)" "]" path "${path}")
  set(${out} "${path}" PARENT_SCOPE)
endfunction()
