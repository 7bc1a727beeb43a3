# Runs one test of a case. With CUDA_DEBUG_TEST_WITHOUT_MODULE=1 in the environment the module is
# not injected, which shows that a test fails without its fix.

cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/expect.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/machine.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/commands.cmake")

cmake_path(GET test_file PARENT_PATH source_dir)
cmake_path(SET cases NORMALIZE "${source_dir}/..")
set(build_dir "${scratch}/build")
set(config Debug)
file(REMOVE_RECURSE "${scratch}")
file(MAKE_DIRECTORY "${scratch}")

# Sets `output`, with CMake's line wrapping undone, `errors` and `status`.
function(execute)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "")
  execute_process(
    COMMAND ${arg_UNPARSED_ARGUMENTS}
    OUTPUT_VARIABLE output
    ERROR_VARIABLE errors
    RESULT_VARIABLE status
    WORKING_DIRECTORY "${scratch}"
  )
  string(REGEX REPLACE "[ \n]+" " " errors "${errors}")
  string(APPEND output "${errors}")
  # For tests/compatibility, which wants to see each message printed.
  if(DEFINED ENV{CUDA_DEBUG_TEST_TRANSCRIPT})
    file(APPEND "$ENV{CUDA_DEBUG_TEST_TRANSCRIPT}" "${output}")
  endif()
  return(PROPAGATE output errors status)
endfunction()

function(expect_success)
  expect_equal("${status}" 0 "${output}")
endfunction()

# configure([PLAIN] [FRESH] [<cmake argument>...] [WARNS <id>...] [STOPS <id>])
# Configures source_dir in build_dir for `config`. Any other warning or error fails the test. PLAIN
# does not inject the module.
function(configure)
  cmake_parse_arguments(PARSE_ARGV 0 arg "PLAIN;FRESH" "STOPS" "WARNS")
  if(arg_FRESH)
    file(REMOVE_RECURSE "${build_dir}")
  endif()
  set(arguments -G "${generator}" --no-warn-unused-cli -Wno-deprecated)
  if(multi_config)
    list(APPEND arguments "-DCMAKE_CONFIGURATION_TYPES=${config}\\;MinSizeRel")
  else()
    list(APPEND arguments "-DCMAKE_BUILD_TYPE=${config}")
  endif()
  if(NOT arg_PLAIN AND NOT DEFINED ENV{CUDA_DEBUG_TEST_WITHOUT_MODULE})
    list(APPEND arguments "-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES=${module}")
  endif()
  execute(
    "${CMAKE_COMMAND}"
    -S
    "${source_dir}"
    -B
    "${build_dir}"
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    ${arguments}
    ${arg_UNPARSED_ARGUMENTS}
  )

  if(arg_STOPS)
    expect_text("${errors}" HAS "CMake Error.*CudaDebug: .*\\[${arg_STOPS}\\] Fix: ")
    expect_equal("${status}" 1)
  else()
    expect_success()
    foreach(id IN LISTS arg_WARNS)
      expect_text("${errors}" HAS "\\[${id}\\] Fix: ")
    endforeach()
    string(REGEX MATCHALL "CMake [A-Za-z ]*Warning" warnings "${errors}")
    list(FILTER warnings EXCLUDE REGEX "Deprecation")
    list(LENGTH warnings count)
    list(LENGTH arg_WARNS expected_count)
    expect_equal(${count} ${expected_count} "warnings in: ${errors}")
  endif()
  return(PROPAGATE output)
endfunction()

# build([<target>...]): `output` has the commands. The compiler must not warn.
function(build)
  list(TRANSFORM ARGN PREPEND "--target=")
  execute("${CMAKE_COMMAND}" --build "${build_dir}" --config "${config}" --verbose ${ARGN})
  expect_success()
  string(REGEX REPLACE "nvcc warning : (Support for offline|The 'compute_3)" "" rest "${output}")
  expect_text("${rest}" LACKS "(nvcc|ptxas|nvlink) warning" "argument unused")
  return(PROPAGATE output)
endfunction()

function(built_file out name)
  cmake_path(GET name PARENT_PATH folder)
  cmake_path(GET name FILENAME file)
  if(multi_config)
    set(file "${config}/${file}")
  endif()
  cmake_path(SET path NORMALIZE "${build_dir}/${folder}/${file}")
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

function(run name)
  built_file(program "${name}")
  execute("${program}" ${ARGN})
  expect_success()
  return(PROPAGATE output)
endfunction()

# expect_output([HAS <regex>...] [LACKS <regex>...])
function(expect_output)
  expect_text("${output}" ${ARGN})
endfunction()

if(CMAKE_HOST_WIN32)
  skip("the cases need a POSIX host; tests/windows covers MSVC")
endif()
include("${test_file}")
file(REMOVE_RECURSE "${scratch}")
