# -G makes this kernel need more registers than a block of 1,024 threads can have.
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/support.cmake")

set(case "${REPOSITORY}/tests/module/cases/debug-register-growth")
build_debug("${case}" "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY_DEBUG=${WORK}/bin")
attempt("${WORK}/bin/app")
expect(FAILED "too many resources requested")

build_debug("${case}" -DCudaDebug_MAX_REGISTERS=64)
attempt("${WORK}/bin/app")
expect(PASSED "no error")
