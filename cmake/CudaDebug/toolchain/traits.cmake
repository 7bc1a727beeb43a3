# What differs between compilers is in compilers/<CMake's id, in lower case>.cmake. A file defines
# one or both of these, and each gives a record:
#
# _cuda_debug_host_traits_<id>(<out>), for a host compiler:
#   host_title, host_version_macro   its name in messages, and its macro in crt/host_config.h
#   host_number_pattern              the groups of its version that make that macro's value
#   host_programs, host_rank         its names on PATH, and how much it is preferred
#   host_debug_flags                 its key under "flags" in data/options.json
#   host_watched_macros, host_watched_flags   what the checks must hear of with this host
#   host_advice                      how to get one between @oldest@ and @newest@
#
# _cuda_debug_cuda_traits_<id>(<out> <compiler>), for a CUDA compiler; the record extends that of
# its toolkit:
#   cuda_title                  its name before "CUDA 13.0" in messages
#   cuda_is_nvcc                it has a host compiler, and nvcc's way of reading options
#   cuda_host_prefix            what goes before a host compiler's flag
#   cuda_architecture_options   a regex for the options that choose architectures
#   cuda_dry_run                the arguments that make it print its steps
#   cuda_threads_option, cuda_link_debug_option, cuda_linker_debug_option   empty if it has none
#   cuda_flag_variables         environment variables that it reads flags from
#   cuda_corrections            "<CMake variable>|<wrong text>|<right text>" entries

_cuda_debug_use(base/files)

# Nothing for a compiler that has no file.
function(_cuda_debug_host_traits out id)
  _cuda_debug_use_folder(ids toolchain/compilers)
  string(TOLOWER "${id}" id)
  set(traits "")
  if(COMMAND _cuda_debug_host_traits_${id})
    cmake_language(CALL _cuda_debug_host_traits_${id} traits)
  endif()
  set(${out} "${traits}" PARENT_SCOPE)
endfunction()

# Nothing if the compiler's toolkit does not run.
function(_cuda_debug_cuda_traits out id compiler)
  _cuda_debug_use_folder(ids toolchain/compilers)
  string(TOLOWER "${id}" id)
  set(traits "")
  if(COMMAND _cuda_debug_cuda_traits_${id})
    cmake_language(CALL _cuda_debug_cuda_traits_${id} traits "${compiler}")
  endif()
  set(${out} "${traits}" PARENT_SCOPE)
endfunction()

# The host compiler that nvcc expects on the system being built for.
function(_cuda_debug_usual_host_traits out)
  set(id GNU)
  if(CMAKE_SYSTEM_NAME STREQUAL "Windows")
    set(id MSVC)
  endif()
  _cuda_debug_host_traits(traits ${id})
  set(${out} "${traits}" PARENT_SCOPE)
endfunction()
