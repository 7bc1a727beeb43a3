# Reads what the checks need from source files, whose paths are masked. No pattern here repeats a
# group: CMake's regular expressions recurse for each repetition, and would overflow the stack.

_cuda_debug_use(base/encoding base/files base/store)

# The text of a C++ or CUDA file, without its comments.
function(_cuda_debug_read_code out file)
  _cuda_debug_unmask(file "${file}")
  file(READ "${file}" text)
  string(ASCII 1 end)
  string(REPLACE "*/" "*${end}" text "${text}")
  string(REGEX REPLACE "//[^\n]*|/[*][^${end}]*${end}" " " text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# What matches <pattern> in a file's code.
function(_cuda_debug_search_code out file pattern)
  _cuda_debug_once(text _cuda_debug_read_code "${file}" "")
  string(REGEX MATCHALL "${pattern}" found "${text}")
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# The files of <pending>, and the headers that they include from beside themselves or <directories>.
function(_cuda_debug_with_headers out pending directories)
  set(files "")
  while(NOT pending STREQUAL "")
    list(POP_BACK pending file)
    _cuda_debug_unmask(path "${file}")
    if(NOT file IN_LIST files AND EXISTS "${path}" AND NOT IS_DIRECTORY "${path}")
      list(APPEND files "${file}")
      _cuda_debug_once(headers _cuda_debug_list_includes "${file}" "${directories}")
      list(APPEND pending ${headers})
    endif()
  endwhile()
  set(${out} "${files}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_included_names out file)
  _cuda_debug_search_code(names "${file}" "#[ \t]*include[ \t]*[\"<][^][\">;\n]+")
  list(TRANSFORM names REPLACE "^[^\"<]*[\"<]" "")
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_list_includes out file directories)
  _cuda_debug_included_names(names "${file}")
  cmake_path(GET file PARENT_PATH beside)
  set(headers "")
  foreach(name IN LISTS names)
    _cuda_debug_find_file(header "${name}" "${beside}" ${directories})
    _cuda_debug_mask(header "${header}")
    list(APPEND headers ${header})
  endforeach()
  set(${out} "${headers}" PARENT_SCOPE)
endfunction()
