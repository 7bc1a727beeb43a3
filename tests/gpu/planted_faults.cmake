# Each fault in faults/ goes unnoticed in a plain run and fails under the tool that is made for it.
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/support.cmake")
need_tool(compute-sanitizer)

build_debug("${CMAKE_CURRENT_LIST_DIR}/faults")
set(ENV{CUDA_DEBUG_REQUIRE_GPU} 1)
set(
  ctest
  "${CMAKE_CTEST_COMMAND}"
  --test-dir
  "${WORK}"
  -C
  Debug
  --output-on-failure
  --no-tests=error
)

function(expect_caught fault tool finding)
  attempt(${ctest} -R "^${fault}$")
  expect(PASSED "Passed")
  attempt(${ctest} -R "^${fault}.*${tool}")
  expect(FAILED "${finding}")
endfunction()

expect_caught(overrun memcheck "Invalid __global__ write.*faults.cu")
expect_caught(race racecheck "Race reported.*faults.cu")
expect_caught(partly-filled-matrix initcheck "[Uu]ninitialized")

# The same code without the faults passes under all three.
attempt(${ctest} -R "^sound")
expect(PASSED "100% tests passed[^\n]* out of 4")
if(output MATCHES "Skipped")
  message(FATAL_ERROR "A sanitizer did not run")
endif()
