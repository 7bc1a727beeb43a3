# nvcc commands that CMake's CUDA language never sees. Each is reached by the launcher, or named.

_cuda_debug_use(base/files base/messages base/properties base/store base/text apply/find_cuda)
_cuda_debug_use(apply/launcher/session apply/listfiles)

function(_cuda_debug_check_group_nvcc_elsewhere group targets)
  _cuda_debug_unpack(${group} context languages facts)
  _cuda_debug_unpack(${context} debug_configs CudaDebug_MATCH_NUMERICS)
  if(NOT debug_configs AND NOT CudaDebug_MATCH_NUMERICS)
    return()
  endif()
  foreach(target IN LISTS targets)
    _cuda_debug_get_property(sources TARGET "${target}" PROPERTY SOURCES)
    list(FILTER sources INCLUDE REGEX "_generated_[^/]*[.]o(bj)?$")
    if(sources AND debug_configs)
      _cuda_debug_name_find_cuda_target("${target}" "${sources}")
    endif()
    if("CXX" IN_LIST languages)
      _cuda_debug_get_property(directory TARGET "${target}" PROPERTY BINARY_DIR)
      _cuda_debug_get_property(rule TARGET "${target}" PROPERTY RULE_LAUNCH_COMPILE)
      _cuda_debug_get_property(launcher TARGET "${target}" PROPERTY CXX_COMPILER_LAUNCHER)
      _cuda_debug_once(wrapper _cuda_debug_find_nvcc_wrapper "${directory}" "${rule};${launcher}")
      _cuda_debug_cxx_has_device_debug(has_own_g "${directory}" "${facts}")
      if(NOT wrapper OR (has_own_g AND NOT CudaDebug_MATCH_NUMERICS))
        continue()
      endif()
      _cuda_debug_reach_wrapper(${context} "${target}")
      if(CudaDebug_MATCH_NUMERICS AND NOT has_numerics)
        _cuda_debug_warn_of_unmatched_numerics("nvcc behind ${wrapper}" "${target}")
      endif()
      if(debug_configs AND NOT has_own_g AND NOT has_debug_flags)
        _cuda_debug_warn(
          nvcc-behind-launcher
          "C++ files are compiled through ${wrapper}, which runs nvcc, so the module cannot give their kernels -G."
          "Set CudaDebug_LAUNCHER to ON, add -G to CMAKE_CXX_FLAGS_DEBUG, or compile the kernels as CMake's CUDA language."
          "${target}"
        )
      endif()
    endif()
  endforeach()
endfunction()

function(_cuda_debug_name_find_cuda_target target objects)
  _cuda_debug_get_property(directory TARGET "${target}" PROPERTY BINARY_DIR)
  get_directory_property(flags DIRECTORY "${directory}" DEFINITION CUDA_NVCC_FLAGS)
  get_directory_property(debug_flags DIRECTORY "${directory}" DEFINITION CUDA_NVCC_FLAGS_DEBUG)
  _cuda_debug_find_cuda_is_mended(mended "${objects}")
  if(NOT mended AND NOT ";${flags};${debug_flags};" MATCHES "[; ](-G|--device-debug)[; ]")
    _cuda_debug_warn(
      find-cuda
      "FindCUDA's cuda_add_library, cuda_add_executable or cuda_compile runs nvcc itself, so the module cannot give it -G or mend its flags."
      "Use enable_language(CUDA) with add_library or add_executable, or add -G to CUDA_NVCC_FLAGS_DEBUG."
      "${target}"
    )
  endif()
endfunction()

function(_cuda_debug_cxx_has_device_debug out directory facts)
  get_directory_property(shared DIRECTORY "${directory}" DEFINITION CMAKE_CXX_FLAGS)
  get_directory_property(own DIRECTORY "${directory}" DEFINITION CMAKE_CXX_FLAGS_DEBUG)
  set(${out} FALSE PARENT_SCOPE)
  if(facts MATCHES " has device-debug" OR " ${shared} ${own} " MATCHES " (-G|--device-debug) ")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# _cuda_debug_warn_of_unmatched_numerics(<which nvcc> [<target>])
function(_cuda_debug_warn_of_unmatched_numerics which)
  _cuda_debug_warn(
    numerics-not-matched
    "CudaDebug_MATCH_NUMERICS cannot reach ${which} here."
    "Add -fmad=false to that command, or set NVCC_APPEND_FLAGS=-fmad=false when you build."
    ${ARGN}
  )
