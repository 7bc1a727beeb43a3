# Runs each command of the program MINIDARK, built as CONFIG, in the folder WORK.
cmake_minimum_required(VERSION 3.25)

function(expect status pattern)
  execute_process(
    COMMAND "${MINIDARK}" ${ARGN}
    WORKING_DIRECTORY "${WORK}"
    RESULT_VARIABLE result
    OUTPUT_VARIABLE output
    ERROR_VARIABLE output
  )
  if(NOT result EQUAL status OR NOT output MATCHES "${pattern}")
    message(
      FATAL_ERROR
      "minidark ${ARGN}: expected ${status} and '${pattern}', got ${result}:\n${output}"
    )
  endif()
endfunction()

file(REMOVE_RECURSE "${WORK}")
file(MAKE_DIRECTORY "${WORK}")
# Hides any GPU, so that this test sees the same everywhere.
set(ENV{CUDA_VISIBLE_DEVICES} -1)

expect(0 "configuration: +${CONFIG}" info)
if(CONFIG STREQUAL "Release")
  expect(0 "device debugging: off" info)
endif()
expect(0 "No GPU.*using the CPU.*square.*All 6 shapes were found" demo .)

file(GLOB picture RELATIVE "${WORK}" "${WORK}/shapes.p*")
set(detect detect shapes.cfg shapes.weights ${picture})
expect(0 "^6 found by the cpu.*Wrote out.ppm" ${detect} --backend cpu --out out.ppm)
expect(0 "found by the cpu" detect shapes.cfg shapes.weights out.ppm)
expect(0 "12 layers" layers shapes.cfg)
expect(0 "cpu: median [0-9.]+ ms" bench shapes.cfg --runs 1)

expect(1 "no GPU.*--backend cpu|no back end 'cuda'" ${detect} --backend cuda)
expect(1 "choose from: cpu" ${detect} --backend opencl)
expect(1 "would overwrite" ${detect} --out ./${picture})
expect(1 "cannot read absent.cfg" layers absent.cfg)
expect(2 "--threshold needs a number from 0 to 1" ${detect} --threshold 50)
expect(2 "no option --runs" ${detect} --runs 2)
expect(2 "usage:" detect)
