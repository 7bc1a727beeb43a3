cmake_minimum_required(VERSION 3.25)
project(threads_by_file LANGUAGES CUDA)
file(TOUCH "${CMAKE_BINARY_DIR}/wide.cu")
add_executable(app ../plain/main.cu "${CMAKE_BINARY_DIR}/wide.cu")
set_property(
  SOURCE "${CMAKE_BINARY_DIR}/wide.cu"
  PROPERTY COMPILE_OPTIONS -gencode=arch=compute_86,code=sm_86
)
