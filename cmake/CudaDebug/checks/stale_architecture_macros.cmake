# Macros that the project made from a list of architectures which CudaDebug_ARCHITECTURES replaced.

_cuda_debug_use(base/data base/encoding base/hooks base/messages base/store)
_cuda_debug_use(options/architectures/numbers options/architectures/parse options/facts)
_cuda_debug_use(project/groups core/architectures/origin)
_cuda_debug_hook(_cuda_debug_check_architecture_macros project)

function(_cuda_debug_check_architecture_macros context directories)
  _cuda_debug_unpack(${context} CudaDebug_ARCHITECTURES cuda_id)
  if(CudaDebug_ARCHITECTURES STREQUAL "" OR NOT cuda_id)
    return()
  endif()
  _cuda_debug_groups(groups facts)
  _cuda_debug_replaced_architectures(replaced)
  foreach(group IN LISTS groups)
    _cuda_debug_unpack(${group} facts)
    _cuda_debug_select_facts(in_flags "${facts}" "" "CUDA replaced-architecture")
    list(APPEND replaced ${in_flags})
  endforeach()
  string(REPLACE "." "" replaced "${replaced}")
  string(REGEX MATCHALL "[0-9]+" gone "${replaced}")
  _cuda_debug_parse_architectures(${context} "${CudaDebug_ARCHITECTURES}" "")
  _cuda_debug_architecture_numbers(built ${context} "${architectures}")
  list(REMOVE_ITEM gone "" ${built})
  if(gone STREQUAL "")
    return()
  endif()

  # As 75, 7.5 or 750.
  list(TRANSFORM gone REPLACE "^(.*)(.)$" "\\1[.]?\\20?")
  list(JOIN gone "|" numbers)
  list(JOIN built " " built)
  _cuda_debug_data(about_gpus macros aboutArchitectures)
  foreach(group IN LISTS groups)
    _cuda_debug_unpack(${group} facts)
    _cuda_debug_targets_in(targets ${group})
    _cuda_debug_select_facts(definitions "${facts}" "" "C|CXX|CUDA define")
    list(FILTER definitions INCLUDE REGEX "^[^=]*(${about_gpus})")
    list(FILTER definitions INCLUDE REGEX "[^0-9.](${numbers})([^0-9.]|$)")
    foreach(definition IN LISTS definitions)
      _cuda_debug_decode(definition "${definition}")
      _cuda_debug_warn(
        stale-architecture-macro
        "${definition} seems to be made from the project's architectures, and keeps its value now that CudaDebug_ARCHITECTURES builds for ${built}."
        "Choose the architectures with the project's own setting, which this macro follows."
        ${targets}
      )
    endforeach()
  endforeach()
endfunction()
