# One runtime for each link set. These functions read `members` and `config`.

# CMAKE_MSVC_RUNTIME_LIBRARY decides if it is set. Otherwise the targets' requests decide between the
# static runtime and the DLL, and the configuration whether it is the debug one. Sets <out> to nothing
# if a runtime cannot be read.
function(_cuda_debug_choose_runtime out)
  set(${out} "" PARENT_SCOPE)
  set(by_variable "")
  set(by_request "")
  set(unchangeable "")
  foreach(member IN LISTS members)
    _cuda_debug_read_runtime_requests("${member}")
    if("?" IN_LIST requests)
      return()
    endif()
    foreach(kind IN ITEMS variable requests fixed)
      list(TRANSFORM ${kind} APPEND " ${member}")
    endforeach()
    list(APPEND by_variable ${variable})
    list(APPEND by_request ${requests} ${fixed})
    list(APPEND unchangeable ${fixed})
  endforeach()

  set(deciding "${by_variable}")
  if(NOT deciding)
    set(deciding "${by_request}")
  endif()
  set(runtime MD)
  if(deciding MATCHES "(^|;)MT" AND deciding MATCHES "(^|;)MD")
    _cuda_debug_stop_runtime_mix("${deciding}" "")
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
    _cuda_debug_managed_members(managed)
    list(TRANSFORM managed PREPEND "${runtime} ")
    _cuda_debug_stop_runtime_mix(
      "${managed};${unchangeable}"
      " The module cannot change a target in CudaDebug_EXCLUDE, or outside the directory that includes it."
    )
  endif()
  set(${out} ${runtime} PARENT_SCOPE)
endfunction()

# <uses> holds "<runtime> <target>".
function(_cuda_debug_stop_runtime_mix uses remark)
  _cuda_debug_describe_uses(text "${uses}" /)
  _cuda_debug_stop(
    msvc-runtime
    "Targets that are linked together disagree on the MSVC runtime in ${config}, and the linker would stop with LNK2038: ${text}.${remark}"
    "Remove their runtime flags and MSVC_RUNTIME_LIBRARY properties, and choose once, before project(): set(CMAKE_MSVC_RUNTIME_LIBRARY \"MultiThreaded$<$<CONFIG:Debug>:Debug>DLL\"), without DLL for the static runtime."
  )
endfunction()

# Gives `runtime` to the managed members, and names those that would have had another.
function(_cuda_debug_apply_runtime)
  _cuda_debug_managed_members(managed)
  _cuda_debug_default_runtime(default "${config}")
  foreach(target IN LISTS managed)
    get_property(directory TARGET "${target}" PROPERTY SOURCE_DIR)
    _cuda_debug_runtimes_of_flag_strings(before "${directory}" "${config}")
    _cuda_debug_runtimes_of_options(in_options "${target}")
    _cuda_debug_runtime_of_property(in_property "${target}" "${config}")
    list(APPEND before ${in_options} ${in_property})
    if(NOT before)
      set(before ${default})
    endif()
    list(REMOVE_ITEM before ${runtime})
    list(REMOVE_DUPLICATES before)
    if(before)
      list(JOIN before " and /" before)
      _cuda_debug_note("${config} uses the runtime /${runtime} in place of /${before}" "${target}")
    endif()
    set_property(TARGET "${target}" APPEND PROPERTY _CUDA_DEBUG_RUNTIMES "${config}" ${runtime})
  endforeach()
endfunction()
