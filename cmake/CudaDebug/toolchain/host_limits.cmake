# Which host compilers a toolkit accepts, from the #if lines of its crt/host_config.h.

# Sets oldest_accepted and newest_accepted: a major version, or _MSC_VER. Empty means no limit.
function(_cuda_debug_read_host_limits header id)
  set(macro_of_GNU __GNUC__)
  set(macro_of_Clang __clang_major__)
  set(macro_of_MSVC _MSC_VER)
  set(macro "${macro_of_${id}}")
  set(oldest_accepted "")
  set(newest_accepted "")
  if(NOT macro OR NOT EXISTS "${header}")
    return(PROPAGATE oldest_accepted newest_accepted)
  endif()

  # Of the conditions that lead straight to an #error, the last is for the plain compiler; those
  # before it are for vendors' builds of Clang.
  file(READ "${header}" text)
  string(REGEX MATCHALL "#if[ (]+${macro} *[<>][^\n]*[\r\n]+#error" conditions "${text}")
  list(POP_BACK conditions condition)
  if(condition MATCHES "${macro} *>(=?) *([0-9]+)")
    set(newest_accepted "${CMAKE_MATCH_2}")
    if(CMAKE_MATCH_1)
      math(EXPR newest_accepted "${newest_accepted} - 1")
    endif()
  endif()
  if(condition MATCHES "${macro} *< *([0-9]+)")
    set(oldest_accepted "${CMAKE_MATCH_1}")
  endif()
  return(PROPAGATE oldest_accepted newest_accepted)
endfunction()

# Sets <out> to why the toolkit refuses <compiler>, or to nothing. Reads the toolkit_* variables.
function(_cuda_debug_host_refusal out compiler)
  _cuda_debug_identify_compiler("${compiler}")
  _cuda_debug_read_host_limits("${toolkit_include}/crt/host_config.h" "${compiler_id}")
  string(REGEX MATCH "^([0-9]*)[.]?([0-9]*)" number "${compiler_version}.")
  set(number "${CMAKE_MATCH_1}")
  set(name "${compiler_id}")
  if(compiler_id STREQUAL "MSVC")
    string(APPEND number "${CMAKE_MATCH_2}")
    set(name "_MSC_VER")
  elseif(compiler_id STREQUAL "GNU")
    set(name GCC)
  endif()

  set(refusal "")
  set(accepts "${compiler} is ${name} ${number}, and CUDA ${toolkit_version} accepts")
  if(compiler_id STREQUAL "")
    set(refusal "${compiler} does not run as a C++ compiler")
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Windows" AND NOT compiler_id STREQUAL "MSVC")
    set(refusal "${accepts} only cl.exe on Windows")
  elseif(host_check_is_off)
    # The user passed -allow-unsupported-compiler.
  elseif(newest_accepted AND number GREATER newest_accepted)
    set(refusal "${accepts} ${name} up to ${newest_accepted}")
  elseif(oldest_accepted AND number LESS oldest_accepted)
    set(refusal "${accepts} ${name} from ${oldest_accepted}")
  endif()
  set(${out} "${refusal}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_host_install_advice out)
  if(CMAKE_SYSTEM_NAME STREQUAL "Windows")
    _cuda_debug_read_host_limits("${toolkit_include}/crt/host_config.h" MSVC)
    set(
      advice
      "Install an MSVC toolset with _MSC_VER ${oldest_accepted} to ${newest_accepted} in the Visual Studio Installer, and select it with vcvarsall.bat x64 -vcvars_ver=<version>"
    )
  else()
    _cuda_debug_read_host_limits("${toolkit_include}/crt/host_config.h" GNU)
    set(
      advice
      "Install g++-${newest_accepted} (apt install g++-${newest_accepted}, or conda's gxx=${newest_accepted})"
    )
  endif()
  set(${out} "${advice}" PARENT_SCOPE)
endfunction()
