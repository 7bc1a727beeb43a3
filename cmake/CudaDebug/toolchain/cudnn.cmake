# Chooses a cuDNN that suits the toolkit.

_cuda_debug_use(base/store toolchain/cudnn_layouts toolchain/environment)

# Gives a record of the first that suits (toolchain/cudnn_layouts.cmake has its fields), or nothing.
# Sets cudnn_root_setting, and cudnn_refusal: what was wrong with the first that did not suit.
function(_cuda_debug_choose_cudnn out toolkit)
  _cuda_debug_list_cudnn_roots(${toolkit})
  set(cudnn_refusal "")
  set(${out} "" PARENT_SCOPE)
  foreach(root IN LISTS cudnn_roots)
    _cuda_debug_read_cudnn_root(cudnn ${toolkit} "${root}")
    if(NOT cudnn STREQUAL "")
      _cuda_debug_cudnn_refusal(refusal ${toolkit} ${cudnn})
      if(NOT refusal)
        set(${out} "${cudnn}" PARENT_SCOPE)
        break()
      elseif(NOT cudnn_refusal)
        set(cudnn_refusal "${refusal}")
      endif()
    endif()
  endforeach()
  return(PROPAGATE cudnn_refusal cudnn_root_setting)
endfunction()

function(_cuda_debug_cudnn_refusal out toolkit cudnn)
  _cuda_debug_unpack(${toolkit} cuda_version)
  _cuda_debug_unpack(${cudnn} cudnn_header cudnn_version cudnn_library cudnn_layout_cuda)
  # The library's own answer is best; where it cannot be run, its name and folder still tell.
  file(REAL_PATH "${cudnn_library}" real_library)
  string(REGEX MATCH "[.]so[.]([0-9]+([.][0-9]+)?)[.0-9]*$" named "${real_library}")
  set(library_version "${CMAKE_MATCH_1}")
  string(REGEX MATCH "^[0-9]+" built_for "${cudnn_layout_cuda}")
  _cuda_debug_ask_cudnn(answer ${cudnn})
  if(answer MATCHES "cudnn ([0-9]+) cuda ([0-9]+)")
    math(EXPR built_for "${CMAKE_MATCH_2} / 1000")
    set(major_unit 1000)
    if(CMAKE_MATCH_1 GREATER_EQUAL 90000)
      set(major_unit 10000)
    endif()
    math(EXPR major "${CMAKE_MATCH_1} / ${major_unit}")
    math(EXPR minor "${CMAKE_MATCH_1} % ${major_unit} / 100")
    set(library_version "${major}.${minor}")
  endif()

  string(REGEX MATCH "^[0-9]+" cuda_major "${cuda_version}")
  string(FIND "${cudnn_version}." "${library_version}." position)
  set(refusal "")
  if(cudnn_version STREQUAL "")
    set(refusal "${cudnn_header} gives no version")
  elseif(library_version AND NOT position EQUAL 0)
    set(
      refusal
      "the header ${cudnn_header} is cuDNN ${cudnn_version} and the library ${cudnn_library} is ${library_version}"
    )
  elseif(built_for AND NOT built_for EQUAL cuda_major)
    set(
      refusal
      "${cudnn_library} is built for CUDA ${built_for}, and the toolkit is CUDA ${cuda_version}"
    )
  endif()
  set(${out} "${refusal}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_ask_cudnn out cudnn)
  _cuda_debug_unpack(${cudnn} cudnn_library cudnn_runtime_directories)
  file(TIMESTAMP "${cudnn_library}" modified UTC)
  string(MD5 key "${cudnn_library}${modified}")
  set(extension "")
  if(CMAKE_CXX_COMPILER_LOADED)
    set(extension cpp)
  elseif(CMAKE_C_COMPILER_LOADED)
    set(extension c)
  elseif(CMAKE_CUDA_COMPILER_LOADED)
    set(extension cu)
  endif()
  if(NOT DEFINED CACHE{_CUDA_DEBUG_CUDNN_${key}} AND extension AND NOT CMAKE_CROSSCOMPILING)
    cmake_path(CONVERT "${cudnn_runtime_directories};$ENV{PATH}" TO_NATIVE_PATH_LIST path)
    if(WIN32)
      _cuda_debug_borrow_environment(PATH "${path}")
    else()
      _cuda_debug_borrow_environment(LD_LIBRARY_PATH "${cudnn_runtime_directories}")
    endif()
    set(answer "")
    set(CMAKE_TRY_COMPILE_TARGET_TYPE EXECUTABLE)
    try_run(
      status
      compiled
      SOURCE_FROM_FILE
        probe.${extension}
        "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../probes/cudnn_versions.cpp"
      NO_CACHE
      LINK_LIBRARIES "${cudnn_library}"
      RUN_OUTPUT_VARIABLE answer
    )
    _cuda_debug_give_back_environment()
    string(REGEX MATCH "cudnn [0-9]+ cuda [0-9]+" answer "${answer}")
    set(_CUDA_DEBUG_CUDNN_${key} "${answer}" CACHE INTERNAL "")
  endif()
  set(${out} "$CACHE{_CUDA_DEBUG_CUDNN_${key}}" PARENT_SCOPE)
endfunction()
