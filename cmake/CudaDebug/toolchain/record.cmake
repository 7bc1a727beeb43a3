# Keeps what CMake detected for the rest of the configure, as the cuda_* variables of the context.
function(_cuda_debug_record_toolchain)
  set(cuda_id "${CMAKE_CUDA_COMPILER_ID}")
  set(cuda_compiler "${CMAKE_CUDA_COMPILER}")
  set(cuda_nvcc "${cuda_compiler}")
  if(cuda_id STREQUAL "Clang")
    _cuda_debug_find_program(cuda_nvcc nvcc "${CMAKE_CUDA_COMPILER_TOOLKIT_ROOT}/bin")
    if(IS_SYMLINK "${cuda_nvcc}")
      file(REAL_PATH "${cuda_nvcc}" cuda_nvcc)
    endif()
  endif()
  _cuda_debug_describe_toolkit("${cuda_nvcc}")
  if(NOT toolkit_version)
    _cuda_debug_stop(
      stale-cache
      "This build folder uses ${cuda_nvcc}, which is gone or no longer runs."
      "Configure with --fresh, or delete the build folder."
    )
  endif()
  foreach(
    name
    IN
    ITEMS version root bin include switches error_kinds
  )
    set(cuda_${name} "${toolkit_${name}}")
  endforeach()
  set(cuda_supported "${toolkit_architectures}")
  if(cuda_id STREQUAL "Clang")
    _cuda_debug_keep_clang_architectures(cuda_supported)
  endif()
  cmake_path(
    SET cuda_empty_source
    NORMALIZE
    "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../probes/empty.cu"
  )
  string(COMPARE EQUAL "${CMAKE_CUDA_SIMULATE_ID}" MSVC cuda_msvc)
  _cuda_debug_describe_host()
  set_property(GLOBAL PROPERTY _cuda_debug_cached_host "$CACHE{CMAKE_CUDA_HOST_COMPILER}")

  set(
    names
    id
    compiler
    nvcc
    version
    root
    bin
    include
    switches
    error_kinds
    supported
    empty_source
    msvc
    host
    host_is_passed
    host_summary
  )
  list(TRANSFORM names PREPEND cuda_)
  set_property(GLOBAL PROPERTY _cuda_debug_toolchain_names ${names})
  foreach(name IN LISTS names)
    set_property(GLOBAL PROPERTY _cuda_debug_${name} "${${name}}")
  endforeach()
endfunction()

function(_cuda_debug_keep_clang_architectures variable)
  _cuda_debug_probe(cpus "sm_[0-9]" "${cuda_compiler}" --target=nvptx64-nvidia-cuda --print-supported-cpus)
  set(kept "")
  foreach(architecture IN LISTS ${variable})
    if(cpus MATCHES "sm_${architecture}[\r\n]")
      list(APPEND kept ${architecture})
    endif()
  endforeach()
  set(${variable} "${kept}" PARENT_SCOPE)
endfunction()

# Sets cuda_host, cuda_host_is_passed (CMake gives nvcc a -ccbin) and cuda_host_summary.
function(_cuda_debug_describe_host)
  set(cuda_host_is_passed FALSE)
  set(how "nvcc's default")
  if(cuda_id STREQUAL "Clang")
    set(cuda_host "${cuda_compiler}")
    set(how "Clang compiles both halves")
  elseif(CMAKE_CUDA_HOST_COMPILER AND NOT CMAKE_GENERATOR MATCHES "Visual Studio")
    set(cuda_host "${CMAKE_CUDA_HOST_COMPILER}")
    set(cuda_host_is_passed TRUE)
    set(how_cxx "-ccbin, the C++ compiler")
    set(how_fallback "-ccbin, as nvcc refuses the C++ compiler")
    set(how "${how_${_CUDA_DEBUG_HOST_REASON}}")
    if(NOT _CUDA_DEBUG_HOST_REASON MATCHES "^(cxx|fallback)$")
      set(how "-ccbin, as you or the project chose")
    endif()
  elseif(cuda_msvc)
    set(cuda_host "${CMAKE_CXX_COMPILER}")
    set(how "the C++ compiler")
  else()
    _cuda_debug_locate_program(cuda_host "${CMAKE_CUDA_HOST_LINK_LAUNCHER}")
  endif()
  _cuda_debug_identify_compiler("${cuda_host}")
  string(STRIP "${compiler_id} ${compiler_version}" name)
  set(cuda_host_summary "${name}, ${cuda_host} (${how})")
  return(PROPAGATE cuda_host cuda_host_is_passed cuda_host_summary)
endfunction()
