# Where cuDNN's packages put their files.

_cuda_debug_use(base/files base/store base/text toolchain/environment toolchain/toolkit)

# The folders that may hold a cuDNN, best first. Under a CUDNN_ROOT, only those.
function(_cuda_debug_list_cudnn_roots out toolkit)
  _cuda_debug_unpack(${toolkit} cuda_root cuda_include)
  _cuda_debug_variable_or_environment(setting CUDNN_ROOT)
  cmake_path(CONVERT "${setting}" TO_CMAKE_PATH_LIST prefixes NORMALIZE)
  list(TRANSFORM prefixes REPLACE "(.)/$" "\\1")
  if(setting STREQUAL "")
    cmake_path(GET cuda_include PARENT_PATH toolkit_home)
    cmake_path(GET cuda_root PARENT_PATH wheels)
    _cuda_debug_environment_paths(active "" CMAKE_PREFIX_PATH CONDA_PREFIX VIRTUAL_ENV)
    set(
      prefixes
      ${CMAKE_PREFIX_PATH}
      ${active}
      "${cuda_root}"
      "${toolkit_home}"
      "${wheels}/cudnn"
    )
    if(NOT DEFINED CMAKE_FIND_USE_CMAKE_SYSTEM_PATH OR CMAKE_FIND_USE_CMAKE_SYSTEM_PATH)
      _cuda_debug_environment_paths(installer /NVIDIA/CUDNN ProgramFiles)
      _cuda_debug_environment_paths(user_wheels /.local HOME)
      set(system "${CMAKE_SYSROOT}/usr/local" "${CMAKE_SYSROOT}/usr")
      list(APPEND prefixes ${installer} ${system} ${user_wheels})
    endif()
  endif()

  set(roots "")
  foreach(prefix IN LISTS prefixes)
    _cuda_debug_glob(releases "${prefix}" "v[0-9]*")
    _cuda_debug_glob(wheels "${prefix}" "lib/python3*/*-packages/nvidia/cudnn")
    set(usual Library cuda nvidia/cudnn Lib/site-packages/nvidia/cudnn)
    list(TRANSFORM usual PREPEND "${prefix}/")
    list(APPEND roots "${prefix}" ${releases} ${wheels} ${usual})
  endforeach()
  list(REMOVE_DUPLICATES roots)
  set(${out} "${roots}" PARENT_SCOPE)
endfunction()

# Nothing, or a record that extends the toolkit's with cudnn_header, cudnn_version, cudnn_library,
# cudnn_runtime_directories, and built_for: the major version of CUDA that the folder's name gives.
function(_cuda_debug_read_cudnn_root out toolkit root)
  set(${out} "" PARENT_SCOPE)
  if(NOT IS_DIRECTORY "${root}/include")
    return()
  endif()
  _cuda_debug_unpack(${toolkit} cuda_major)
  _cuda_debug_library_directories(libraries "${root}")
  list(GET libraries 0 multiarch)
  cmake_path(GET multiarch FILENAME multiarch)
  set(includes "${root}/include" "${root}/include/${multiarch}")
  set(cudnn_runtime_directories "${root}/bin" "${root}/bin/x64")

  # The Windows installer has a folder for each CUDA.
  _cuda_debug_glob(versioned "${root}/include" "${cuda_major}.[0-9]*")
  _cuda_debug_glob(for_any_cuda "${root}/include" "[0-9]*.[0-9]*")
  list(APPEND versioned ${for_any_cuda})
  _cuda_debug_first(versioned "${versioned}")
  cmake_path(GET versioned FILENAME release)
  string(REGEX MATCH "^[0-9]+" built_for "${release}")
  if(versioned)
    set(includes "${versioned}")
    set(libraries "${root}/lib/${release}/x64" "${root}/lib/${release}")
    set(cudnn_runtime_directories "${root}/bin/${release}" "${root}/bin/${release}/x64")
  endif()

  _cuda_debug_find_versioned(cudnn_header cudnn.h "cudnn_v[0-9]*.h" "${includes}")
  if(NOT cudnn_header)
    return()
  endif()
  _cuda_debug_read_cudnn_version(cudnn_version "${cudnn_header}")
  string(REGEX MATCH "^[0-9]+" major "${cudnn_version}.0")
  set(names libcudnn.so libcudnn.so.${major} cudnn.lib)
  _cuda_debug_find_versioned(cudnn_library "${names}" "libcudnn.so.[0-9]*" "${libraries}")
  if(NOT cudnn_library MATCHES "[.]lib$")
    cmake_path(GET cudnn_library PARENT_PATH cudnn_runtime_directories)
  endif()
  if(cudnn_library)
    _cuda_debug_pack(cudnn ${toolkit} cudnn_header cudnn_version cudnn_library cudnn_runtime_directories built_for)
    set(${out} "${cudnn}" PARENT_SCOPE)
  endif()
endfunction()

# One of <names>, or else the newest file that matches <pattern>.
function(_cuda_debug_find_versioned out names pattern directories)
  _cuda_debug_find_file(files "${names}" ${directories})
  foreach(directory IN LISTS directories)
    _cuda_debug_glob(others "${directory}" "${pattern}")
    list(APPEND files ${others})
  endforeach()
  _cuda_debug_first(file "${files}")
  set(${out} "${file}" PARENT_SCOPE)
endfunction()

# cuDNN 7 has its version in cudnn.h, and later ones in cudnn_version.h.
function(_cuda_debug_read_cudnn_version out header)
  string(REGEX REPLACE "cudnn([_v0-9]*[.]h)$" "cudnn_version\\1" version_header "${header}")
  file(READ "${header}" text)
  if(EXISTS "${version_header}" AND NOT text MATCHES "define[ \t]+CUDNN_MAJOR")
    file(READ "${version_header}" text)
  endif()
  set(parts "")
  foreach(part IN ITEMS MAJOR MINOR PATCHLEVEL)
    string(REGEX MATCH "define[ \t]+CUDNN_${part}[ \t]+([0-9]+)" found "${text}")
    list(APPEND parts ${CMAKE_MATCH_1})
  endforeach()
  list(JOIN parts "." version)
  set(${out} "${version}" PARENT_SCOPE)
endfunction()
