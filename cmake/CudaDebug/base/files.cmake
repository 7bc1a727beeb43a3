# Finding files and programs. Each search gives a full path or nothing, and caches nothing.

_cuda_debug_use(base/encoding)

# What matches <pattern> under a directory whose own name is no pattern, newest version first.
function(_cuda_debug_glob out directory pattern)
  string(REGEX REPLACE "([][*?])" "[\\1]" directory "${directory}")
  file(GLOB paths "${directory}/${pattern}")
  list(SORT paths COMPARE NATURAL ORDER DESCENDING)
  set(${out} "${paths}" PARENT_SCOPE)
endfunction()

# _cuda_debug_find_file(<out> <names> <directory>...): the paths may be masked.
function(_cuda_debug_find_file out names)
  set(${out} "" PARENT_SCOPE)
  _cuda_debug_mask(names "${names}")
  _cuda_debug_mask(directories "${ARGN}")
  foreach(directory IN LISTS directories)
    foreach(name IN LISTS names)
      cmake_path(ABSOLUTE_PATH name BASE_DIRECTORY "${directory}" NORMALIZE)
      _cuda_debug_unmask(name "${name}")
      if(EXISTS "${name}" AND NOT IS_DIRECTORY "${name}")
        set(${out} "${name}" PARENT_SCOPE)
        return()
      endif()
    endforeach()
  endforeach()
endfunction()

# _cuda_debug_find_program(<out> <name> <directory>...)
function(_cuda_debug_find_program out name)
  set(only_there NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  find_program(_cuda_debug.program NAMES "${name}" PATHS ${ARGN} ${only_there} NO_CACHE)
  string(REPLACE "_cuda_debug.program-NOTFOUND" "" program "${_cuda_debug.program}")
  set(${out} "${program}" PARENT_SCOPE)
endfunction()

# _cuda_debug_environment_paths(<out> <suffix> <variable>...)
# The directories that these environment variables name, each followed by the suffix.
function(_cuda_debug_environment_paths out suffix)
  set(all "")
  foreach(variable IN LISTS ARGN)
    cmake_path(CONVERT "$ENV{${variable}}" TO_CMAKE_PATH_LIST paths)
    list(APPEND all ${paths})
  endforeach()
  list(TRANSFORM all APPEND "${suffix}")
  set(${out} "${all}" PARENT_SCOPE)
endfunction()

# _cuda_debug_find_on_path(<out> <name> [<directory to try first>...])
function(_cuda_debug_find_on_path out name)
  _cuda_debug_environment_paths(path "" PATH)
  _cuda_debug_find_program(program "${name}" ${ARGN} ${path})
  set(${out} "${program}" PARENT_SCOPE)
endfunction()

# A program given as a path or a name, perhaps with arguments.
function(_cuda_debug_locate_program out command)
  get_filename_component(program "${command}" PROGRAM PROGRAM_ARGS arguments)
  if(NOT EXISTS "${program}" OR IS_DIRECTORY "${program}")
    set(program "")
  endif()
  set(${out} "${program}" PARENT_SCOPE)
endfunction()

# A path below cmake/CudaDebug.
function(_cuda_debug_own_file out path)
  cmake_path(SET path NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../${path}")
  set(${out} "${path}" PARENT_SCOPE)
endfunction()
