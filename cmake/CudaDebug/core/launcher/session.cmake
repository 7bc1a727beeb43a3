# Reaches nvcc in custom commands and behind wrappers. Such a command first reads a script. After it,
# the launcher gives the Debug flags to each nvcc that the command starts, and nvcc takes those of
# CudaDebug_MATCH_NUMERICS from its environment.

_cuda_debug_use(base/encoding base/messages base/store toolchain/launchers)
_cuda_debug_use(options/architectures/native core/debug_flags core/levels)

# A record of `prefix`, the text to put before a shell command, or nothing; script_name, which changes
# when the script does; has_debug_flags and has_numerics. Call it with _cuda_debug_once.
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
    set(flags "\"$NVCC_APPEND_FLAGS ${has_numerics}\"")
    string(PREPEND script "export NVCC_APPEND_FLAGS=${flags} CCACHE_DISABLE=1\n")
  endif()
  set(prefix "")
  string(MD5 script_name "${script}")
  string(SUBSTRING "${script_name}" 0 8 script_name)
  if(NOT script STREQUAL "")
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
    _cuda_debug_error(bad-setting "${launcher} failed (${status}): ${errors}" "Fix that, or set CudaDebug_LAUNCHER to OFF.")
  endif()
  set(${out} "${script}" PARENT_SCOPE)
endfunction()

# _cuda_debug_warn_of_unmatched_numerics(<which nvcc> [<target>...])
function(_cuda_debug_warn_of_unmatched_numerics which)
  _cuda_debug_warn(
    numerics-not-matched
    "CudaDebug_MATCH_NUMERICS cannot reach ${which} here."
    "Add -fmad=false to that command, or set NVCC_APPEND_FLAGS=-fmad=false when you build."
    ${ARGN}
  )
endfunction()
