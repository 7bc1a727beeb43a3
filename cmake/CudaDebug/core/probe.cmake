# _cuda_debug_probe(<out> <expected regex> <program> <argument>...)
# What a program prints, or nothing if that is not what was expected. A good answer is kept in the
# build tree until the program changes; a bad one is asked for again.
function(_cuda_debug_probe out expected program)
  file(TIMESTAMP "${program}" modified UTC)
  string(MD5 key "${program};${modified};${ARGN}")
  set(answer_file "${CMAKE_BINARY_DIR}/CMakeFiles/CudaDebug/probes/${key}.txt")
  set(answer "")
  if(EXISTS "${answer_file}")
    file(READ "${answer_file}" answer)
  endif()
  if(NOT answer MATCHES "${expected}")
    execute_process(
      COMMAND "${program}" ${ARGN}
      OUTPUT_VARIABLE answer
      ERROR_VARIABLE answer
      TIMEOUT 60
    )
    if(NOT answer MATCHES "${expected}")
      set(answer "")
    elseif(NOT CMAKE_SCRIPT_MODE_FILE)
      file(WRITE "${answer_file}" "${answer}")
    endif()
  endif()
  set(${out} "${answer}" PARENT_SCOPE)
endfunction()

# _cuda_debug_find_program(<out> <name> <directory>...): a program of this machine, never cached.
function(_cuda_debug_find_program out name)
  unset(_cuda_debug_program)
  find_program(
    _cuda_debug_program
    NAMES "${name}"
    PATHS ${ARGN} NO_CACHE
    NO_DEFAULT_PATH
    NO_CMAKE_FIND_ROOT_PATH
  )
  if(NOT _cuda_debug_program)
    set(_cuda_debug_program "")
  endif()
  set(${out} "${_cuda_debug_program}" PARENT_SCOPE)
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
