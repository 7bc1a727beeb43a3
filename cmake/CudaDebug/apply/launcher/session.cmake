# Reaches nvcc in custom commands and behind wrappers. Such a command first reads a script. After it,
# the launcher gives the Debug flags to each nvcc that the command starts, and nvcc takes those of
# CudaDebug_MATCH_NUMERICS from its environment.

_cuda_debug_use(base/messages base/properties base/store base/text)
_cuda_debug_use(toolchain/launcher policy/architectures/this_machine apply/coverage apply/levels)
_cuda_debug_use(apply/launcher/rule_hashes apply/numerics)

# Sets `prefix`, the text to put before a shell command, or nothing; script_name, which changes when
# the script does; has_debug_flags and has_numerics.
function(_cuda_debug_describe_session context)
  _cuda_debug_once(session _cuda_debug_open_session ${context} "")
  _cuda_debug_unpack(${session} prefix script_name has_debug_flags has_numerics)
  return(PROPAGATE prefix script_name has_debug_flags has_numerics)
endfunction()

function(_cuda_debug_open_session out context)
  set(folder "${CMAKE_BINARY_DIR}/CMakeFiles/CudaDebugSession")
  set(has_debug_flags "")
  set(has_numerics "")
  # CMake escapes nothing in a launch rule.
  if(CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_BINARY_DIR MATCHES "['$<#;]")
    _cuda_debug_start_launcher(has_debug_flags ${context} "${folder}")
    set(cuda_id NVIDIA)
    _cuda_debug_pack(for_nvcc ${context} cuda_id)
    _cuda_debug_numerics_flags(has_numerics ${for_nvcc})
  endif()
  set(script "${has_debug_flags}")
  if(has_numerics)
    # ccache does not see that variable.
    string(
      PREPEND script
      "export NVCC_APPEND_FLAGS=\"$NVCC_APPEND_FLAGS ${has_numerics}\" CCACHE_DISABLE=1\n"
    )
  endif()
  set(prefix "")
  set(script_name "")
  if(NOT script STREQUAL "")
    string(MD5 script_name "${script}")
    string(SUBSTRING "${script_name}" 0 8 script_name)
    file(WRITE "${folder}/${script_name}.sh" "${script}")
    set(prefix ". '${folder}/${script_name}.sh' &&")
  endif()
  _cuda_debug_pack(session "" prefix script_name has_debug_flags has_numerics)
  set(${out} "${session}" PARENT_SCOPE)
endfunction()

# Gives the lines by which a shell joins the launcher's session, or nothing if there can be none.
function(_cuda_debug_start_launcher out context folder)
  set(${out} "" PARENT_SCOPE)
  _cuda_debug_unpack(${context} CudaDebug_LAUNCHER CudaDebug_ARCHITECTURES configs debug_configs)
  _cuda_debug_once(launcher _cuda_debug_find_launcher "${CudaDebug_LAUNCHER}" "")
  # A launch rule is one text for all configurations.
  if(NOT launcher OR NOT configs STREQUAL debug_configs)
    return()
  endif()
  _cuda_debug_describe_levels()
  _cuda_debug_unmask(focus "${focus}")
  _cuda_debug_native_only_architectures(architectures ${context})
  if(NOT architectures AND CudaDebug_ARCHITECTURES)
    set(architectures "${CudaDebug_ARCHITECTURES}")
  endif()
  execute_process(
    COMMAND "${launcher}" --session "${folder}" "${CMAKE_SOURCE_DIR}" "${architectures}" ${focus}
    OUTPUT_VARIABLE script
    ERROR_VARIABLE errors
    RESULT_VARIABLE status
  )
  if(NOT status EQUAL 0)
    _cuda_debug_stop(bad-setting "${launcher} failed (${status}): ${errors}" "Mend that, or set CudaDebug_LAUNCHER to OFF.")
  endif()
  set(${out} "${script}" PARENT_SCOPE)
endfunction()

# Sets has_debug_flags and has_numerics: what the compiles of <target> now get.
function(_cuda_debug_reach_wrapper context target)
  _cuda_debug_describe_session(${context})
  if(prefix)
    _cuda_debug_get_property(rule TARGET "${target}" PROPERTY RULE_LAUNCH_COMPILE)
    set_property(TARGET "${target}" PROPERTY RULE_LAUNCH_COMPILE "${prefix} ${rule}")
    # Makefiles notice a change of flags, and none of a launch rule.
    set_property(
      TARGET "${target}"
      APPEND
      PROPERTY COMPILE_DEFINITIONS CUDA_DEBUG_SESSION_${script_name}
    )
  endif()
  if(has_debug_flags)
    # So that an entry of the focus that names them is known to match.
    _cuda_debug_get_property(sources TARGET "${target}" PROPERTY SOURCES)
    _cuda_debug_get_property(folder TARGET "${target}" PROPERTY SOURCE_DIR)
    _cuda_debug_mask(sources "${sources}")
    _cuda_debug_mask(folder "${folder}")
    list(TRANSFORM sources PREPEND "${folder}/" REGEX "^[^/]")
    _cuda_debug_choose_levels("${target}" "${sources}")
    _cuda_debug_summarize(reach "Debug's flags for nvcc behind a wrapper, by cuda-debug-nvcc" "${target}")
  endif()
  return(PROPAGATE has_debug_flags has_numerics)
endfunction()

# Sets `reached`, those of <directories> whose custom commands now read the script; has_debug_flags and
# has_numerics.
function(_cuda_debug_reach_custom_commands context directories)
  set(reached "")
  set(prefix "")
  set(script_name "")
  set(has_debug_flags "")
  set(has_numerics "")
  if(NOT directories STREQUAL "")
    _cuda_debug_describe_session(${context})
  endif()
  if(prefix)
    # A directory inherits its parent's rule, so each gets its own before any changes.
    _cuda_debug_list_directories(all_directories)
    foreach(directory IN LISTS all_directories)
      _cuda_debug_get_property(rule DIRECTORY "${directory}" PROPERTY RULE_LAUNCH_CUSTOM)
      _cuda_debug_set_property(RULE_LAUNCH_CUSTOM "${rule}" DIRECTORY "${directory}")
    endforeach()
    foreach(directory IN LISTS directories)
      _cuda_debug_unmask(path "${directory}")
      _cuda_debug_has_foreign_targets(foreign "${path}")
      if(NOT foreign)
        _cuda_debug_get_property(rule DIRECTORY "${directory}" PROPERTY RULE_LAUNCH_CUSTOM)
        _cuda_debug_set_property(RULE_LAUNCH_CUSTOM "${prefix} ${rule}" DIRECTORY "${directory}")
        list(APPEND reached "${directory}")
      endif()
    endforeach()
  endif()
  if(reached AND has_debug_flags)
    _cuda_debug_summarize(reach "Debug's flags for nvcc in custom commands, by cuda-debug-nvcc")
  endif()
  _cuda_debug_tell_makefiles_of_launch_rules("${script_name}" "${reached}")
  return(PROPAGATE reached has_debug_flags has_numerics)
endfunction()

# Ninja has one rule for a whole directory, which would reach excluded targets and external projects.
function(_cuda_debug_has_foreign_targets out directory)
  _cuda_debug_sort_targets("${directory}")
  foreach(target IN LISTS managed_targets)
    _cuda_debug_get_property(is_external TARGET "${target}" PROPERTY _EP_IS_EXTERNAL_PROJECT)
    if(is_external)
      list(APPEND excluded_targets "${target}")
    endif()
  endforeach()
  set(${out} "${excluded_targets}" PARENT_SCOPE)
endfunction()
