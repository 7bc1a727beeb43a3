# Chooses the CUDA compiler. data/toolkits.json has the places to look in.

_cuda_debug_use(base/data base/files base/messages base/text toolchain/environment)
_cuda_debug_use(toolchain/identify toolchain/toolkit)

# _cuda_debug_find_nvcc(<out> <directory>...)
function(_cuda_debug_find_nvcc out)
  _cuda_debug_find_program(nvcc nvcc ${ARGN})
  # nvcc looks for its toolkit beside the name that it was started by.
  if(IS_SYMLINK "${nvcc}")
    file(REAL_PATH "${nvcc}" nvcc)
  endif()
  set(${out} "${nvcc}" PARENT_SCOPE)
endfunction()

# Every nvcc in the usual places, best first.
function(_cuda_debug_list_nvcc out)
  _cuda_debug_data_fields(toolkits "" variables linux belowProgramFiles)
  list(TRANSFORM CMAKE_PREFIX_PATH APPEND "/bin" OUTPUT_VARIABLE directories)
  _cuda_debug_environment_paths(path "" PATH)
  _cuda_debug_environment_paths(named /bin ${variables})
  _cuda_debug_environment_paths(conda_on_windows /Library/bin CONDA_PREFIX)
  list(APPEND directories ${CMAKE_PROGRAM_PATH} ${path} ${named} ${conda_on_windows})
  if(DEFINED CMAKE_FIND_USE_CMAKE_SYSTEM_PATH AND NOT CMAKE_FIND_USE_CMAKE_SYSTEM_PATH)
    set(linux "")
  elseif(CMAKE_HOST_WIN32)
    _cuda_debug_environment_paths(linux "/${belowProgramFiles}" ProgramFiles)
  endif()
  foreach(pattern IN LISTS linux)
    file(GLOB installed "${pattern}/bin")
    list(SORT installed COMPARE NATURAL ORDER DESCENDING)
    list(APPEND directories ${installed})
  endforeach()

  set(found "")
  list(REMOVE_DUPLICATES directories)
  foreach(directory IN LISTS directories)
    _cuda_debug_find_nvcc(nvcc "${directory}")
    _cuda_debug_is_launcher(is_launcher "${nvcc}")
    if(NOT is_launcher)
      list(APPEND found ${nvcc})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES found)
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# Sets rooted_nvcc to the nvcc under CUDAToolkit_ROOT, and toolkit_root to that folder.
function(_cuda_debug_find_rooted_nvcc)
  _cuda_debug_variable_or_environment(toolkit_root CUDAToolkit_ROOT)
  cmake_path(CONVERT "${toolkit_root}" TO_CMAKE_PATH_LIST roots)
  list(TRANSFORM roots APPEND "/bin" OUTPUT_VARIABLE bins)
  _cuda_debug_find_nvcc(rooted_nvcc ${bins} ${roots})
  return(PROPAGATE rooted_nvcc toolkit_root)
endfunction()

# Sets chosen_compiler (nvcc or Clang; empty if there is none), its `toolkit` if it is an nvcc,
# named_compiler (what the user asked for) and toolkit_problem: a diagnostic if it cannot work.
function(_cuda_debug_choose_cuda_compiler)
  set(toolkit_problem "")
  _cuda_debug_find_rooted_nvcc()
  _cuda_debug_first(named_compiler "${CMAKE_CUDA_COMPILER}")
  set(source CMAKE_CUDA_COMPILER)
  if(NOT named_compiler)
    set(named_compiler "$ENV{CUDACXX}")
    set(source "The environment variable CUDACXX")
  endif()

  set(
    fix
    "Install the CUDA toolkit, or configure with -DCUDAToolkit_ROOT=<the folder that holds bin/nvcc>. This build folder can be used again."
  )
  if(named_compiler)
    _cuda_debug_locate_program(chosen_compiler "${named_compiler}")
    set(what "${source} is \"${named_compiler}\", and there is no such program.")
    set(fix "Give the full path of nvcc, or unset it to use the one on PATH.")
  elseif(NOT toolkit_root STREQUAL "")
    set(chosen_compiler "${rooted_nvcc}")
    set(what "CUDAToolkit_ROOT is \"${toolkit_root}\", which has no bin/nvcc.")
  elseif(EXISTS "${CUDAToolkit_NVCC_EXECUTABLE}")
    set(chosen_compiler "${CUDAToolkit_NVCC_EXECUTABLE}")
  elseif(EXISTS "${CUDA_NVCC_EXECUTABLE}")
    set(chosen_compiler "${CUDA_NVCC_EXECUTABLE}")
  else()
    _cuda_debug_list_nvcc(candidates)
    _cuda_debug_first(chosen_compiler "${candidates}")
    set(places "on PATH, under CUDA_PATH, CUDA_HOME or CONDA_PREFIX")
    set(what "nvcc was not found ${places}, or where the toolkit installs itself.")
  endif()

  if(NOT chosen_compiler)
    _cuda_debug_diagnostic(toolkit_problem nvcc-not-found "${what}" "${fix}")
  elseif(named_compiler AND chosen_compiler MATCHES "/s?ccache([.]exe)?$")
    _cuda_debug_diagnostic(
      toolkit_problem
      launcher-as-compiler
      "${source} starts with ${chosen_compiler}, which CMake would take for the CUDA compiler."
      "Name nvcc alone there, and configure with -DCudaDebug_COMPILER_CACHE=${chosen_compiler}."
    )
  endif()
  _cuda_debug_describe_toolkit(toolkit "${chosen_compiler}")
  return(PROPAGATE chosen_compiler toolkit named_compiler toolkit_problem)
endfunction()
