# Which host compilers a toolkit accepts, from the #if lines of its crt/host_config.h.

_cuda_debug_use(base/store base/text toolchain/identify toolchain/traits)

# Sets `oldest` and `newest`: a major version, or _MSC_VER. Empty means no limit.
function(_cuda_debug_read_host_limits toolkit host_traits)
  _cuda_debug_unpack(${toolkit} cuda_include)
  _cuda_debug_unpack("${host_traits}" host_version_macro)
  set(oldest "")
  set(newest "")
  if(NOT host_version_macro OR NOT EXISTS "${cuda_include}/crt/host_config.h")
    return(PROPAGATE oldest newest)
  endif()

  # Of the conditions that lead straight to an #error, the last is for the plain compiler; those
  # before it are for vendors' builds.
  file(READ "${cuda_include}/crt/host_config.h" text)
  string(
    REGEX MATCHALL
    "#if[ (]+${host_version_macro} *[<>][^\n]*[\r\n]+#error"
    conditions
    "${text}"
  )
  _cuda_debug_last(condition "${conditions}")
  if(condition MATCHES "${host_version_macro} *>(=?) *([0-9]+)")
    set(newest "${CMAKE_MATCH_2}")
    if(CMAKE_MATCH_1)
      math(EXPR newest "${newest} - 1")
    endif()
  endif()
  if(condition MATCHES "${host_version_macro} *< *([0-9]+)")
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
  _cuda_debug_host_traits(traits "${compiler_id}")
  _cuda_debug_usual_host_traits(usual)
  _cuda_debug_read_host_limits(${toolkit} "${traits}")
  _cuda_debug_unpack(${toolkit} cuda_version)
  _cuda_debug_unpack("${traits}" host_title host_number_pattern)
  set(name "${compiler_id} ${compiler_version}")
  set(number "")
  if(traits AND compiler_version MATCHES "${host_number_pattern}")
    set(number "${CMAKE_MATCH_1}${CMAKE_MATCH_2}")
    set(name "${host_title} ${number}")
  endif()

  _cuda_debug_early_flags(flags)
  set(refusal "")
  set(accepts "${compiler} is ${name}, and CUDA ${cuda_version} accepts")
  if(compiler_id STREQUAL "")
    set(refusal "${compiler} does not run as a C++ compiler")
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Windows" AND NOT traits STREQUAL usual)
    set(refusal "${accepts} only cl.exe on Windows")
  elseif("${flags} $ENV{NVCC_PREPEND_FLAGS}" MATCHES "-allow-unsupported-compiler")
    # The user has turned nvcc's check off.
  elseif(newest AND number GREATER newest)
    set(refusal "${accepts} ${host_title} up to ${newest}")
  elseif(oldest AND number LESS oldest)
    set(refusal "${accepts} ${host_title} from ${oldest}")
  endif()
  set(${out} "${refusal}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_host_install_advice out toolkit)
  _cuda_debug_usual_host_traits(traits)
  _cuda_debug_unpack(${traits} host_advice)
  _cuda_debug_read_host_limits(${toolkit} ${traits})
  string(CONFIGURE "${host_advice}" advice @ONLY)
  set(${out} "${advice}" PARENT_SCOPE)
endfunction()
