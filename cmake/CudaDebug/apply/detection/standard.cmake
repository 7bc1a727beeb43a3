# nvcc has had C++20 since CUDA 12.0, but CMake has known that only since 3.25.2.

_cuda_debug_use(base/store apply/variables)

function(_cuda_debug_teach_cuda_20 context)
  _cuda_debug_unpack(${context} cuda_is_nvcc cuda_version)
  if(NOT cuda_is_nvcc OR cuda_version VERSION_LESS 12.0 OR CMAKE_CUDA20_STANDARD_COMPILE_OPTION)
    return()
  endif()
  set(variables CMAKE_CUDA20_STANDARD_COMPILE_OPTION CMAKE_CUDA20_EXTENSION_COMPILE_OPTION)
  foreach(variable IN LISTS variables)
    _cuda_debug_assign(${variable} -std=c++20)
  endforeach()
  set(passed_on "${CMAKE_TRY_COMPILE_PLATFORM_VARIABLES}")
  list(APPEND passed_on ${variables})
  _cuda_debug_assign(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES "${passed_on}")
  _cuda_debug_put(standard.taught 20)
endfunction()

# The standard that CMake knows only through the module, or nothing.
function(_cuda_debug_taught_standard out)
  _cuda_debug_get(standard standard.taught)
  set(${out} "${standard}" PARENT_SCOPE)
endfunction()
