# Read by CTest: adds the tests that a GoogleTest program lists.

cmake_policy(PUSH)
cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/../testing/gpu_test.cmake")

# <stem>-<config>.txt holds the program's path. The sanitizer tools follow <settings>.
function(
  _cuda_debug_discover
  target
  stem
  config
  cmake
  settings
)
  string(TOLOWER "${config}" config)
  set(program "")
  if(EXISTS "${stem}-${config}.txt")
    file(READ "${stem}-${config}.txt" program)
  endif()
  if(NOT EXISTS "${program}")
    add_test(${target}_NOT_BUILT ${target}_NOT_BUILT)
    return()
  endif()

  include("${settings}")
  set(list_tests "${program}" --gtest_list_tests)
  if(CMAKE_HOST_WIN32)
    set(ENV{PATH} "${runtime_directories};$ENV{PATH}")
  endif()
  execute_process(COMMAND ${list_tests} OUTPUT_VARIABLE listing RESULT_VARIABLE status ERROR_QUIET)
  # Parameters follow in comments, and may hold anything.
  string(REGEX REPLACE " *#[^\n]*" "" listing "${listing}")
  string(REGEX MATCHALL "(  )?[^ \r\n;]+\r?\n" lines "${listing}")
  if(NOT status STREQUAL "0")
    # One test for the whole program: skipped with no GPU, and otherwise it shows what is wrong.
    _cuda_debug_add_discovered_test("${target}" "${program}" "*" "${cmake}" "${settings}" ${ARGN})
    return()
  endif()

  set(suite "")
  foreach(line IN LISTS lines)
    if(line MATCHES "^([^ ]+[.])\r?\n")
      set(suite "${CMAKE_MATCH_1}")
    elseif(suite AND line MATCHES "^  ([^\r\n]+)")
      _cuda_debug_add_discovered_test("${suite}${CMAKE_MATCH_1}" "${program}" "${suite}${CMAKE_MATCH_1}" "${cmake}" "${settings}" ${ARGN})
    endif()
  endforeach()
endfunction()

function(
  _cuda_debug_add_discovered_test
  name
  program
  filter
  cmake
  settings
)
  foreach(tool IN ITEMS "" ${ARGN})
    _cuda_debug_describe_gpu_test("${name}" "${tool}" "${cmake}" "${settings}")
    add_test("${test_name}" ${test_launcher} ":${program}" ":--gtest_filter=${filter}")
    set_tests_properties("${test_name}" PROPERTIES ${test_properties})
    if(name MATCHES "(^|[./])DISABLED_")
      set_tests_properties("${test_name}" PROPERTIES DISABLED TRUE)
    endif()
  endforeach()
endfunction()

cmake_policy(POP)
