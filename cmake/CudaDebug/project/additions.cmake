# Adds options and definitions to CUDA commands.

_cuda_debug_use(base/encoding base/properties options/configurations project/groups project/sources)

# _cuda_debug_add_when(<targets> <property> <configs> <item>...): appends each, for those configurations.
function(_cuda_debug_add_when targets property configs)
  if(NOT configs STREQUAL "")
    _cuda_debug_in_configurations(condition "${configs}")
    foreach(item IN LISTS ARGN)
      set_property(TARGET ${targets} APPEND PROPERTY ${property} "$<${condition}:${item}>")
    endforeach()
  endif()
endfunction()

# Appends <items> to <property> (COMPILE_OPTIONS or COMPILE_DEFINITIONS) for the CUDA sources of
# <targets>, which are of one group, in <configs>. An item may hold several options.
function(_cuda_debug_add_for_cuda targets property configs items)
  list(GET targets 0 first)
  _cuda_debug_unpack_target("${first}" written)
  if(configs STREQUAL "" OR items STREQUAL "")
    return()
  endif()
  _cuda_debug_in_configurations(condition "${configs}")
  if(property IN_LIST written)
    foreach(target IN LISTS targets)
      _cuda_debug_cuda_sources(sources "${target}")
      _cuda_debug_add_for_sources("${target}" "${sources}" ${property} "$<${condition}:${items}>")
    endforeach()
    return()
  elseif(property STREQUAL "COMPILE_OPTIONS")
    # As one item, from which CMake removes nothing that the project has too.
    string(REPLACE ";" " " items "SHELL:${items}")
  endif()
  set(value "$<$<AND:$<COMPILE_LANGUAGE:CUDA>,${condition}>:${items}>")
  set_property(TARGET ${targets} APPEND PROPERTY ${property} "${value}")
endfunction()

# Appends <value> to some of a target's files, whose properties the directory's other targets share.
function(_cuda_debug_add_for_sources target sources property value)
  _cuda_debug_get_target("${target}" binary_dir)
  set(value "$<$<STREQUAL:$<TARGET_PROPERTY:NAME>,${target}>:${value}>")
  foreach(source IN LISTS sources)
    _cuda_debug_unmask(source "${source}")
    set_property(
      SOURCE "${source}"
      DIRECTORY "${binary_dir}"
      APPEND
      PROPERTY ${property} "${value}"
    )
  endforeach()
endfunction()
