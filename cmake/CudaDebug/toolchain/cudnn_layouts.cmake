# Where cuDNN's packages put their files.

_cuda_debug_use(base/files base/store base/text toolchain/toolkit)

# Sets cudnn_roots, best first, and cudnn_root_setting. A CUDNN_ROOT is the only root.
function(_cuda_debug_list_cudnn_roots toolkit)
  _cuda_debug_unpack(${toolkit} cuda_root cuda_include)
  set(cudnn_root_setting "${CUDNN_ROOT}")
  if(cudnn_root_setting STREQUAL "")
    set(cudnn_root_setting "$ENV{CUDNN_ROOT}")
  endif()
  if(NOT cudnn_root_setting STREQUAL "")
    cmake_path(CONVERT "${cudnn_root_setting}" TO_CMAKE_PATH_LIST prefixes NORMALIZE)
    list(TRANSFORM prefixes REPLACE "(.)/$" "\\1")
  else()
    cmake_path(GET cuda_include PARENT_PATH toolkit_home)
    set(prefixes "${CMAKE_PREFIX_PATH}")
    foreach(variable IN ITEMS CMAKE_PREFIX_PATH CONDA_PREFIX VIRTUAL_ENV)
      _cuda_debug_environment_paths(paths ${variable} "")
      list(APPEND prefixes ${paths})
    endforeach()
    cmake_path(GET cuda_root PARENT_PATH wheels)
    list(APPEND prefixes "${cuda_root}" "${toolkit_home}" "${wheels}/cudnn")
    if(NOT DEFINED CMAKE_FIND_USE_CMAKE_SYSTEM_PATH OR CMAKE_FIND_USE_CMAKE_SYSTEM_PATH)
      _cuda_debug_environment_paths(installer ProgramFiles /NVIDIA/CUDNN)
      _cuda_debug_environment_paths(user_wheels HOME /.local)
      list(
        APPEND prefixes
        ${installer}
        "${CMAKE_SYSROOT}/usr/local"
        "${CMAKE_SYSROOT}/usr"
        ${user_wheels}
      )
    endif()
  endif()

  set(cudnn_roots "")
  foreach(prefix IN LISTS prefixes)
    _cuda_debug_glob(releases "${prefix}" "v[0-9]*")
    _cuda_debug_glob(wheels "${prefix}" "lib/python3*/*-packages/nvidia/cudnn")
    list(APPEND cudnn_roots "${prefix}" ${releases} ${wheels})
    foreach(folder IN ITEMS Library cuda nvidia/cudnn Lib/site-packages/nvidia/cudnn)
      list(APPEND cudnn_roots "${prefix}/${folder}")
    endforeach()
  endforeach()
  list(REMOVE_DUPLICATES cudnn_roots)
  return(PROPAGATE cudnn_roots cudnn_root_setting)
endfunction()

# Nothing, or a record of cudnn_header, cudnn_version, cudnn_library, cudnn_runtime_directories, and
# cudnn_layout_cuda: the CUDA that the folder's name gives.
function(_cuda_debug_read_cudnn_root out toolkit root)
  set(${out} "" PARENT_SCOPE)
  if(NOT IS_DIRECTORY "${root}/include")
    return()
  endif()
  _cuda_debug_unpack(${toolkit} cuda_version)
  _cuda_debug_library_directories(library_directories "${root}")
  list(GET library_directories 0 multiarch)
  cmake_path(GET multiarch FILENAME multiarch)
  set(include_directories "${root}/include" "${root}/include/${multiarch}")
  set(cudnn_runtime_directories "${root}/bin" "${root}/bin/x64")

  # The Windows installer has a folder for each CUDA.
  string(REGEX MATCH "^[0-9]+" cuda_major "${cuda_version}")
  _cuda_debug_glob(for_this_cuda "${root}/include" "${cuda_major}.[0-9]*")
  _cuda_debug_glob(for_any_cuda "${root}/include" "[0-9]*.[0-9]*")
  set(versioned "${for_this_cuda}")
  list(APPEND versioned ${for_any_cuda})
  _cuda_debug_first(versioned "${versioned}")
  cmake_path(GET versioned FILENAME cudnn_layout_cuda)
  if(versioned)
    set(include_directories "${versioned}")
    set(
      library_directories
      "${root}/lib/${cudnn_layout_cuda}/x64"
      "${root}/lib/${cudnn_layout_cuda}"
    )
    set(
      cudnn_runtime_directories
      "${root}/bin/${cudnn_layout_cuda}"
      "${root}/bin/${cudnn_layout_cuda}/x64"
    )
  endif()

  _cuda_debug_find_file(cudnn_header cudnn.h ${include_directories})
  foreach(directory IN LISTS include_directories)
    _cuda_debug_glob(suffixed "${directory}" "cudnn_v[0-9]*.h")
    if(NOT cudnn_header)
      _cuda_debug_first(cudnn_header "${suffixed}")
    endif()
  endforeach()
  if(NOT cudnn_header)
    return()
  endif()

  _cuda_debug_read_cudnn_version("${cudnn_header}")
  string(REGEX MATCH "^[0-9]+" major "${cudnn_version}.0")
  _cuda_debug_find_file(cudnn_library "libcudnn.so;libcudnn.so.${major};cudnn.lib" ${library_directories})
  foreach(directory IN LISTS library_directories)
    _cuda_debug_glob(others "${directory}" "libcudnn.so.[0-9]*")
    if(others AND NOT cudnn_library)
      list(GET others 0 cudnn_library)
    endif()
  endforeach()
  if(NOT cudnn_library MATCHES "[.]lib$")
    cmake_path(GET cudnn_library PARENT_PATH cudnn_runtime_directories)
  endif()
  if(cudnn_library)
    _cuda_debug_pack(cudnn "" cudnn_header cudnn_version cudnn_library cudnn_runtime_directories cudnn_layout_cuda)
    set(${out} "${cudnn}" PARENT_SCOPE)
  endif()
endfunction()

# cuDNN 7 has its version in cudnn.h, and later ones in cudnn_version.h.
function(_cuda_debug_read_cudnn_version header)
  string(REGEX REPLACE "cudnn([_v0-9]*[.]h)$" "cudnn_version\\1" version_header "${header}")
  file(READ "${header}" text)
  if(EXISTS "${version_header}" AND NOT text MATCHES "define[ \t]+CUDNN_MAJOR")
    file(READ "${version_header}" text)
  endif()
  set(parts "")
  foreach(part IN ITEMS MAJOR MINOR PATCHLEVEL)
    if(text MATCHES "define[ \t]+CUDNN_${part}[ \t]+([0-9]+)")
      list(APPEND parts "${CMAKE_MATCH_1}")
    endif()
  endforeach()
  list(JOIN parts "." cudnn_version)
  return(PROPAGATE cudnn_version)
endfunction()
