# CudaDebug::check, CudaDebug::cudart and CudaDebug::cudnn. They exist from the first include, so
# that an installed library's targets can name them, and the last two are filled when first linked.

function(_cuda_debug_define_imported_targets)
  foreach(name IN ITEMS check cudart cudnn)
    add_library(CudaDebug::${name} INTERFACE IMPORTED GLOBAL)
  endforeach()
  cmake_path(SET headers NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../../include")
  set_property(TARGET CudaDebug::check PROPERTY INTERFACE_INCLUDE_DIRECTORIES "${headers}")
endfunction()

# Fills those that a target of the current directory links.
function(_cuda_debug_fill_linked_imported_targets)
  get_property(own DIRECTORY PROPERTY BUILDSYSTEM_TARGETS)
  get_property(imported DIRECTORY PROPERTY IMPORTED_TARGETS)
  foreach(target IN LISTS own imported)
    get_property(private TARGET "${target}" PROPERTY LINK_LIBRARIES)
    get_property(public TARGET "${target}" PROPERTY INTERFACE_LINK_LIBRARIES)
    if("${private};${public}" MATCHES "CudaDebug::cud(art|nn)")
      _cuda_debug_fill_runtime_target()
    endif()
    if("${private};${public}" MATCHES "CudaDebug::cudnn")
      _cuda_debug_fill_cudnn_target()
      if(NOT obstacle STREQUAL "")
        _cuda_debug_stop(feature-missing "${target} links CudaDebug::cudnn, but ${obstacle}." "${remedy}.")
      endif()
    endif()
  endforeach()
endfunction()

# Sets the toolkit_* variables, also for a project that only links CUDA code.
function(_cuda_debug_describe_linked_toolkit)
  set(chosen_compiler "${cuda_nvcc}")
  if(NOT cuda_id)
    _cuda_debug_choose_cuda_compiler()
    if(toolkit_problem)
      _cuda_debug_raise("${toolkit_problem}")
    endif()
  endif()
  _cuda_debug_describe_toolkit("${chosen_compiler}")
  return(PROPAGATE toolkit_version toolkit_root toolkit_bin toolkit_include)
endfunction()

function(_cuda_debug_fill_runtime_target)
  get_property(filled TARGET CudaDebug::cudart PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
  if(filled)
    return()
  endif()
  _cuda_debug_describe_linked_toolkit()
  cmake_path(GET toolkit_include PARENT_PATH home)
  _cuda_debug_library_directories(directories "${home}" "${toolkit_root}")
  _cuda_debug_find_file(static "libcudart_static.a;cudart_static.lib" ${directories})
  _cuda_debug_find_file(shared "libcudart.so;cudart.lib" ${directories})
  if(NOT static AND NOT shared)
    _cuda_debug_stop(
      feature-missing
      "CUDA ${toolkit_version} in ${toolkit_root} has no runtime library."
      "Install the toolkit's cudart development package."
    )
  elseif(NOT static)
    set(static "${shared}")
  elseif(NOT shared)
    set(shared "${static}")
  endif()

  set(wants_shared "$<STREQUAL:$<UPPER_CASE:$<TARGET_PROPERTY:CUDA_RUNTIME_LIBRARY>>,SHARED>")
  set(libraries "$<${wants_shared}:${shared}>" "$<$<NOT:${wants_shared}>:${static}>")
  if(NOT WIN32)
    list(APPEND libraries rt pthread dl)
  endif()
  set(includes "${toolkit_include}")
  if(EXISTS "${toolkit_include}/cccl")
    list(APPEND includes "${toolkit_include}/cccl")
  endif()
  set_property(TARGET CudaDebug::cudart PROPERTY INTERFACE_INCLUDE_DIRECTORIES "${includes}")
  set_property(TARGET CudaDebug::cudart PROPERTY INTERFACE_LINK_LIBRARIES "${libraries}")
  # For the run path: in conda's layout CMake may link cuBLAS by its stub, which gives none.
  cmake_path(GET shared PARENT_PATH folder)
  set_property(TARGET CudaDebug::cudart PROPERTY INTERFACE_LINK_DIRECTORIES "${folder}")
endfunction()

# The folders under each root where libraries are kept.
function(_cuda_debug_library_directories out)
  set(multiarch "${CMAKE_LIBRARY_ARCHITECTURE}")
  if(multiarch STREQUAL "")
    set(multiarch "${CMAKE_SYSTEM_PROCESSOR}-linux-gnu")
  endif()
  set(directories "")
  foreach(root IN LISTS ARGN)
    list(
      APPEND directories
      "${root}/lib/${multiarch}"
      "${root}/lib64"
      "${root}/lib/x64"
      "${root}/lib"
    )
  endforeach()
  set(${out} "${directories}" PARENT_SCOPE)
endfunction()

# The first of <names> that exists in one of the directories, or nothing.
function(_cuda_debug_find_file out names)
  set(${out} "" PARENT_SCOPE)
  foreach(directory IN LISTS ARGN)
    foreach(name IN LISTS names)
      if(EXISTS "${directory}/${name}")
        set(${out} "${directory}/${name}" PARENT_SCOPE)
        return()
      endif()
    endforeach()
  endforeach()
endfunction()

# Folders that programs load libraries from: the debugger and, on Windows, tests are given them.
function(_cuda_debug_add_runtime_directories)
  foreach(directory IN LISTS ARGN)
    if(IS_DIRECTORY "${directory}")
      set_property(GLOBAL APPEND PROPERTY _cuda_debug_runtime_directories "${directory}")
    endif()
  endforeach()
endfunction()
