find_package(GTest QUIET)
if(NOT TARGET GTest::gmock_main)
  add_test(NAME tool COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: GoogleMock is not installed")
  set_tests_properties(tool PROPERTIES LABELS tool SKIP_REGULAR_EXPRESSION "Skipped: ")
  return()
endif()
include(GoogleTest)
include(../detection/ReuseDetection.cmake)

set(CudaDebug_TOOL_TESTS "*.cpp" CACHE STRING "Globs for the files in tests/tool to compile")
file(GLOB sources CONFIGURE_DEPENDS ${CudaDebug_TOOL_TESTS})
add_executable(cuda-debug-tests ${sources})
target_link_libraries(cuda-debug-tests PRIVATE cuda_debug_commands GTest::gmock_main)
add_dependencies(cuda-debug-tests cuda-debug)

# Beside the tool, so that both find the product's data the same way.
get_target_property(tool_folder cuda-debug RUNTIME_OUTPUT_DIRECTORY)
get_target_property(tool_build cuda-debug BINARY_DIR)
get_target_property(unity cuda_debug_audit UNITY_BUILD)
set_target_properties(
  cuda-debug-tests
  PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${tool_folder}"
    UNITY_BUILD ${unity}
    UNITY_BUILD_BATCH_SIZE 32
)
target_compile_definitions(
  cuda-debug-tests
  PRIVATE
    "TOOL_PROGRAM=\"$<TARGET_FILE:cuda-debug>\""
    "TOOL_BUILD_FOLDER=\"${tool_build}\""
    "TOOL_CONFIGURATION=\"$<IF:$<BOOL:$<CONFIG>>,$<CONFIG>,None>\""
)
# Optimising the assertions would take longer than running them.
target_compile_options(cuda-debug-tests PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

# Suites whose names start with Real run CMake and compilers, with GCC's options.
gtest_discover_tests(
  cuda-debug-tests
  TEST_PREFIX tool.
  TEST_FILTER -Real*
  DISCOVERY_MODE PRE_TEST
  PROPERTIES LABELS tool
)
if(WIN32)
  return()
endif()
gtest_discover_tests(
  cuda-debug-tests
  TEST_PREFIX tool.
  TEST_FILTER Real*
  NO_PRETTY_VALUES
  DISCOVERY_MODE PRE_TEST
  PROPERTIES LABELS tool-builds
)
