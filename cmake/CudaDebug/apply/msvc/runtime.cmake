# Chooses one runtime for the members of a link set, in one configuration.

_cuda_debug_use(base/messages base/properties)
_cuda_debug_use(base/store apply/msvc/link_sets apply/msvc/runtime_flags)
_cuda_debug_use(apply/msvc/runtime_property)

# CMAKE_MSVC_RUNTIME_LIBRARY decides if it is set. Otherwise the targets' requests decide between the
# static runtime and the DLL, and the configuration whether it is the debug one. Gives nothing if a
# runtime cannot be read.
function(
  _cuda_debug_choose_runtime
  out
  context
  managed
  others
  config
)
  set(${out} "" PARENT_SCOPE)
  _cuda_debug_unpack(${context} debug_configs)
  set(by_variable "")
  set(by_request "")
  set(unchangeable "")
  foreach(target IN LISTS managed)
    _cuda_debug_read_runtime_requests(${context} "${target}" "${config}")
    if("?" IN_LIST requests)
      return()
    endif()
    list(TRANSFORM from_variable APPEND " ${target}")
    list(TRANSFORM requests APPEND " ${target}")
    list(APPEND by_variable ${from_variable})
    list(APPEND by_request ${requests})
  endforeach()
  foreach(target IN LISTS others)
    _cuda_debug_read_fixed_runtime(fixed ${context} "${target}" "${config}")
    list(TRANSFORM fixed APPEND " ${target}")
    list(APPEND unchangeable ${fixed})
  endforeach()

  set(deciding "${by_variable}")
  if(NOT deciding)
    set(deciding "${by_request}")
    list(APPEND deciding ${unchangeable})
  endif()
  set(runtime MD)
  if(deciding MATCHES "(^|;)MT" AND deciding MATCHES "(^|;)MD")
    _cuda_debug_stop_runtime_mix("${config}" "${deciding}" "")
  elseif(deciding MATCHES "^MT")
    set(runtime MT)
  endif()
  if(by_variable MATCHES "(^|;)M.d " AND NOT by_variable MATCHES "(^|;)M. ")
    string(APPEND runtime d)
  elseif(config IN_LIST debug_configs AND (NOT by_variable OR by_variable MATCHES "(^|;)M.d "))
    string(APPEND runtime d)
  endif()

  list(FILTER unchangeable EXCLUDE REGEX "^${runtime} ")
  if(unchangeable)
    list(TRANSFORM managed PREPEND "${runtime} ")
    set(
      remark
      " The module cannot change a target in CudaDebug_EXCLUDE, or outside the directory that includes it."
    )
    _cuda_debug_stop_runtime_mix("${config}" "${managed};${unchangeable}" "${remark}")
  endif()
  set(${out} "${runtime}" PARENT_SCOPE)
endfunction()

# <uses> holds "<runtime> <target>".
function(_cuda_debug_stop_runtime_mix config uses remark)
  _cuda_debug_describe_uses(text "${uses}" /)
  _cuda_debug_stop(
    msvc-runtime
    "Targets that are linked together disagree on the MSVC runtime in ${config}, and the linker would stop with LNK2038: ${text}.${remark}"
    "Remove their runtime flags and MSVC_RUNTIME_LIBRARY properties, and choose once, before project(): set(CMAKE_MSVC_RUNTIME_LIBRARY \"MultiThreaded$<$<CONFIG:Debug>:Debug>DLL\"), without DLL for the static runtime."
  )
endfunction()

# For a managed target, sets from_variable (the runtime that it has from CMAKE_MSVC_RUNTIME_LIBRARY),
# `requests` (those written for it by hand) and old_runtimes (all that it would have had).
function(_cuda_debug_read_runtime_requests context target config)
  _cuda_debug_get_property(directory TARGET "${target}" PROPERTY BINARY_DIR)
  _cuda_debug_runtimes_of_flag_strings(in_strings ${context} "${directory}" "${config}")
  _cuda_debug_runtime_of_property(in_property ${context} "${target}" "${config}")
  _cuda_debug_runtimes_of_options(requests "${target}" "${config}")
  set(old_runtimes "${in_strings}")
  list(APPEND old_runtimes ${requests} ${in_property})
  if(NOT old_runtimes)
    _cuda_debug_default_runtime(old_runtimes "${config}")
  endif()

  # Under CMP0091 OLD, /MD in the strings is CMake's own default.
  list(FILTER in_strings INCLUDE REGEX "^MT")
  list(APPEND requests ${in_strings})
  _cuda_debug_get_property(written TARGET "${target}" PROPERTY MSVC_RUNTIME_LIBRARY)
  get_directory_property(chosen DIRECTORY "${directory}" DEFINITION CMAKE_MSVC_RUNTIME_LIBRARY)
  string(REGEX MATCH "^.." linkage "${in_property}.")
  set(from_variable "")
  if(in_property STREQUAL "?" OR NOT "${written}" STREQUAL "${chosen}")
    list(APPEND requests ${in_property})
  elseif(NOT requests OR requests MATCHES "${linkage}")
    set(from_variable "${in_property}")
  endif()
  return(PROPAGATE from_variable requests old_runtimes)
endfunction()

# The runtime of a target that is not ours to change. Empty for plain C, whose objects the linker does
# not compare, and where options hide the answer.
function(_cuda_debug_read_fixed_runtime out context target config)
  _cuda_debug_get_property(directory TARGET "${target}" PROPERTY BINARY_DIR)
  _cuda_debug_runtimes_of_flag_strings(in_strings ${context} "${directory}" "${config}")
  _cuda_debug_runtime_of_property(in_property ${context} "${target}" "${config}")
  _cuda_debug_get_property(sources TARGET "${target}" PROPERTY SOURCES)
  _cuda_debug_get_property(options TARGET "${target}" PROPERTY COMPILE_OPTIONS)
  get_directory_property(
    heeded
    DIRECTORY "${directory}"
    DEFINITION CMAKE_MSVC_RUNTIME_LIBRARY_DEFAULT
  )
  if(NOT sources MATCHES "[.](cc|cpp|cxx|cu)(;|>|$)" OR "${options}" MATCHES "[-/]M[DT]")
    set(runtime "")
  elseif(heeded AND in_property)
    string(REPLACE "?" "" runtime "${in_property}")
  elseif(in_strings)
    list(GET in_strings -1 runtime)
  else()
    _cuda_debug_default_runtime(runtime "${config}")
  endif()
  set(${out} "${runtime}" PARENT_SCOPE)
endfunction()

# Names the targets that would have had another runtime.
function(_cuda_debug_note_runtime context targets config runtime)
  foreach(target IN LISTS targets)
    _cuda_debug_read_runtime_requests(${context} "${target}" "${config}")
    list(REMOVE_ITEM old_runtimes ${runtime})
    list(REMOVE_DUPLICATES old_runtimes)
    if(old_runtimes)
      list(JOIN old_runtimes " and /" before)
      _cuda_debug_note("${config} uses the runtime /${runtime} in place of /${before}" "${target}")
    endif()
  endforeach()
endfunction()
