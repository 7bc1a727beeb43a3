# Keeps nvcc's include paths and the toolkit where clangd can find them, in a project that has a .clangd.

_cuda_debug_use(base/store apply/variables)

function(_cuda_debug_spell_includes_for_clangd context)
  _cuda_debug_unpack(${context} cuda_is_nvcc)
  if(
    NOT cuda_is_nvcc
    OR NOT CMAKE_EXPORT_COMPILE_COMMANDS
    OR NOT EXISTS "${CMAKE_SOURCE_DIR}/.clangd"
  )
    return()
  endif()
  _cuda_debug_link_toolkit_for_clangd(${context} "${CMAKE_BINARY_DIR}")
  if(CMAKE_GENERATOR MATCHES "Makefiles")
    _cuda_debug_link_toolkit_for_clangd(${context} "${CMAKE_CURRENT_BINARY_DIR}")
  endif()
  # CMake 3.25 writes -isystem=<path>, and clang takes the = for a part of the path.
  if(CMAKE_INCLUDE_SYSTEM_FLAG_CUDA STREQUAL "-isystem=")
    _cuda_debug_assign(CMAKE_INCLUDE_SYSTEM_FLAG_CUDA "-isystem ")
  endif()
  # clangd does not open an --options-file. Windows needs one, as its command lines are short.
  if(NOT CMAKE_HOST_WIN32)
    _cuda_debug_assign(CMAKE_CUDA_USE_RESPONSE_FILE_FOR_INCLUDES 0)
  endif()
endfunction()

# templates/clangd.yaml.in names these folders, from <directory>, in which the compiles run.
function(_cuda_debug_link_toolkit_for_clangd context directory)
  _cuda_debug_unpack(${context} cuda_include cuda_root)
  set(folder "${directory}/CMakeFiles/cuda-debug-clangd")
  # conda has bin/ and include/ together only under targets/.
  set(root "${cuda_root}")
  if(NOT EXISTS "${root}/include/cuda.h")
    cmake_path(GET cuda_include PARENT_PATH root)
  endif()
  # Clang's CUDA prelude includes these, and after a missing header it instantiates no template.
  foreach(header IN ITEMS texture_fetch_functions.h curand_mtgp32_kernel.h)
    if(NOT EXISTS "${folder}/missing/${header}")
      file(WRITE "${folder}/missing/${header}" "")
    endif()
  endforeach()
  if(CMAKE_HOST_WIN32)
    # A junction needs no privilege.
    cmake_path(NATIVE_PATH root root)
    execute_process(
      COMMAND cmd /c rmdir toolkit
      WORKING_DIRECTORY "${folder}"
      OUTPUT_QUIET
      ERROR_QUIET
    )
    execute_process(
      COMMAND cmd /c mklink /J toolkit "${root}"
      WORKING_DIRECTORY "${folder}"
      OUTPUT_QUIET
      ERROR_QUIET
    )
  else()
    file(CREATE_LINK "${root}" "${folder}/toolkit" SYMBOLIC RESULT ignored)
  endif()
endfunction()
