# Shared by the scripts here. CMakeLists.txt passes REPOSITORY, WORK, GENERATOR and the compilers.

# Sets `result` and `output`, and prints both: a GPU is often far from whoever reads the log.
function(attempt)
  execute_process(
    COMMAND ${ARGN}
    TIMEOUT 600
    RESULT_VARIABLE result
    OUTPUT_VARIABLE output
    ERROR_VARIABLE output
  )
  list(JOIN ARGN " " command)
  message(STATUS "${command}\n${output}=> ${result}")
  set(result "${result}" PARENT_SCOPE)
  set(output "${output}" PARENT_SCOPE)
endfunction()

# Checks the last attempt(). <outcome> is PASSED or FAILED.
function(expect outcome pattern)
  set(actual FAILED)
  if(result EQUAL 0)
    set(actual PASSED)
  endif()
  if(NOT actual STREQUAL outcome OR NOT output MATCHES "${pattern}")
    message(FATAL_ERROR "The command above should have ${outcome}, printing '${pattern}'")
  endif()
endfunction()

# Builds a project in WORK, in Debug, with the module injected. Further arguments go to CMake.
function(build_debug source)
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  attempt(
    "${CMAKE_COMMAND}" -S "${source}" -B "${WORK}" -G "${GENERATOR}" -DCMAKE_BUILD_TYPE=Debug
    "-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES=${REPOSITORY}/cmake/CudaDebugConfig.cmake"
    "-DCMAKE_CXX_COMPILER=${CXX}" "-DCMAKE_CUDA_COMPILER=${CUDACXX}"
    -DCudaDebug_ARCHITECTURES=native ${ARGN}
  )
  expect(PASSED "Build files have been written")
  attempt("${CMAKE_COMMAND}" --build "${WORK}" --config Debug --parallel ${cores})
  expect(PASSED ".")
endfunction()

# Ends the script as skipped if a tool of the toolkit is missing, unless a GPU run was required.
macro(need_tool name)
  find_program(tool_path ${name} HINTS "${TOOLKIT_BIN}" NO_CACHE)
  if(NOT tool_path AND "$ENV{CUDA_DEBUG_REQUIRE_GPU}")
    message(FATAL_ERROR "${name} was not found")
  elseif(NOT tool_path)
    message(STATUS "Skipped: ${name} was not found")
    return()
  endif()
endmacro()

file(REMOVE_RECURSE "${WORK}")
