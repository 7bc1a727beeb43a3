# What an nvcc says of itself.

_cuda_debug_use(base/files base/store toolchain/probe)

# A record, or nothing if the program is no nvcc that runs. Its fields:
#   cuda_nvcc, cuda_version, cuda_root, cuda_bin, cuda_include
#   cuda_major, cuda_release   its version's start: 12, and 12.4
#   cuda_supported     the architectures that it builds, with variants, `all` and `all-major`
#   cuda_switches      its options that take no value, and "<name>=" for each that takes one
#   cuda_error_kinds   the values of its -Werror
function(_cuda_debug_describe_toolkit out nvcc)
  _cuda_debug_once(toolkit _cuda_debug_ask_nvcc "${nvcc}" "")
  set(${out} "${toolkit}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_ask_nvcc out cuda_nvcc)
  set(${out} "" PARENT_SCOPE)
  _cuda_debug_probe(banner "Cuda compilation tools.* V[0-9]" "${cuda_nvcc}" --version)
  if(NOT banner MATCHES " V((([0-9]+)[.][0-9]+)[.][0-9]+)")
    return()
  endif()
  set(cuda_version "${CMAKE_MATCH_1}")
  set(cuda_release "${CMAKE_MATCH_2}")
  set(cuda_major "${CMAKE_MATCH_3}")

  # nvcc prints its folders before it finds that the file is missing. The name is the one CMake uses.
  _cuda_debug_probe(folders "#[$] " "${cuda_nvcc}" -v __cmake_determine_cuda)
  cmake_path(GET cuda_nvcc PARENT_PATH cuda_bin)
  _cuda_debug_read_folder(cuda_bin "${folders}" "_HERE_=([^\r\n]+)")
  cmake_path(GET cuda_bin PARENT_PATH cuda_root)
  set(cuda_include "${cuda_root}/include")
  _cuda_debug_read_folder(cuda_include "${folders}" " INCLUDES=\"-I([^\"]+)\"")
  # With no gcc on PATH nvcc prints no folders, and Debian's has its headers with the system's.
  _cuda_debug_glob(by_target "${cuda_root}" "targets/*/include")
  foreach(folder IN LISTS cuda_include by_target ITEMS /usr/include)
    if(EXISTS "${folder}/crt/host_config.h")
      set(cuda_include "${folder}")
      break()
    endif()
  endforeach()

  # --list-gpu-code lacks the a and f variants, and CUDA 10 lacks --list-gpu-code.
  _cuda_debug_probe(help "'sm_[0-9]+'" "${cuda_nvcc}" --help)
  _cuda_debug_allowed_values(cuda_supported "${help}" sm_)
  list(TRANSFORM cuda_supported REPLACE "^sm_" "")
  list(FILTER cuda_supported INCLUDE REGEX "^([0-9]+[af]?|all|all-major)$")
  _cuda_debug_allowed_values(cuda_error_kinds "${help}" "reorder'")
  string(REGEX MATCHALL "\n--[-A-Za-z0-9_]+ +[(]-[-A-Za-z0-9_]+" cuda_switches "${help}")
  string(REGEX MATCHALL "-[-A-Za-z0-9_]+" cuda_switches "${cuda_switches}")
  string(REGEX MATCHALL "\n--[-A-Za-z0-9_]+ +[<{][^(\n]*[(]-[-A-Za-z0-9_]+" with_value "${help}")
  list(TRANSFORM with_value REPLACE "^.*[(](.*)$" "\\1=")
  list(APPEND cuda_switches ${with_value})
  _cuda_debug_pack(toolkit "" cuda_nvcc cuda_version cuda_release cuda_major cuda_root cuda_bin)
  _cuda_debug_pack(toolkit ${toolkit} cuda_include cuda_supported cuda_switches cuda_error_kinds)
  set(${out} "${toolkit}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_read_folder out text pattern)
  if(text MATCHES "${pattern}")
    cmake_path(SET folder NORMALIZE "${CMAKE_MATCH_1}")
    string(REGEX REPLACE "(.)/$" "\\1" folder "${folder}")
    set(${out} "${folder}" PARENT_SCOPE)
  endif()
endfunction()

# The values of the options in <help> that allow one which begins with <start>.
function(_cuda_debug_allowed_values out help start)
  string(REGEX MATCHALL "Allowed values for this option:[^.]*'${start}[^.]*" sentences "${help}")
  string(REGEX MATCHALL "'[-a-z0-9_]+'" values "${sentences}")
  list(TRANSFORM values REPLACE "'" "")
  list(REMOVE_DUPLICATES values)
  set(${out} "${values}" PARENT_SCOPE)
endfunction()

# Empty for a program that is no nvcc.
function(_cuda_debug_nvcc_version out nvcc)
  _cuda_debug_describe_toolkit(toolkit "${nvcc}")
  _cuda_debug_unpack("${toolkit}" cuda_version)
  set(${out} "${cuda_version}" PARENT_SCOPE)
endfunction()

# True if <version> is of another release than the toolkit. 12.4.99 and 12.4.131 are of one.
function(_cuda_debug_is_other_release out toolkit version)
  _cuda_debug_unpack("${toolkit}" cuda_release)
  string(REGEX MATCH "^[0-9]+[.][0-9]+" release "${version}.0")
  string(COMPARE NOTEQUAL "${release}" "${cuda_release}" differs)
  set(${out} "${differs}" PARENT_SCOPE)
endfunction()

# The folders under each root where libraries are kept.
function(_cuda_debug_library_directories out)
  set(multiarch "${CMAKE_LIBRARY_ARCHITECTURE}")
  if(multiarch STREQUAL "")
    set(multiarch "${CMAKE_SYSTEM_PROCESSOR}-linux-gnu")
  endif()
  list(TRANSFORM ARGN REPLACE "^(.+)$" "\\1/lib/${multiarch};\\1/lib64;\\1/lib/x64;\\1/lib")
  set(${out} "${ARGN}" PARENT_SCOPE)
endfunction()

# Sets static_runtime and shared_runtime: the toolkit's cudart. One stands in for a missing other.
function(_cuda_debug_find_runtime toolkit)
  _cuda_debug_unpack(${toolkit} cuda_include cuda_root)
  cmake_path(GET cuda_include PARENT_PATH home)
  _cuda_debug_library_directories(directories "${home}" "${cuda_root}")
  _cuda_debug_find_file(static_runtime "libcudart_static.a;cudart_static.lib" ${directories})
  _cuda_debug_find_file(shared_runtime "libcudart.so;cudart.lib" ${directories})
  if(NOT static_runtime)
    set(static_runtime "${shared_runtime}")
  elseif(NOT shared_runtime)
    set(shared_runtime "${static_runtime}")
  endif()
  return(PROPAGATE static_runtime shared_runtime)
endfunction()
