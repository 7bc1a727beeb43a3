# The toolchain under test, and what a test may ask of the machine.

cmake_path(SET product NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../..")
string(REGEX REPLACE "/$" "" product "${product}")
set(module "${product}/cmake/CudaDebugConfig.cmake")
set(models "${product}/tests/module/models")
string(COMPARE EQUAL "${generator}" "Ninja Multi-Config" multi_config)

foreach(
  variable
  IN
  ITEMS
    CUDAARCHS
    CUDAFLAGS
    CUDAHOSTCXX
    NVCC_CCBIN
    NVCC_PREPEND_FLAGS
    CUDA_DEBUG_REQUIRE_GPU
    CUDNN_ROOT
)
  unset(ENV{${variable}})
endforeach()
set(ENV{CUDA_VISIBLE_DEVICES} -1)

# G and LINES match the flags for full device debugging and for line information.
set(G " -G ")
set(LINES " -lineinfo ")
set(clang_compiles_cuda FALSE)
find_program(nvcc NAMES "$ENV{CUDACXX}" nvcc)
if("$ENV{CUDACXX}" MATCHES "clang[^/]*$")
  set(clang_compiles_cuda TRUE)
  set(G " --cuda-noopt-device-debug ")
  set(LINES " -gline-directives-only ")
  set(nvcc "$ENV{CUDAToolkit_ROOT}/bin/nvcc")
endif()
execute_process(COMMAND "${nvcc}" --version OUTPUT_VARIABLE banner)
string(REGEX MATCH "release ([0-9]+)[.][0-9]+" nvcc_release "${banner}")
set(nvcc_major "${CMAKE_MATCH_1}")
string(REPLACE "release " "" nvcc_release "${nvcc_release}")

macro(skip reason)
  message("Skipped: ${reason}")
  return()
endmacro()

macro(need_nvcc)
  if(clang_compiles_cuda)
    skip("this fault is nvcc's, and the CUDA compiler is Clang")
  endif()
endmacro()

# Sets <name> from CUDA_DEBUG_TEST_<name>, which ./dev test supplies.
macro(need name)
  set(${name} "$ENV{CUDA_DEBUG_TEST_${name}}")
  if(NOT EXISTS "${${name}}")
    skip("CUDA_DEBUG_TEST_${name} is not set")
  endif()
endmacro()

macro(need_program variable)
  find_program(${variable} NAMES ${ARGN})
  if(NOT ${variable})
    skip("${ARGV1} is not installed")
  endif()
endmacro()

# For a test of detection itself: no compiler call is taken from another test (tests/detection).
function(detect_afresh)
  unset(ENV{CUDA_DEBUG_TEST_DETECTIONS})
endfunction()

# CUDA 12.4 with GCC 12, whatever the toolchain under test.
macro(use_old_nvcc)
  need(OLD_NVCC)
  need_program(gcc_12 g++-12)
  unset(ENV{CUDAToolkit_ROOT})
  set(ENV{CUDACXX} "${OLD_NVCC}")
  set(ENV{CXX} "${gcc_12}")
  cmake_path(SET old_toolkit NORMALIZE "${OLD_NVCC}/../..")
endmacro()

# Puts a model of nvidia-smi on PATH: use_model_gpu(9.0 13.0) is sm_90 with a driver for CUDA 13.0.
function(use_model_gpu capability driver_cuda)
  unset(ENV{CUDA_VISIBLE_DEVICES})
  set(ENV{MODEL_CAPABILITY} "${capability}")
  set(ENV{MODEL_DRIVER_CUDA} "${driver_cuda}")
  set(ENV{PATH} "${models}/gpu:$ENV{PATH}")
endfunction()

# Makes PATH one folder with links to its programs, but for those whose names match <regex>.
function(hide_programs regex)
  set(folder "${scratch}/path")
  file(MAKE_DIRECTORY "${folder}")
  string(REPLACE ":" ";" directories "$ENV{PATH}")
  foreach(directory IN LISTS directories)
    file(GLOB names RELATIVE "${directory}" "${directory}/[A-Za-z]*")
    list(FILTER names EXCLUDE REGEX "${regex}")
    foreach(name IN LISTS names)
      if(NOT IS_SYMLINK "${folder}/${name}")
        file(CREATE_LINK "${directory}/${name}" "${folder}/${name}" SYMBOLIC)
      endif()
    endforeach()
  endforeach()
  set(ENV{PATH} "${folder}")
endfunction()

# For a file that a slim toolkit may lack, as in need_toolkit_file(include/nvtx3).
macro(need_toolkit_file path)
  file(REAL_PATH "${nvcc}" real_nvcc)
  cmake_path(SET root NORMALIZE "${real_nvcc}/../..")
  file(GLOB found "${root}/${path}" "${root}/targets/*/${path}")
  if(NOT found)
    skip("this toolkit was installed without that part")
  endif()
endmacro()
