# Finding files and programs. Each search gives a full path or nothing, and caches nothing.

_cuda_debug_use(base/store base/text)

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
  unset(_cuda_debug.program)
  find_program(
    _cuda_debug.program
    NAMES "${name}"
    PATHS ${ARGN} NO_CACHE
    NO_DEFAULT_PATH
    NO_CMAKE_FIND_ROOT_PATH
  )
  if(NOT _cuda_debug.program)
    set(_cuda_debug.program "")
  endif()
  set(${out} "${_cuda_debug.program}" PARENT_SCOPE)
endfunction()

# The directories that an environment variable names, each followed by <suffix>.
function(_cuda_debug_environment_paths out variable suffix)
  cmake_path(CONVERT "$ENV{${variable}}" TO_CMAKE_PATH_LIST paths)
  list(REMOVE_ITEM paths "")
  list(TRANSFORM paths APPEND "${suffix}")
  set(${out} "${paths}" PARENT_SCOPE)
endfunction()

# _cuda_debug_find_on_path(<out> <name> [<directory to try first>...])
function(_cuda_debug_find_on_path out name)
  _cuda_debug_environment_paths(path PATH "")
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

# Includes each file of one of the three open folders (compilers, mends, checks), and gives their
# names in alphabetical order.
function(_cuda_debug_use_folder out folder)
  _cuda_debug_once(names _cuda_debug_include_folder ${folder} "")
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_include_folder out folder)
  _cuda_debug_own_file(path ${folder})
  _cuda_debug_glob(names "${path}" "*.cmake")
  _cuda_debug_mask(names "${names}")
  list(TRANSFORM names REPLACE "^.*/([^/]*)[.]cmake$" "\\1")
  list(SORT names)
  foreach(name IN LISTS names)
    _cuda_debug_use(${folder}/${name})
  endforeach()
  set(${out} "${names}" PARENT_SCOPE)
endfunction()
