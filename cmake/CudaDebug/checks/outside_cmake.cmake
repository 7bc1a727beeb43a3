# Options that nvcc reads where the module cannot change them: files and the environment.

# A rule for nvcc's --options-file. A file that the build writes later is not there to be read.
function(_cuda_debug_check_options_files names)
  _cuda_debug_decode(names "${names}")
  string(REPLACE "," ";" names "${names}")
  foreach(name IN LISTS names)
    cmake_path(ABSOLUTE_PATH name BASE_DIRECTORY "${CMAKE_BINARY_DIR}")
    if(EXISTS "${name}" AND NOT IS_DIRECTORY "${name}" AND NOT name IN_LIST open_options_files)
      list(APPEND open_options_files "${name}")
      file(STRINGS "${name}" lines)
      list(JOIN lines " " flags)
      _cuda_debug_check_outside_flags("${flags}" "The options file ${name}")
    endif()
  endforeach()
  return(PROPAGATE facts)
endfunction()

function(_cuda_debug_check_environment_flags)
  set(facts "")
  _cuda_debug_first(config "${debug_configs}")
  if(config AND cuda_id STREQUAL "NVIDIA")
    foreach(variable IN ITEMS NVCC_PREPEND_FLAGS NVCC_APPEND_FLAGS)
      _cuda_debug_check_outside_flags("$ENV{${variable}}" ${variable})
    endforeach()
  endif()
  _cuda_debug_report_facts("${facts}")
endfunction()

function(_cuda_debug_check_outside_flags flags place)
  _cuda_debug_options_that_debug_drops(conflicts "${flags}")
  if(NOT conflicts STREQUAL "")
    _cuda_debug_encode(place "${place}")
    _cuda_debug_add_problem(
      warn
      conflict-outside-cmake
      "${place} has ${conflicts}, which conflicts with ${config}'s flags, and the module cannot take it out there."
      "Move it to CMAKE_CUDA_FLAGS or target_compile_options(), where ${config} drops it."
    )
  endif()
  return(PROPAGATE facts)
endfunction()

function(_cuda_debug_options_that_debug_drops out flags)
  set(facts "")
  set(only_cuda_reads TRUE)
  _cuda_debug_native_shell(shell)
  _cuda_debug_encode(text "${flags}")
  _cuda_debug_mend_shell("${text}" ${shell} "${config}")
  list(FILTER facts INCLUDE REGEX " drops .*, which ")
  list(TRANSFORM facts REPLACE "^.* drops (.*), which .*$" "\\1")
  list(JOIN facts " " text)
  set(${out} "${text}" PARENT_SCOPE)
endfunction()
