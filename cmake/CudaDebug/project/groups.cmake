# Managed targets that look alike form a group, and each group is judged once. That keeps a project
# of thousands of targets cheap. A group is a record that extends the context with:
#   context, facts, languages     UNREAD is the language of sources that only the generate step can name
#   has_cuda, may_have_cuda       it has CUDA sources; it has those or UNREAD ones
#   is_linked                     a program, a shared library or a module
#   is_separable                  its CUDA sources are compiled as relocatable code
#   directory                     one whose variables are those of each target's own
#   cuda_enabled, link_policy     in that directory; link_policy is CMP0105
#   written                       see project/written_to_files.cmake
# and, in lower case, each target property that a file names with _cuda_debug_reads(properties).

_cuda_debug_use(base/hooks base/properties base/store)
_cuda_debug_reads(properties TYPE CUDA_SEPARABLE_COMPILATION)

# <setup> has the fields of the directory, and <traits> is "<languages>|<written>".
function(_cuda_debug_join_group target setup traits facts)
  _cuda_debug_once(names _cuda_debug_group_properties ${setup} "")
  set(key "groups.like ${setup} ${traits} ${facts}")
  foreach(name IN LISTS names)
    get_property(_cuda_debug.value TARGET "${target}" PROPERTY ${name})
    string(APPEND key "|${_cuda_debug.value}")
  endforeach()
  _cuda_debug_get(group "${key}")
  if(group STREQUAL "")
    string(REGEX MATCH "^(.*)[|](.*)$" traits "${traits}")
    set(languages "${CMAKE_MATCH_1}")
    set(written "${CMAKE_MATCH_2}")
    string(TOLOWER "${names}" names)
    _cuda_debug_get_target("${target}" type cuda_separable_compilation ${names})
    string(REGEX MATCH "CUDA" has_cuda "${languages}")
    string(REGEX MATCH "CUDA|UNREAD" may_have_cuda "${languages}")
    string(REGEX MATCH "^(EXECUTABLE|SHARED_LIBRARY|MODULE_LIBRARY)$" is_linked "${type}")
    set(is_separable FALSE)
    if(has_cuda AND (cuda_separable_compilation OR facts MATCHES " relocatable "))
      set(is_separable TRUE)
    endif()
    _cuda_debug_pack(group ${setup} languages written facts has_cuda may_have_cuda is_linked is_separable ${names})
    _cuda_debug_put("${key}" ${group})
    _cuda_debug_add(groups.all ${group})
  endif()
  _cuda_debug_put("groups.of ${target}" ${group})
  _cuda_debug_add("groups.targets ${group}" "${target}")
endfunction()

# In a name, <CONFIG> stands for each Debug configuration.
function(_cuda_debug_group_properties out setup)
  _cuda_debug_unpack(${setup} debug_configs)
  _cuda_debug_registered(names properties)
  string(TOUPPER "${debug_configs}" configs)
  list(TRANSFORM configs PREPEND "\\1")
  list(TRANSFORM names REPLACE "^(.*)<CONFIG>$" "${configs}")
  list(REMOVE_ITEM names "")
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

# The groups in which a field is true. Each has a `type`.
function(_cuda_debug_groups out field)
  _cuda_debug_get(all groups.all)
  set(groups "")
  foreach(group IN LISTS all)
    _cuda_debug_unpack(${group} ${field})
    if(${field})
      list(APPEND groups ${group})
    endif()
  endforeach()
  set(${out} "${groups}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_targets_in out group)
  _cuda_debug_get(targets "groups.targets ${group}")
  set(${out} "${targets}" PARENT_SCOPE)
endfunction()

# The targets of those groups.
function(_cuda_debug_targets_with out field)
  _cuda_debug_groups(groups ${field})
  set(targets "")
  foreach(group IN LISTS groups)
    _cuda_debug_targets_in(members ${group})
    list(APPEND targets ${members})
  endforeach()
  set(${out} "${targets}" PARENT_SCOPE)
endfunction()

# _cuda_debug_for_groups(<field> <function>...): calls each with each of those groups and its targets.
function(_cuda_debug_for_groups field)
  _cuda_debug_groups(groups ${field})
  foreach(function IN LISTS ARGN)
    foreach(group IN LISTS groups)
      _cuda_debug_targets_in(targets ${group})
      cmake_language(CALL ${function} ${group} "${targets}")
    endforeach()
  endforeach()
endfunction()

# _cuda_debug_unpack_target(<target> <field>...): sets `group`, which is empty for a target that is
# not managed, and those fields of it.
macro(_cuda_debug_unpack_target target)
  _cuda_debug_get(group "groups.of ${target}")
  _cuda_debug_unpack("${group}" ${ARGN})
endmacro()
