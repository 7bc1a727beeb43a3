# Options that nvcc reads where the module cannot change them: files, the environment and
# add_definitions().

_cuda_debug_use(base/messages base/properties base/store base/text policy/facts)
_cuda_debug_use(policy/mend_option policy/mend_shell apply/listfiles)

function(_cuda_debug_check_group_flags_outside_cmake group targets)
  _cuda_debug_unpack(${group} context languages facts)
  _cuda_debug_unpack(${context} debug_configs)
  foreach(config IN LISTS debug_configs)
    _cuda_debug_select_facts(names "${facts}" CUDA "${config}" options-file)
    if("CUDA" IN_LIST languages)
      _cuda_debug_check_options_files(${context} "${config}" "${names}" "${targets}")
    endif()
  endforeach()
endfunction()

function(_cuda_debug_check_project_flags_outside_cmake context directories)
  _cuda_debug_unpack(${context} debug_configs cuda_flag_variables)
  foreach(config IN LISTS debug_configs)
    foreach(variable IN LISTS cuda_flag_variables)
      _cuda_debug_check_outside_flags(names ${context} "${config}" "$ENV{${variable}}" ${variable} "")
      _cuda_debug_check_options_files(${context} "${config}" "${names}" "")
    endforeach()
    _cuda_debug_check_outside_flags(names ${context} "${config}" "${CMAKE_CUDA_COMPILER_ARG1}" "The CUDA compiler's command" "")
    _cuda_debug_check_added_definitions(${context} "${config}" "${directories}")
  endforeach()
endfunction()

# CMake keeps what add_definitions() got to itself. Of a call that may not run, as under an if(), only
# the options that are fatal beside -G are named.
function(_cuda_debug_check_added_definitions context config directories)
  foreach(directory IN LISTS directories)
    _cuda_debug_unmask(directory "${directory}")
    _cuda_debug_get_property(folder DIRECTORY "${directory}" PROPERTY SOURCE_DIR)
    _cuda_debug_find_calls(calls "${folder}/CMakeLists.txt" "add_definitions|ADD_DEFINITIONS")
    string(REGEX MATCHALL "(-Xptxas|--ptxas-options)[= ]+[^ \"\n;]+|-dlto" flags "${calls}")
    _cuda_debug_find_certain_calls(calls "${folder}/CMakeLists.txt" "add_definitions|ADD_DEFINITIONS")
    get_directory_property(has_cuda DIRECTORY "${directory}" DEFINITION CMAKE_CUDA_COMPILER_LOADED)
    if(has_cuda)
      string(REGEX MATCHALL "[( \"]-O[1-3s]" levels "${calls}")
      list(TRANSFORM levels REPLACE "^[( \"]" "")
      list(APPEND flags ${levels})
    endif()
    list(JOIN flags " " flags)
    set(place "add_definitions() in ${folder}/CMakeLists.txt")
    _cuda_debug_check_outside_flags(names ${context} "${config}" "${flags}" "${place}" "")
  endforeach()
endfunction()

# A file that the build writes later is not there to be read.
function(_cuda_debug_check_options_files context config pending targets)
  set(seen "")
  while(NOT pending STREQUAL "")
    list(POP_FRONT pending file)
    _cuda_debug_decode(file "${file}")
    cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY "${CMAKE_BINARY_DIR}")
    if(EXISTS "${file}" AND NOT IS_DIRECTORY "${file}" AND NOT file IN_LIST seen)
      list(APPEND seen "${file}")
      file(STRINGS "${file}" lines)
      list(JOIN lines " " flags)
      _cuda_debug_check_outside_flags(names ${context} "${config}" "${flags}" "The options file ${file}" "${targets}")
      list(APPEND pending ${names})
    endif()
  endwhile()
endfunction()

# Gives the options files that <flags> name.
function(
  _cuda_debug_check_outside_flags
  out
  context
  config
  flags
  place
  targets
)
  _cuda_debug_command(command ${context} conflicts "${config}")
  _cuda_debug_encode(text "${flags}")
  _cuda_debug_mend_shell(${command} "${text}" NATIVE)
  _cuda_debug_select_facts(conflicts "${facts}" CUDA "" drops)
  if(conflicts)
    list(JOIN conflicts " " conflicts)
    _cuda_debug_decode(conflicts "${conflicts}")
    _cuda_debug_warn(
      conflict-outside-cmake
      "${place} has ${conflicts}, which conflicts with ${config}'s flags, and the module cannot take it out there."
      "Move it to CMAKE_CUDA_FLAGS or target_compile_options(), where ${config} drops it."
      ${targets}
    )
  endif()
  _cuda_debug_select_facts(names "${facts}" CUDA "" options-file)
  set(${out} "${names}" PARENT_SCOPE)
endfunction()
