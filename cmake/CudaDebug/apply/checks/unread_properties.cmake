# Options that come from a target property which could not be followed when they were mended.

_cuda_debug_use(base/messages base/properties base/store)
_cuda_debug_use(base/text policy/facts policy/mend_list policy/mend_option)

function(_cuda_debug_check_group_unread_properties group targets)
  _cuda_debug_unpack(${group} context languages facts)
  _cuda_debug_select_facts(references "${facts}" CUDA "" reads)
  # Those are mended where they stand.
  list(FILTER references EXCLUDE REGEX ",(INTERFACE_)?COMPILE_(OPTIONS|DEFINITIONS)$")
  set(seen "${references}")
  while(NOT references STREQUAL "")
    list(POP_FRONT references reference)
    foreach(target IN LISTS targets)
      string(REPLACE "," ";" parts "${target},${reference}")
      list(POP_BACK parts property owner)
      if(TARGET "${owner}" AND "CUDA" IN_LIST languages)
        _cuda_debug_get_property(value TARGET "${owner}" PROPERTY ${property})
        _cuda_debug_check_unread_value(further ${context} "${target}" "${reference}" "${value}")
        list(REMOVE_ITEM further ${seen})
        list(APPEND seen ${further})
        list(APPEND references ${further})
      endif()
    endforeach()
  endwhile()
endfunction()

# Gives the properties that <value> reads in its turn.
function(
  _cuda_debug_check_unread_value
  out
  context
  target
  reference
  value
)
  _cuda_debug_mend_list(${context} cuda-options "${value}")
  _cuda_debug_select_facts(further "${facts}" CUDA "" reads)
  set(${out} "${further}" PARENT_SCOPE)
  _cuda_debug_unpack(${context} configs)
  _cuda_debug_encode_list(text "${value}")
  foreach(config IN LISTS configs)
    _cuda_debug_select_facts(changes "${facts}" CUDA "${config}" "(note|warn|has)")
    if(NOT changes STREQUAL "")
      _cuda_debug_command(command ${context} cuda-options "${config}")
      _cuda_debug_judge_unreadable(found ${command} "$<TARGET_PROPERTY:${reference}>;${text}")
      _cuda_debug_select_facts(warnings "${found}" CUDA "" warn)
      foreach(warning IN LISTS warnings)
        _cuda_debug_collect(warnings "${warning}" "${target}")
      endforeach()
    endif()
  endforeach()
endfunction()
