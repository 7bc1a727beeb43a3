cmake_minimum_required(VERSION 3.25)

# These two lines are all the CUDA set-up there is. No flag is named anywhere in this project.
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/../cmake")
include(CudaDebugConfig)

project(minidark LANGUAGES C CXX CUDA)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)

add_library(
  minidark_core
  STATIC
  src/backend.cpp
  src/cfg.cpp
  src/cpu_backend.cpp
  src/demo.cpp
  src/detection.cpp
  src/features_c.c
  src/features_cuda.cu
  src/features_cxx.cpp
  src/files.cpp
  src/image.cpp
  src/image_file.cpp
  src/network.cpp
  src/weights.cpp
)
target_include_directories(minidark_core PUBLIC src)
cuda_debug_features(minidark_core PUBLIC GPU CUDNN CUDNN_HALF OPENCV OPENCV_COMPONENTS core imgcodecs)

if(CudaDebug_HAS_GPU)
  target_sources(
    minidark_core
    PRIVATE
      src/gpu/activation.cu
      src/gpu/convolution.cu
      src/gpu/gpu_backend.cpp
      src/gpu/maxpool.cu
      src/gpu/route.cu
      src/gpu/shortcut.cu
      src/gpu/upsample.cu
      src/gpu/yolo.cu
  )
  target_link_libraries(minidark_core PRIVATE CudaDebug::check)
  # Kernels in several files call activate(), which is defined in activation.cu.
  set_target_properties(
    minidark_core
    PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_RESOLVE_DEVICE_SYMBOLS ON
  )

  # Some packagings of the toolkit leave cuBLAS out.
  find_package(CUDAToolkit REQUIRED)
  if(TARGET CUDA::cublas)
    target_sources(minidark_core PRIVATE src/gpu/cublas_backend.cpp src/gpu/im2col.cu)
    target_compile_definitions(minidark_core PRIVATE MINIDARK_CUBLAS)
    target_link_libraries(minidark_core PRIVATE CUDA::cublas)
  else()
    message(STATUS "minidark: this toolkit has no cuBLAS, so that back end is left out")
  endif()
  if(CudaDebug_HAS_CUDNN)
    target_sources(minidark_core PRIVATE src/gpu/cudnn_backend.cpp)
  endif()
  if(CudaDebug_HAS_CUDNN_HALF)
    target_sources(minidark_core PRIVATE src/gpu/half.cu)
  endif()
endif()

add_executable(minidark app/commands.cpp app/info.cpp app/main.cpp)
target_link_libraries(minidark PRIVATE minidark_core)
file(GENERATE OUTPUT "generated/$<CONFIG>/configuration.h" INPUT app/configuration.h.in)
target_include_directories(minidark PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated/$<CONFIG>")

option(MINIDARK_BUILD_TESTS "Build minidark's tests" ON)
if(MINIDARK_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
