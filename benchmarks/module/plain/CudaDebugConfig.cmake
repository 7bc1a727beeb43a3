# The benchmark's baseline. With this folder first on CMAKE_MODULE_PATH, minidark's own
# CMakeLists.txt builds as a plain CMake project: this file takes the module's place, finds the
# libraries as a project would by hand, and touches no flag.

add_library(CudaDebug::check INTERFACE IMPORTED)
target_include_directories(CudaDebug::check INTERFACE "${CMAKE_CURRENT_LIST_DIR}/../../../include")

# OpenCV is off on every side of the benchmark.
function(cuda_debug_features target scope)
  find_package(CUDAToolkit REQUIRED)
  target_link_libraries(${target} ${scope} CUDA::cudart_static)
  set(features GPU)
  find_path(
    CUDNN_INCLUDE_DIR
    cudnn.h
    HINTS ${CUDAToolkit_INCLUDE_DIRS}
    ENV CUDNN_ROOT
    PATH_SUFFIXES include
  )
  find_library(
    CUDNN_LIBRARY
    NAMES cudnn libcudnn.so.9
    HINTS "${CUDAToolkit_LIBRARY_DIR}"
    ENV CUDNN_ROOT
    PATH_SUFFIXES lib
  )
  if(CUDNN_INCLUDE_DIR AND CUDNN_LIBRARY)
    target_include_directories(${target} SYSTEM ${scope} "${CUDNN_INCLUDE_DIR}")
    target_link_libraries(${target} ${scope} "${CUDNN_LIBRARY}")
    list(APPEND features CUDNN CUDNN_HALF)
  endif()
  target_compile_definitions(${target} ${scope} ${features})
  foreach(feature IN LISTS features)
    set(CudaDebug_HAS_${feature} TRUE PARENT_SCOPE)
  endforeach()
endfunction()
