#[[
cuda_debug_device_info(<FULL|LINES|NONE> [TARGETS <target>...] [SOURCES <file>...])

Overrides the device information that Debug gives to targets or files. FULL is -G; LINES is
optimised code with -lineinfo; NONE is optimised code alone. A file's level outranks its target's,
and CudaDebug_FOCUS outranks both.
#]]
function(cuda_debug_device_info level)
  set(usage "cuda_debug_device_info(<FULL|LINES|NONE> [TARGETS <target>...] [SOURCES <file>...])")
  cmake_parse_arguments(arg "" "" "TARGETS;SOURCES" ${ARGN})
  if(NOT level MATCHES "^(FULL|LINES|NONE)$")
    _cuda_debug_stop(bad-argument "\"${level}\" is not FULL, LINES or NONE." "Write ${usage}.")
  endif()
  _cuda_debug_refuse_unknown_arguments("${usage}")
  if(NOT DEFINED arg_TARGETS AND NOT DEFINED arg_SOURCES)
    _cuda_debug_stop(bad-argument "Neither TARGETS nor SOURCES is given." "Write ${usage}.")
  endif()

  set_property(GLOBAL PROPERTY _cuda_debug_device_info_used TRUE)
  foreach(target IN LISTS arg_TARGETS)
    _cuda_debug_require_target(target "${target}" "${usage}")
    set_property(TARGET "${target}" PROPERTY _CUDA_DEBUG_DEVICE_INFO ${level})
  endforeach()
  foreach(source IN LISTS arg_SOURCES)
    set(base "${CMAKE_CURRENT_BINARY_DIR}")
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${source}")
      set(base "${CMAKE_CURRENT_SOURCE_DIR}")
    endif()
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${base}" NORMALIZE)
    set_property(GLOBAL PROPERTY "_cuda_debug_device_info ${source}" ${level})
    set_property(
      GLOBAL
      APPEND
      PROPERTY _cuda_debug_device_info_sources "${CMAKE_CURRENT_SOURCE_DIR}|${source}"
    )
  endforeach()
endfunction()
