# A build folder that remembers too much: a failed detection, or a compiler no longer wanted.

_cuda_debug_use(base/files base/messages base/properties base/store toolchain/find_toolkit)
_cuda_debug_use(toolchain/identify toolchain/toolkit)

# CMake writes a compiler's file before it tests the compiler, and trusts that file ever after.
function(_cuda_debug_forget_failed_detection)
  if(DEFINED CudaDebug_ENABLE AND NOT CudaDebug_ENABLE)
    return()
  endif()
  set(folder "${CMAKE_BINARY_DIR}/CMakeFiles/${CMAKE_VERSION}")
  foreach(language IN ITEMS C CXX CUDA)
    set(file "${folder}/CMake${language}Compiler.cmake")
    if(EXISTS "${file}" AND NOT CMAKE_${language}_COMPILER_LOADED)
      file(STRINGS "${file}" untested REGEX "^set[(]CMAKE_${language}_SIZEOF_DATA_PTR \"\"")
      if(untested)
        file(REMOVE "${file}")
      endif()
    endif()
  endforeach()

  # With this type and help, the entry is what CMake found, not what the user passed.
  _cuda_debug_get_property(type CACHE CMAKE_CUDA_COMPILER PROPERTY TYPE)
  _cuda_debug_get_property(help CACHE CMAKE_CUDA_COMPILER PROPERTY HELPSTRING)
  set(cached "$CACHE{CMAKE_CUDA_COMPILER}")
  if(EXISTS "${folder}/CMakeCUDACompiler.cmake")
    if(IS_ABSOLUTE "${cached}" AND NOT EXISTS "${cached}")
      _cuda_debug_stop(
        stale-cache
        "This build folder uses ${cached}, which is gone."
        "Configure with --fresh, or delete the build folder."
      )
    endif()
  elseif(EXISTS "${folder}" AND "${type} ${help}" STREQUAL "FILEPATH CUDA compiler")
    if(NOT cached OR NOT "$ENV{CUDACXX}${CUDAToolkit_ROOT}$ENV{CUDAToolkit_ROOT}" STREQUAL "")
      unset(CMAKE_CUDA_COMPILER CACHE)
    endif()
  endif()
endfunction()

# CMake heeds these only in a new build folder, and ignores a change in silence.
function(_cuda_debug_check_cached_compilers toolchain just_detected)
  _cuda_debug_unpack(${toolchain} cuda_compiler cuda_nvcc cuda_host cuda_is_nvcc)
  _cuda_debug_find_rooted_nvcc()
  _cuda_debug_check_request(CUDACXX "$ENV{CUDACXX}" "${cuda_compiler}" "${just_detected}")
  _cuda_debug_check_request(CUDAToolkit_ROOT "${rooted_nvcc}" "${cuda_nvcc}" "${just_detected}")
  if(cuda_is_nvcc)
    _cuda_debug_check_request(CUDAHOSTCXX "$ENV{CUDAHOSTCXX}" "${cuda_host}" "${just_detected}")
    _cuda_debug_check_request(CMAKE_CUDA_HOST_COMPILER "$CACHE{CMAKE_CUDA_HOST_COMPILER}" "${cuda_host}" "${just_detected}")
  endif()
endfunction()

function(_cuda_debug_check_request name request in_use just_detected)
  set(memory _CUDA_DEBUG_REQUESTED_${name})
  if(just_detected OR NOT DEFINED CACHE{${memory}})
    set(${memory} "${request}" CACHE INTERNAL "")
  endif()
  if(NOT request OR request STREQUAL "$CACHE{${memory}}")
    return()
  endif()

  _cuda_debug_nvcc_version(version_in_use "${in_use}")
  if(version_in_use)
    _cuda_debug_locate_program(wanted "${request}")
    _cuda_debug_nvcc_version(version "${wanted}")
    string(COMPARE EQUAL "${version}" "${version_in_use}" same)
  else()
    _cuda_debug_same_compiler(same "${request}" "${in_use}")
  endif()
  if(NOT same)
    _cuda_debug_stop(
      stale-cache
      "${name} now asks for ${request}, but this build folder was set up with ${in_use}, and CMake cannot change that."
      "Configure with --fresh, or use another build folder."
    )
  endif()
endfunction()
