cmake_minimum_required(VERSION 3.25)
project(planted_faults LANGUAGES CXX CUDA)
find_package(CUDAToolkit REQUIRED)

add_executable(faults faults.cu)
target_link_libraries(faults PRIVATE CudaDebug::check CUDA::cublas)

enable_testing()
foreach(fault IN ITEMS overrun race partly-filled-matrix sound)
  cuda_debug_add_test(NAME ${fault} COMMAND faults ${fault} SANITIZERS memcheck racecheck initcheck)
endforeach()
