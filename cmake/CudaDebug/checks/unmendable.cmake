# nvcc commands that a project writes itself, which CMake's CUDA language never sees.

function(_cuda_debug_name_find_cuda_target target)
  get_directory_property(flags DIRECTORY "${directory}" DEFINITION CUDA_NVCC_FLAGS)
  get_directory_property(debug_flags DIRECTORY "${directory}" DEFINITION CUDA_NVCC_FLAGS_DEBUG)
  if(debug_configs AND NOT ";${flags};${debug_flags};" MATCHES "[; ](-G|--device-debug)[; ]")
    _cuda_debug_warn(
      find-cuda
      "FindCUDA's cuda_add_library, cuda_add_executable or cuda_compile runs nvcc itself, so the module cannot give it -G or mend its flags."
      "Use enable_language(CUDA) with add_library or add_executable, or add -G to CUDA_NVCC_FLAGS_DEBUG."
      "${target}"
    )
  endif()
endfunction()

# CMake has no way to read a custom command back, so this reads the file that wrote it.
function(_cuda_debug_name_custom_nvcc_commands directory)
  if(NOT debug_configs)
    return()
  endif()
  file(READ "${directory}/CMakeLists.txt" text)
  string(REGEX REPLACE "#[^\n]*|;" "" text "${text}")
  set(
    nvcc
    "\"?([^ \t\r\n]*/)?nvcc[\" \t\r\n.]|\"?[$]{[A-Za-z_]*(CUDA_COMPILER|NVCC_EXECUTABLE|NVCC)}"
  )
  string(
    REGEX MATCHALL
    "(add_custom|ADD_CUSTOM)_[^)]*COMMAND[ \t\r\n]+(${nvcc})[^)]*"
    calls
    "${text}"
  )
  list(FILTER calls INCLUDE REGEX "[.]cu|[ \t]-+(c|dc|ptx|cubin|fatbin)[ \t\r\n]")
  list(FILTER calls EXCLUDE REGEX "[ \t:](-G|--device-debug)([^A-Za-z]|$)")
  if(calls)
    _cuda_debug_warn(
      custom-nvcc-command
      "${directory}/CMakeLists.txt runs nvcc in a custom command, so the module cannot give it -G or mend its flags."
      "Compile the file as a target's source (CUDA_PTX_COMPILATION makes PTX), or add $<$<CONFIG:Debug>:-G> to the command, or put the directory in CudaDebug_EXCLUDE."
    )
  endif()
endfunction()