endfunction()

# The program in a C++ compile's command that is nvcc or a script that runs it; or nothing.
function(_cuda_debug_find_nvcc_wrapper out directory launchers)
  set(${out} "" PARENT_SCOPE)
  set(command "${launchers}")
  foreach(name IN ITEMS COMPILER COMPILER_ARG1 COMPILE_OBJECT)
    get_directory_property(value DIRECTORY "${directory}" DEFINITION CMAKE_CXX_${name})
    list(APPEND command "${value}")
  endforeach()
  separate_arguments(words NATIVE_COMMAND "${launchers}")
  string(REPLACE " " ";" pieces "${command}")
  list(FILTER pieces EXCLUDE REGEX "^([-<]|$)")
  foreach(word IN LISTS command words pieces)
    _cuda_debug_locate_program(program "${word}")
    set(lines "")
    if(program)
      file(SIZE "${program}" size)
      if(size LESS 200000)
        file(STRINGS "${program}" lines REGEX "^[^#]*(nvcc|NVCC)" LIMIT_COUNT 1)
      endif()
    endif()
    if(lines OR word MATCHES "(^|/)(nvcc|nvcc_wrapper|kokkos_launch_compiler)([.]exe)?$")
      set(${out} "${word}" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

function(_cuda_debug_check_project_nvcc_elsewhere context directories)
  _cuda_debug_unpack(${context} debug_configs CudaDebug_LAUNCHER CudaDebug_MATCH_NUMERICS)
  if(NOT debug_configs AND NOT CudaDebug_MATCH_NUMERICS)
    set(directories "")
  endif()
  set(
    nvcc
    "\"?([^ \t\r\n]*/)?nvcc[\" \t\r\n.]|\"?[$]{[A-Za-z_]*(CUDA_COMPILER|NVCC_EXECUTABLE|NVCC|nvcc)}"
  )
  set(callers "")
  set(without_g "")
  foreach(directory IN LISTS directories)
    _cuda_debug_unmask(path "${directory}")
    _cuda_debug_list_listfiles(files "${path}")
    foreach(file IN LISTS files)
      _cuda_debug_find_calls(calls "${file}" "add_custom_[a-z]+|ADD_CUSTOM_[A-Z]+")
      list(FILTER calls INCLUDE REGEX "(COMMAND|&&)[ \t\r\n]+(${nvcc})")
      list(FILTER calls INCLUDE REGEX "[.]cu|[ \t]-+(c|dc|ptx|cubin|fatbin)[ \t\r\n]")
      if(calls AND CudaDebug_MATCH_NUMERICS)
        list(APPEND callers "${directory}")
      endif()
      list(FILTER calls EXCLUDE REGEX "[ \t:](-G|--device-debug)([^A-Za-z]|$)")
      if(calls AND debug_configs)
        list(APPEND callers "${directory}")
        list(APPEND without_g "${directory}" "${file}")
      endif()
    endforeach()
  endforeach()
  list(REMOVE_DUPLICATES callers)

  # Asked for by name, the launcher also watches the commands that may hide nvcc in a script.
  string(TOUPPER "${CudaDebug_LAUNCHER}" setting)
  if(setting STREQUAL "AUTO" AND NOT CudaDebug_MATCH_NUMERICS)
    set(directories "${callers}")
  endif()
  _cuda_debug_reach_custom_commands(${context} "${directories}")
  foreach(directory IN LISTS callers)
    if(CudaDebug_MATCH_NUMERICS AND NOT (has_numerics AND directory IN_LIST reached))
      _cuda_debug_get_property(folder DIRECTORY "${directory}" PROPERTY SOURCE_DIR)
      _cuda_debug_warn_of_unmatched_numerics("the custom command in ${folder} that runs nvcc")
    endif()
  endforeach()
  while(NOT without_g STREQUAL "")
    list(POP_FRONT without_g directory file)
    _cuda_debug_unmask(file "${file}")
    if(NOT (has_debug_flags AND directory IN_LIST reached))
      _cuda_debug_warn(
        custom-nvcc-command
        "${file} runs nvcc in a custom command, so the module cannot give it -G or mend its flags."
        "Set CudaDebug_LAUNCHER to ON, compile the file as a target's source (CUDA_PTX_COMPILATION makes PTX), or add $<$<CONFIG:Debug>:-G> to the command, or put the directory in CudaDebug_EXCLUDE."
      )
    endif()
  endwhile()
endfunction()
