# The toolchain that CMake detected, for the rest of the configure.

_cuda_debug_use(base/data base/files base/messages base/store toolchain/find_toolkit)
_cuda_debug_use(toolchain/identify toolchain/probe toolchain/toolkit)

# A record, or nothing until CUDA is enabled. It extends the compiler's, below, with:
#   cuda_host, cuda_host_summary
#   cuda_host_is_passed   CMake gives nvcc a -ccbin
#   cuda_msvc             the host compiler is MSVC, or acts as it
#   cuda_cached_host      CMAKE_CUDA_HOST_COMPILER in the cache, when CUDA was enabled
function(_cuda_debug_toolchain out)
  _cuda_debug_get(toolchain detected.toolchain)
  set(${out} "${toolchain}" PARENT_SCOPE)
endfunction()

# A record that extends the toolkit's with cuda_id, cuda_compiler and the fields in
# data/compilers.json. Nothing if the compiler is unknown, or its toolkit does not run.
function(_cuda_debug_describe_cuda_compiler out cuda_id cuda_compiler)
  set(nvcc "${cuda_compiler}")
  if(cuda_id STREQUAL "Clang")
    _cuda_debug_find_nvcc(nvcc "${CMAKE_CUDA_COMPILER_TOOLKIT_ROOT}/bin")
  endif()
  _cuda_debug_describe_toolkit(toolkit "${nvcc}")
  _cuda_debug_unpack("${toolkit}" cuda_supported)
  if(cuda_id STREQUAL "Clang")
    _cuda_debug_probe(cpus "sm_[0-9]" "${cuda_compiler}" --target=nvptx64-nvidia-cuda --print-supported-cpus)
    string(REGEX MATCHALL "sm_[0-9]+[af]?" known "${cpus}")
    string(REPLACE "sm_" "" known "${known}")
    list(JOIN known "|" known)
    list(FILTER cuda_supported INCLUDE REGEX "^(${known})$")
  endif()
  _cuda_debug_data(fields compilers cuda "${cuda_id}")
  _cuda_debug_data_fields(compilers "cuda;${cuda_id}" ${fields})
  set(record "")
  if(fields AND NOT toolkit STREQUAL "")
    _cuda_debug_pack(record ${toolkit} cuda_id cuda_compiler cuda_supported ${fields})
  endif()
  set(${out} "${record}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_record_toolchain)
  _cuda_debug_describe_cuda_compiler(toolchain "${CMAKE_CUDA_COMPILER_ID}" "${CMAKE_CUDA_COMPILER}")
  if(toolchain STREQUAL "")
    _cuda_debug_error(
      stale-cache
      "This build folder uses ${CMAKE_CUDA_COMPILER}, which is gone or no longer runs."
      "Configure with --fresh, or delete the build folder."
    )
  endif()
  _cuda_debug_unpack(${toolchain} cuda_is_nvcc)
  string(COMPARE EQUAL "${CMAKE_CUDA_SIMULATE_ID}" MSVC cuda_msvc)
  set(cuda_cached_host "$CACHE{CMAKE_CUDA_HOST_COMPILER}")
  set(cuda_host_is_passed FALSE)
  if(NOT cuda_is_nvcc)
    set(cuda_host "${CMAKE_CUDA_COMPILER}")
    set(how "${CMAKE_CUDA_COMPILER_ID} compiles both halves")
  elseif(CMAKE_CUDA_HOST_COMPILER AND NOT CMAKE_GENERATOR MATCHES "Visual Studio")
    set(cuda_host "${CMAKE_CUDA_HOST_COMPILER}")
    set(cuda_host_is_passed TRUE)
    set(how "-ccbin, as you or the project chose")
    if(_CUDA_DEBUG_HOST_REASON STREQUAL "cxx")
      set(how "-ccbin, the C++ compiler")
    elseif(_CUDA_DEBUG_HOST_REASON STREQUAL "fallback")
      set(how "-ccbin, as nvcc refuses the C++ compiler")
    endif()
  elseif(cuda_msvc)
    set(cuda_host "${CMAKE_CXX_COMPILER}")
    set(how "the C++ compiler")
  else()
    _cuda_debug_locate_program(cuda_host "${CMAKE_CUDA_HOST_LINK_LAUNCHER}")
    set(how "nvcc's default")
  endif()
  _cuda_debug_identify_compiler("${cuda_host}")
  string(STRIP "${compiler_id} ${compiler_version}" name)
  set(cuda_host_summary "${name}, ${cuda_host} (${how})")
  _cuda_debug_pack(toolchain ${toolchain} cuda_msvc cuda_cached_host cuda_host cuda_host_is_passed cuda_host_summary)
  _cuda_debug_put(detected.toolchain ${toolchain})
endfunction()
