# What an nvcc says of itself. Sets toolkit_version, which is empty if it does not run, and:
#   toolkit_root, toolkit_bin, toolkit_include    its folders
#   toolkit_architectures    what it builds, with variants, and `all` and `all-major` if it has them
#   toolkit_switches         its options that take no value
#   toolkit_error_kinds      the values of its -Werror
function(_cuda_debug_describe_toolkit nvcc)
  _cuda_debug_probe(banner "Cuda compilation tools.* V[0-9]" "${nvcc}" --version)
  set(toolkit_version "")
  if(NOT banner MATCHES " V([0-9]+[.][0-9]+[.][0-9]+)")
    return(PROPAGATE toolkit_version)
  endif()
  set(toolkit_version "${CMAKE_MATCH_1}")

  # nvcc prints its folders before it finds that the file is missing. The name is the one CMake uses.
  _cuda_debug_probe(folders "#[$] " "${nvcc}" -v __cmake_determine_cuda)
  cmake_path(GET nvcc PARENT_PATH toolkit_bin)
  _cuda_debug_read_folder(toolkit_bin "_HERE_=([^\r\n]+)")
  cmake_path(GET toolkit_bin PARENT_PATH toolkit_root)
  set(toolkit_include "${toolkit_root}/include")
  _cuda_debug_read_folder(toolkit_include " INCLUDES=\"-I([^\"]+)\"")
  # With no gcc on PATH nvcc prints no folders, and Debian's has its headers with the system's.
  _cuda_debug_glob(by_target "${toolkit_root}" "targets/*/include")
  foreach(folder IN LISTS toolkit_include by_target ITEMS /usr/include)
    if(EXISTS "${folder}/crt/host_config.h")
      set(toolkit_include "${folder}")
      break()
    endif()
  endforeach()

  # --list-gpu-code lacks the a and f variants, and CUDA 10 lacks --list-gpu-code.
  _cuda_debug_probe(help "'sm_[0-9]+'" "${nvcc}" --help)
  _cuda_debug_keep_quoted_values(toolkit_architectures "Allowed values for this option:[^.]*'sm_[^.]*")
  list(TRANSFORM toolkit_architectures REPLACE "^sm_" "")
  list(FILTER toolkit_architectures INCLUDE REGEX "^([0-9]+[af]?|all|all-major)$")
  _cuda_debug_keep_quoted_values(toolkit_error_kinds "Allowed values for this option:[^.]*'reorder'[^.]*")
  string(REGEX MATCHALL "\n--[-A-Za-z0-9_]+ +[(]-[-A-Za-z0-9_]+" toolkit_switches "${help}")
  string(REGEX MATCHALL "-[-A-Za-z0-9_]+" toolkit_switches "${toolkit_switches}")
  return(
    PROPAGATE
      toolkit_version
      toolkit_root
      toolkit_bin
      toolkit_include
      toolkit_architectures
      toolkit_switches
      toolkit_error_kinds
  )
endfunction()

function(_cuda_debug_read_folder out pattern)
  if(folders MATCHES "${pattern}")
    cmake_path(SET folder NORMALIZE "${CMAKE_MATCH_1}")
    string(REGEX REPLACE "(.)/$" "\\1" folder "${folder}")
    set(${out} "${folder}" PARENT_SCOPE)
  endif()
endfunction()

function(_cuda_debug_keep_quoted_values out sentence_pattern)
  string(REGEX MATCHALL "${sentence_pattern}" sentences "${help}")
  string(REGEX MATCHALL "'[-a-z0-9_]+'" values "${sentences}")
  list(TRANSFORM values REPLACE "'" "")
  list(REMOVE_DUPLICATES values)
  set(${out} "${values}" PARENT_SCOPE)
endfunction()

# True if two versions of CUDA are the same release, as 12.4.99 and 12.4.131 are.
function(_cuda_debug_same_release out first second)
  string(REGEX MATCH "^[0-9]+[.][0-9]+" first "${first}.0")
  string(REGEX MATCH "^[0-9]+[.][0-9]+" second "${second}.0")
  string(COMPARE EQUAL "${first}" "${second}" same)
  set(${out} ${same} PARENT_SCOPE)
endfunction()
