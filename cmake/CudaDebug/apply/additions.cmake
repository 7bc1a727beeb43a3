# Adds options and definitions to CUDA commands.

_cuda_debug_use(base/properties base/store base/text policy/configurations apply/groups)

# Appends <items> to <property> (COMPILE_OPTIONS or COMPILE_DEFINITIONS) for the CUDA sources of
# <targets>, which are of one group, in <configs>. An item may hold several options.
function(
  _cuda_debug_give_cuda
  group
  targets
  property
  configs
  items
)
  _cuda_debug_unpack(${group} written)
  if(configs STREQUAL "" OR items STREQUAL "")
    return()
  elseif(property IN_LIST written)
    foreach(target IN LISTS targets)
      _cuda_debug_describe_target("${target}")
      _cuda_debug_give_sources("${target}" "${cuda_sources}" ${property} "${configs}" "${items}")
    endforeach()
    return()
  endif()
  if(property STREQUAL "COMPILE_OPTIONS")
    # As one item, from which CMake removes nothing that the project has too.
    list(JOIN items " " items)
    string(PREPEND items "SHELL:")
  endif()
  _cuda_debug_in_configurations(in_configs ${configs})
  set_property(
    TARGET ${targets}
    APPEND
    PROPERTY ${property} "$<$<AND:$<COMPILE_LANGUAGE:CUDA>,${in_configs}>:${items}>"
  )
endfunction()

# The same for some of a target's files. Their properties are shared with the directory's other targets.
function(
  _cuda_debug_give_sources
  target
  sources
  property
  configs
  items
)
  if(NOT configs STREQUAL "" AND NOT sources STREQUAL "")
    _cuda_debug_in_configurations(in_configs ${configs})
    set(condition "$<AND:${in_configs},$<STREQUAL:$<TARGET_PROPERTY:NAME>,${target}>>")
    _cuda_debug_get_property(directory TARGET "${target}" PROPERTY BINARY_DIR)
    foreach(source IN LISTS sources)
      _cuda_debug_unmask(source "${source}")
      set_property(
        SOURCE "${source}"
        DIRECTORY "${directory}"
        APPEND
        PROPERTY ${property} "$<${condition}:${items}>"
      )
    endforeach()
  endif()
endfunction()
