# Macros that must agree. These checks read `facts`, `languages` and `targets`.

# "<name>=<value>", "no <name>", or "?" where that cannot be known yet.
function(_cuda_debug_macro_state out name language config)
  set(state "no ${name}")
  _cuda_debug_select_facts(definitions ${language} "${config}" define)
  list(FILTER definitions INCLUDE REGEX "^${name}=")
  if("${language} ${config} unsure ${name}" IN_LIST facts)
    set(state "?")
  elseif(definitions AND NOT "${language} ${config} undefine ${name}" IN_LIST facts)
    list(GET definitions -1 state)
    _cuda_debug_decode(state "${state}")
  endif()
  set(${out} "${state}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_check_macro_drift)
  list(FILTER languages INCLUDE REGEX "^(C|CXX|CUDA)$")
  foreach(name IN LISTS CudaDebug_MATCH_DEFINITIONS)
    if(NOT facts MATCHES " define ${name}=")
      continue()
    endif()
    set(first_state "")
    set(drift "")
    foreach(language IN LISTS languages)
      foreach(config IN LISTS survey_configs)
        _cuda_debug_macro_state(state "${name}" ${language} "${config}")
        if(state STREQUAL "?" OR config STREQUAL "NoConfig")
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

# The host half of a .cu file shares standard library objects with C++ files.
function(_cuda_debug_mirror_abi_macros)
  _cuda_debug_data(abi macros abi)
  foreach(name IN LISTS abi)
    if(facts MATCHES " define ${name}=")
      foreach(config IN LISTS configs)
        _cuda_debug_mirror_abi_macro("${name}" "${config}")
      endforeach()
    endif()
  endforeach()
endfunction()

function(_cuda_debug_mirror_abi_macro name config)
  _cuda_debug_macro_state(in_cxx "${name}" CXX "${config}")
  _cuda_debug_macro_state(in_cuda "${name}" CUDA "${config}")
  set(
    what
    "${name} changes the layout of standard library types, and C++ files have ${in_cxx} where CUDA files have ${in_cuda}."
  )
  set(fix "Define it once, for every language, with target_compile_definitions().")
  if(in_cxx STREQUAL in_cuda OR in_cxx STREQUAL "?" OR in_cuda STREQUAL "?")
    return()
  elseif(in_cxx MATCHES "^no ")
    # Defining the default is no difference.
    if("CXX" IN_LIST languages AND NOT in_cuda STREQUAL "_GLIBCXX_USE_CXX11_ABI=1")
      _cuda_debug_warn(abi-macro-cuda-only "${what}" "${fix}" ${targets})
    endif()
  elseif(in_cuda MATCHES "^no " AND NOT "CUDA ${config} undefine ${name}" IN_LIST facts)
    _cuda_debug_for_cuda_in(condition "${config}")
    set_property(TARGET ${targets} APPEND PROPERTY COMPILE_DEFINITIONS "$<${condition}:${in_cxx}>")
    _cuda_debug_note("gave CUDA files ${in_cxx}, which C++ files have in ${config}" ${targets})
  else()
    _cuda_debug_make_report(report abi-macro-conflict "${what}" "${fix}")
    _cuda_debug_raise("${report}" ${targets})
  endif()
endfunction()
