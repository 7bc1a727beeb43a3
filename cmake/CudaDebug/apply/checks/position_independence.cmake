# -fPIC that the C++ files of a library have and its .cu files lack, where a shared library takes both.

_cuda_debug_use(base/messages base/properties base/store apply/additions apply/graph/fold)
_cuda_debug_use(apply/groups)

function(_cuda_debug_check_group_position_independence group targets)
  _cuda_debug_unpack(${group} context languages facts)
  _cuda_debug_unpack(${context} configs cuda_host_prefix cuda_msvc)
  if(
    cuda_msvc
    OR NOT "CUDA" IN_LIST languages
    OR NOT facts MATCHES "CXX [^ ]+ host -fPIC"
    OR facts MATCHES "CUDA [^ ]+ host -fPIC"
  )
    return()
  endif()
  _cuda_debug_once(in_shared _cuda_debug_parts_of_shared_libraries "" "")
  foreach(target IN LISTS targets)
    _cuda_debug_get_property(type TARGET "${target}" PROPERTY TYPE)
    _cuda_debug_get_property(has_it TARGET "${target}" PROPERTY POSITION_INDEPENDENT_CODE)
    if(NOT has_it AND type MATCHES "^(STATIC|OBJECT)_LIBRARY$" AND target IN_LIST in_shared)
      _cuda_debug_give_cuda(${group} "${target}" COMPILE_OPTIONS "${configs}" "${cuda_host_prefix}-fPIC")
      _cuda_debug_note("gave .cu files the -fPIC that C++ files have, as they go into a shared library [pic-skips-cuda]" "${target}")
    endif()
  endforeach()
endfunction()

function(_cuda_debug_parts_of_shared_libraries out)
  _cuda_debug_groups(groups "^")
  _cuda_debug_targets_in(targets "${groups}")
  set(links "")
  foreach(target IN LISTS targets)
    _cuda_debug_get_property(type TARGET "${target}" PROPERTY TYPE)
    if(type MATCHES "^(SHARED|MODULE)_LIBRARY$")
      _cuda_debug_own_links(own "${target}")
      list(APPEND links ${own})
    endif()
  endforeach()
  _cuda_debug_walk_links("${links}" "^$")
  set(${out} "${reached}" PARENT_SCOPE)
endfunction()
