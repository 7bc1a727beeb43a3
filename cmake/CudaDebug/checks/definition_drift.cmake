# CudaDebug_MATCH_DEFINITIONS: macros that must agree across configurations and languages.

_cuda_debug_use(base/hooks base/messages base/store options/facts)
_cuda_debug_hook(_cuda_debug_check_definition_drift group)

function(_cuda_debug_check_definition_drift group targets)
  _cuda_debug_unpack(${group} languages facts survey_configs CudaDebug_MATCH_DEFINITIONS)
  list(FILTER languages INCLUDE REGEX "^(C|CXX|CUDA)$")
  list(REMOVE_ITEM survey_configs "(none)")
  foreach(name IN LISTS CudaDebug_MATCH_DEFINITIONS)
    if(NOT facts MATCHES " define ${name}=")
      continue()
    endif()
    set(first_state "")
    set(drift "")
    foreach(language IN LISTS languages)
      foreach(config IN LISTS survey_configs)
        _cuda_debug_macro_state(state "${facts}" "${config}" "${language} ${name}")
        if(state STREQUAL "?")
          continue()
        elseif(first_state STREQUAL "")
          set(first_state "${state}")
          set(first_place "${config} ${language}")
        elseif(drift STREQUAL "" AND NOT state STREQUAL first_state)
          set(drift "${first_place} has ${first_state}, and ${config} ${language} has ${state}")
        endif()
      endforeach()
    endforeach()
    if(NOT drift STREQUAL "")
      _cuda_debug_warn(
        definition-drift
        "${name} differs between configurations or languages: ${drift}."
        "Define it once for all, with cuda_debug_features() or a plain target_compile_definitions(). If the difference is meant, take ${name} out of CudaDebug_MATCH_DEFINITIONS."
        ${targets}
      )
    endif()
  endforeach()
endfunction()
