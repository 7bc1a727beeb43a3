# Managed targets that look alike form a group, and each group is judged once. That keeps a project
# of thousands of targets cheap. A group is a record of: context, cuda_enabled, link_policy,
# languages, listed_architectures, written (apply/written_to_files.cmake) and facts.

_cuda_debug_use(base/store)

function(_cuda_debug_join_group target group cuda_sources)
  _cuda_debug_put("groups.of ${target}" "${group};${cuda_sources}")
  _cuda_debug_add("groups.targets ${group}" "${target}")
endfunction()

# <traits> is "<place>;<listed architectures>|<languages>|<written>"; apply/sources.cmake explains places.
function(_cuda_debug_make_group out traits facts)
  string(REGEX MATCH "^([^;]*);(.*)[|]([^|]*)[|]([^|]*)$" traits "${traits}")
  set(listed_architectures "${CMAKE_MATCH_2}")
  set(languages "${CMAKE_MATCH_3}")
  set(written "${CMAKE_MATCH_4}")
  _cuda_debug_unpack(${CMAKE_MATCH_1} context cuda_enabled link_policy)
  _cuda_debug_pack(group "" context cuda_enabled link_policy languages listed_architectures written facts)
  _cuda_debug_add(groups.all ${group})
  set(${out} "${group}" PARENT_SCOPE)
endfunction()

# The groups whose list of languages matches <pattern>.
function(_cuda_debug_groups out pattern)
  _cuda_debug_get(all groups.all)
  list(REMOVE_DUPLICATES all)
  set(groups "")
  foreach(group IN LISTS all)
    _cuda_debug_unpack(${group} languages)
    if(languages MATCHES "${pattern}")
      list(APPEND groups ${group})
    endif()
  endforeach()
  set(${out} "${groups}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_targets_in out groups)
  set(targets "")
  foreach(group IN LISTS groups)
    _cuda_debug_get(members "groups.targets ${group}")
    list(APPEND targets ${members})
  endforeach()
  set(${out} "${targets}" PARENT_SCOPE)
endfunction()

# Sets `group`, which is empty for a target that is not managed, and cuda_sources, which are masked.
function(_cuda_debug_describe_target target)
  _cuda_debug_get(cuda_sources "groups.of ${target}")
  set(group "")
  if(NOT cuda_sources STREQUAL "")
    list(POP_FRONT cuda_sources group)
  endif()
  return(PROPAGATE group cuda_sources)
endfunction()
