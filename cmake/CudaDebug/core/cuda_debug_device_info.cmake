#[[
cuda_debug_device_info(<FULL|LINES|NONE> [TARGETS <target>...] [SOURCES <file>...])

Overrides the device information that Debug gives to targets or files. FULL is -G; LINES is
optimised code with -lineinfo; NONE is optimised code alone. A file's level outranks its target's,
and CudaDebug_FOCUS outranks both.
#]]

_cuda_debug_use(base/messages project/scope core/levels)

function(cuda_debug_device_info level)
  set(usage "cuda_debug_device_info(<FULL|LINES|NONE> [TARGETS <target>...] [SOURCES <file>...])")
  cmake_parse_arguments(_cuda_debug.arg "" "" "TARGETS;SOURCES" ${ARGN})
  if(NOT level MATCHES "^(FULL|LINES|NONE)$")
    _cuda_debug_error(bad-argument "\"${level}\" is not FULL, LINES or NONE." "Write ${usage}.")
  endif()
  _cuda_debug_refuse_arguments("${usage}" "${_cuda_debug.arg_UNPARSED_ARGUMENTS}" "${_cuda_debug.arg_KEYWORDS_MISSING_VALUES}")
  if(NOT DEFINED _cuda_debug.arg_TARGETS AND NOT DEFINED _cuda_debug.arg_SOURCES)
    _cuda_debug_error(bad-argument "Neither TARGETS nor SOURCES is given." "Write ${usage}.")
  endif()

  foreach(target IN LISTS _cuda_debug.arg_TARGETS)
    _cuda_debug_require_target(target "${target}" "${usage}")
    _cuda_debug_override_level("${target}" ${level})
  endforeach()
  foreach(source IN LISTS _cuda_debug.arg_SOURCES)
    set(base "${CMAKE_CURRENT_BINARY_DIR}")
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${source}")
      set(base "${CMAKE_CURRENT_SOURCE_DIR}")
    endif()
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${base}" NORMALIZE)
    _cuda_debug_override_level("${source}" ${level})
  endforeach()
endfunction()
