# A standard that CMake cannot give the CUDA compiler. CUDA takes that of C++ unless it has its own.

_cuda_debug_use(base/hooks base/messages base/properties base/store project/variables)
_cuda_debug_hook(_cuda_debug_teach_cuda_20 cuda_enabled directory)
_cuda_debug_hook(_cuda_debug_check_standard cuda_group)
_cuda_debug_reads(variables CMAKE_CUDA20_STANDARD_COMPILE_OPTION)
_cuda_debug_reads(properties CUDA_STANDARD CUDA_STANDARD_REQUIRED CXX_STANDARD CXX_STANDARD_REQUIRED)

# nvcc has had C++20 since CUDA 12.0, but CMake has known that only since 3.25.2.
function(_cuda_debug_teach_cuda_20 context)
  _cuda_debug_unpack(${context} cuda_is_nvcc cuda_major)
  if(cuda_is_nvcc AND cuda_major GREATER_EQUAL 12 AND NOT CMAKE_CUDA20_STANDARD_COMPILE_OPTION)
    _cuda_debug_assign_for_try_compile(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
    _cuda_debug_assign_for_try_compile(CMAKE_CUDA20_EXTENSION_COMPILE_OPTION -std=c++20)
    _cuda_debug_put(language_standard.taught 20)
  endif()
endfunction()

function(_cuda_debug_check_standard group targets)
  _cuda_debug_unpack(${group} cuda_enabled directory cuda_standard)
  list(GET targets 0 first)
  _cuda_debug_first_property(wanted "${first}" CUDA_STANDARD CXX_STANDARD)
  _cuda_debug_first_property(required "${first}" CUDA_STANDARD_REQUIRED CXX_STANDARD_REQUIRED)
  _cuda_debug_get(taught language_standard.taught)
  set(newest 14)
  foreach(standard IN ITEMS 17 20 23 26)
    _cuda_debug_variable(option "${directory}" CMAKE_CUDA${standard}_STANDARD_COMPILE_OPTION)
    if(option)
      set(newest "${standard}")
    endif()
  endforeach()

  if(NOT cuda_enabled OR NOT wanted MATCHES "^(17|2.)$")
    return()
  elseif(wanted GREATER newest AND cuda_standard)
    set(outcome "so .cu files get C++${newest}")
    if(required)
      set(outcome "so CMake will refuse to generate the build")
    endif()
    _cuda_debug_warn(
      standard-unavailable
      "CUDA_STANDARD is ${wanted}, but this CMake and CUDA compiler have nothing newer than C++${newest}, ${outcome}."
      "Set CMAKE_CUDA_STANDARD to ${newest}, or use a newer toolkit and CMake."
      ${targets}
    )
  elseif(wanted GREATER newest AND required)
    set_property(TARGET ${targets} PROPERTY CUDA_STANDARD ${newest})
    _cuda_debug_note("compiled .cu files as C++${newest}, as C++${wanted} is required of C++ files and CUDA lacks it [standard-unavailable]" ${targets})
  elseif(wanted STREQUAL taught)
    _cuda_debug_note("gave nvcc -std=c++${taught}, which CMake ${CMAKE_VERSION} does not know that it has [standard-unavailable]" ${targets})
  endif()
endfunction()
