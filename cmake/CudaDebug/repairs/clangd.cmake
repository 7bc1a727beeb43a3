# Keeps nvcc's include paths and the toolkit where clangd can find them, in a project that has a .clangd.

_cuda_debug_use(base/encoding base/hooks base/store toolchain/probe project/variables)
_cuda_debug_hook(_cuda_debug_spell_includes_for_clangd directory)
_cuda_debug_hook(_cuda_debug_link_toolkit_for_clangd project)
_cuda_debug_reads(variables CMAKE_EXPORT_COMPILE_COMMANDS CMAKE_INCLUDE_SYSTEM_FLAG_CUDA)

function(_cuda_debug_spell_includes_for_clangd context)
  _cuda_debug_unpack(${context} cuda_is_nvcc)
  if(cuda_is_nvcc AND CMAKE_EXPORT_COMPILE_COMMANDS AND EXISTS "${CMAKE_SOURCE_DIR}/.clangd")
    _cuda_debug_put(clangd.is_used TRUE)
    # CMake 3.25 writes -isystem=<path>, and clang takes the = for a part of the path.
    if(CMAKE_INCLUDE_SYSTEM_FLAG_CUDA STREQUAL "-isystem=")
      _cuda_debug_assign(CMAKE_INCLUDE_SYSTEM_FLAG_CUDA "-isystem ")
    endif()
    # clangd does not open an --options-file. Windows needs one, as its command lines are short.
    if(NOT CMAKE_HOST_WIN32)
      _cuda_debug_assign(CMAKE_CUDA_USE_RESPONSE_FILE_FOR_INCLUDES 0)
    endif()
  endif()
endfunction()

# templates/clangd.yaml.in names these folders, from the directory in which a compile runs.
function(_cuda_debug_link_toolkit_for_clangd context directories)
  _cuda_debug_get(is_used clangd.is_used)
  _cuda_debug_unpack(${context} cuda_include cuda_root)
  if(NOT is_used)
    return()
  elseif(NOT CMAKE_GENERATOR MATCHES "Makefiles")
    set(directories "")
  endif()
  # conda has bin/ and include/ together only under targets/.
  if(NOT EXISTS "${cuda_root}/include/cuda.h")
    cmake_path(GET cuda_include PARENT_PATH cuda_root)
  endif()
  cmake_path(NATIVE_PATH cuda_root root)
  foreach(directory IN LISTS directories ITEMS "${CMAKE_BINARY_DIR}")
    _cuda_debug_unmask(folder "${directory}/CMakeFiles/cuda-debug-clangd")
    # Clang's CUDA prelude includes these, and after a missing header it instantiates no template.
    file(APPEND "${folder}/missing/texture_fetch_functions.h" "")
    file(APPEND "${folder}/missing/curand_mtgp32_kernel.h" "")
    if(CMAKE_HOST_WIN32)
      # A junction needs no privilege.
      cmake_path(NATIVE_PATH folder link)
      _cuda_debug_ask(ignored "" cmd /c rmdir "${link}\\toolkit")
      _cuda_debug_ask(ignored "" cmd /c mklink /J "${link}\\toolkit" "${root}")
    else()
      file(CREATE_LINK "${root}" "${folder}/toolkit" SYMBOLIC RESULT ignored)
    endif()
  endforeach()
endfunction()
