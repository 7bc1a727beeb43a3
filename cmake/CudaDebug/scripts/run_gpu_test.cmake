# Runs one GPU test: cmake -Dsettings=<file> -Dsanitizer=[<tool>] -P <this> -- :<argument>...

cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/../base/use.cmake")
_cuda_debug_use(base/files base/text toolchain/gpus)

function(skip_or_fail reason)
  set(required "$ENV{CUDA_DEBUG_REQUIRE_GPU}")
  if(required)
    message(FATAL_ERROR "CudaDebug: CUDA_DEBUG_REQUIRE_GPU is set, and ${reason}.")
  endif()
  message("CudaDebug: test skipped: ${reason}.")
endfunction()

# Sets ${out} to the sanitizer's options, less those that the installed one lacks.
function(sanitizer_options out program)
  set(wanted "--error-exitcode;1;--require-cuda-init;no;--target-processes;all;--launch-timeout;0")
  if(sanitizer STREQUAL "memcheck")
    # Without a gap, an overrun lands in the next allocation. From CUDA 13.2 on, errors that the
    # runtime handles by itself are reported by default.
    list(APPEND wanted --padding 4096 --report-api-errors explicit)
  endif()
  execute_process(COMMAND "${program}" --help OUTPUT_VARIABLE help ERROR_QUIET)
  set(options --tool ${sanitizer})
  while(wanted)
    list(POP_FRONT wanted option value)
    if(help MATCHES "\n *${option} ")
      list(APPEND options ${option} ${value})
    endif()
  endwhile()
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# Each argument as CMake code, with the colon that keeps CMake from reading it and without.
set(marked "")
set(command "")
foreach(index RANGE ${CMAKE_ARGC})
  if(CMAKE_ARGV${index} MATCHES "^:(.*)$")
    _cuda_debug_cmake_string(argument "${CMAKE_MATCH_1}")
    string(APPEND command " ${argument}")
    _cuda_debug_cmake_string(argument "${CMAKE_ARGV${index}}")
    string(APPEND marked " ${argument}")
  endif()
endforeach()

# The sanitizer exits 0 for a program that dies before its first CUDA call. So it gets this script
# to run, which leaves the program's own status in a file.
if(DEFINED status_file)
  cmake_language(EVAL CODE "execute_process(COMMAND ${command} RESULT_VARIABLE status)")
  file(WRITE "${status_file}" "${status}")
  return()
endif()

include("${settings}")
_cuda_debug_find_gpus("${toolkit_bin}")
if(NOT gpu_architectures)
  skip_or_fail("this machine has no GPU")
  return()
endif()

if(CMAKE_HOST_WIN32)
  set(ENV{PATH} "${runtime_directories};$ENV{PATH}")
endif()
# AddressSanitizer would keep the driver from the addresses that it needs. The user's value wins.
set(ENV{ASAN_OPTIONS} "protect_shadow_gap=0:$ENV{ASAN_OPTIONS}")

if(sanitizer)
  # On Windows, bin has only a compute-sanitizer.bat, which starts the program in this other folder.
  _cuda_debug_find_on_path(program compute-sanitizer "${toolkit_bin}" "${toolkit_bin}/../compute-sanitizer")
  if(NOT program)
    skip_or_fail("compute-sanitizer is neither beside nvcc nor on PATH")
    return()
  endif()
  sanitizer_options(options "${program}")
  string(RANDOM LENGTH 16 name)
  set(file "${settings}.${name}.status")
  set(inner [["${CMAKE_COMMAND}" "-Dstatus_file=${file}" -P "${CMAKE_SCRIPT_MODE_FILE}" --]])
  cmake_language(
    EVAL CODE
      "execute_process(COMMAND \"\${program}\" \${options} ${inner} ${marked} RESULT_VARIABLE status)"
  )
  if(NOT EXISTS "${file}")
    message(FATAL_ERROR "CudaDebug: the test did not run to its end under compute-sanitizer.")
  endif()
  file(READ "${file}" own_status)
  file(REMOVE "${file}")
  if(NOT own_status STREQUAL "0")
    set(status "${own_status}")
  endif()
else()
  cmake_language(EVAL CODE "execute_process(COMMAND ${command} RESULT_VARIABLE status)")
endif()
if(NOT status STREQUAL "0")
  message(FATAL_ERROR "CudaDebug: the test ended with: ${status}")
endif()
