# The configurations of a build tree, and conditions that select them. A tree with no build type has
# one, named "(none)".

_cuda_debug_use(base/store)

# Sets configs; debug_configs, those of them that count as Debug; and survey_configs, where drift is
# looked for. <debug_names> are the project's other names for Debug.
function(_cuda_debug_sort_configurations configs debug_names)
  list(REMOVE_ITEM configs "")
  if(configs STREQUAL "")
    set(configs "(none)")
  endif()
  string(TOUPPER "Debug;${debug_names}" debug_names)
  set(debug_configs "")
  set(unbuilt Debug Release)
  foreach(config IN LISTS configs)
    string(TOUPPER "${config}" upper)
    if(upper IN_LIST debug_names)
      list(APPEND debug_configs "${config}")
    endif()
    if(upper STREQUAL "DEBUG")
      list(REMOVE_ITEM unbuilt Debug)
    elseif(upper STREQUAL "RELEASE")
      list(REMOVE_ITEM unbuilt Release)
    endif()
  endforeach()
  set(survey_configs "${configs}" ${unbuilt})
  return(PROPAGATE configs debug_configs survey_configs)
endfunction()

# How a configuration is treated: debug, lines (RelWithDebInfo) or other.
function(_cuda_debug_mode out context config)
  _cuda_debug_unpack(${context} debug_configs)
  string(TOUPPER "${config}" upper)
  if(config IN_LIST debug_configs)
    set(${out} debug PARENT_SCOPE)
  elseif(upper STREQUAL "RELWITHDEBINFO")
    set(${out} lines PARENT_SCOPE)
  else()
    set(${out} other PARENT_SCOPE)
  endif()
endfunction()

# A generator expression that is true in <configs>. $<CONFIG:...> would refuse a name such as
# Release-Asan, and follow an imported target's mapping.
function(_cuda_debug_in_configurations out configs)
  string(TOUPPER "${configs}" tests)
  string(REPLACE ">" "$<ANGLE-R>" tests "${tests}")
  string(REPLACE "," "$<COMMA>" tests "${tests}")
  list(TRANSFORM tests REPLACE "^(.+)$" "$<STREQUAL:$<UPPER_CASE:$<CONFIG>>,\\1>")
  list(JOIN tests "," condition)
  string(REPLACE "(NONE)" "" condition "${condition}")
  if(configs MATCHES "^$|;")
    set(condition "$<OR:0,${condition}>")
  endif()
  set(${out} "${condition}" PARENT_SCOPE)
endfunction()

# CMAKE_<LANG>_FLAGS, and CMAKE_<LANG>_FLAGS_<CONFIG> for <configs>. Those of C++ come last.
function(_cuda_debug_list_flag_variables out configs)
  set(variables "")
  foreach(language IN ITEMS C CUDA CXX)
    list(TRANSFORM configs PREPEND CMAKE_${language}_FLAGS_ OUTPUT_VARIABLE by_config)
    list(APPEND variables CMAKE_${language}_FLAGS ${by_config})
  endforeach()
  string(TOUPPER "${variables}" variables)
  set(${out} "${variables}" PARENT_SCOPE)
endfunction()
