# Which host compilers a toolkit accepts, from the #if lines of its crt/host_config.h.

_cuda_debug_use(base/data base/store base/text toolchain/identify)

# Sets `oldest` and `newest`: a major version, or _MSC_VER. Empty means no limit.
function(_cuda_debug_read_host_limits toolkit id)
  _cuda_debug_unpack(${toolkit} cuda_include)
  _cuda_debug_data(macro compilers host "${id}" version_macro)
  set(oldest "")
  set(newest "")
  if(NOT macro OR NOT EXISTS "${cuda_include}/crt/host_config.h")
    return(PROPAGATE oldest newest)
  endif()

  # Of the conditions that lead straight to an #error, the last is for the plain compiler; those
  # before it are for vendors' builds.
  file(READ "${cuda_include}/crt/host_config.h" text)
  string(REGEX MATCHALL "#if[ (]+${macro} *[<>][^\n]*[\r\n]+#error" conditions "${text}")
  _cuda_debug_last(condition "${conditions}")
  if(condition MATCHES "${macro} *>= *([0-9]+)")
    math(EXPR newest "${CMAKE_MATCH_1} - 1")
  elseif(condition MATCHES "${macro} *> *([0-9]+)")
    set(newest "${CMAKE_MATCH_1}")
  endif()
  if(condition MATCHES "${macro} *< *([0-9]+)")
    set(oldest "${CMAKE_MATCH_1}")
  endif()
  return(PROPAGATE oldest newest)
endfunction()

# The flags that nvcc will get, as far as they are known before CUDA is enabled.
function(_cuda_debug_early_flags out)
  set(flags "${CMAKE_CUDA_FLAGS} ${CMAKE_CUDA_FLAGS_INIT} $ENV{CUDAFLAGS} $ENV{NVCC_APPEND_FLAGS}")
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Why the toolkit refuses <compiler>, or nothing.
function(_cuda_debug_host_refusal out toolkit compiler)
  _cuda_debug_identify_compiler("${compiler}")
  _cuda_debug_read_host_limits(${toolkit} "${compiler_id}")
  _cuda_debug_unpack(${toolkit} cuda_version)
  _cuda_debug_data_fields(compilers "host;${compiler_id}" title number_pattern)
  set(name "${compiler_id} ${compiler_version}")
  set(number "")
  if(title AND compiler_version MATCHES "${number_pattern}")
    set(number "${CMAKE_MATCH_1}${CMAKE_MATCH_2}")
    set(name "${title} ${number}")
  endif()

  _cuda_debug_early_flags(flags)
  set(refusal "")
  set(accepts "${compiler} is ${name}, and CUDA ${cuda_version} accepts")
  if(compiler_id STREQUAL "")
    set(refusal "${compiler} does not run as a C++ compiler")
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Windows" AND NOT compiler_id STREQUAL "MSVC")
    set(refusal "${accepts} only cl.exe on Windows")
  elseif("${flags} $ENV{NVCC_PREPEND_FLAGS}" MATCHES "-allow-unsupported-compiler")
    # The user has turned nvcc's check off.
  elseif(newest AND number GREATER newest)
    set(refusal "${accepts} ${title} up to ${newest}")
  elseif(oldest AND number LESS oldest)
    set(refusal "${accepts} ${title} from ${oldest}")
  endif()
  set(${out} "${refusal}" PARENT_SCOPE)
endfunction()

# How to get the host compiler that nvcc expects on the system being built for.
function(_cuda_debug_host_install_advice out toolkit)
  set(id GNU)
  if(CMAKE_SYSTEM_NAME STREQUAL "Windows")
    set(id MSVC)
  endif()
  _cuda_debug_data(advice compilers host ${id} advice)
  _cuda_debug_read_host_limits(${toolkit} ${id})
  string(CONFIGURE "${advice}" advice @ONLY)
  set(${out} "${advice}" PARENT_SCOPE)
endfunction()
