cmake_minimum_required(VERSION 3.18)
if(WHERE STREQUAL "early")
  set(CMAKE_CUDA_ARCHITECTURES ${LIST})
endif()
project(arch_hard_coded LANGUAGES CXX CUDA)
add_executable(app ../plain/main.cu)
if(WHERE STREQUAL "property")
  set_property(TARGET app PROPERTY CUDA_ARCHITECTURES ${LIST})
elseif(WHERE STREQUAL "setting")
  set(CudaDebug_ARCHITECTURES ${LIST})
elseif(WHERE STREQUAL "flags")
  string(
    APPEND CMAKE_CUDA_FLAGS
    " -gencode=arch=compute_${LIST},code=\\\"sm_${LIST},compute_${LIST}\\\""
  )
elseif(WHERE STREQUAL "options")
  target_compile_options(app PRIVATE -gencode arch=compute_${LIST},code=sm_${LIST})
  target_compile_options(app PRIVATE -gencode arch=compute_80,code=sm_80)
endif()
