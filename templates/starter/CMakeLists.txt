cmake_minimum_required(VERSION 3.25)

include(.cuda-debug/cmake/CudaDebugConfig.cmake)
project(starter LANGUAGES CXX CUDA)

add_executable(starter main.cu)
target_compile_features(starter PRIVATE cuda_std_17)
target_link_libraries(starter PRIVATE CudaDebug::check)

enable_testing()
cuda_debug_add_test(NAME starter COMMAND starter)
