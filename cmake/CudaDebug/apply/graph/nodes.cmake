# A node is a target as the link graph knows it. That is its name; but an imported target that only
# one directory can see is <name>@<directory's hash>, and is copied before that directory ends.

_cuda_debug_use(base/properties base/store base/text apply/coverage parse/leaves)

# At the end of a directory below the top: a node for its own imported <target>, or nothing if
# everyone can see that.
function(_cuda_debug_keep_imported_target out target)
  _cuda_debug_scoped_node(node "${target}")
  set(${out} "${node}" PARENT_SCOPE)
  if(node)
    _cuda_debug_add("nodes.named ${target}" "${node}")
    foreach(
      property
      IN
      ITEMS
        TYPE
        BINARY_DIR
        INTERFACE_SOURCES
        INTERFACE_LINK_LIBRARIES
        INTERFACE_LINK_LIBRARIES_DIRECT
    )
      _cuda_debug_get_property(value TARGET "${target}" PROPERTY ${property})
      _cuda_debug_put("nodes.copy ${node} ${property}" "${value}")
    endforeach()
  endif()
endfunction()

function(_cuda_debug_scoped_node out name)
  set(${out} "" PARENT_SCOPE)
  _cuda_debug_unalias(target "${name}")
  _cuda_debug_get_property(imported TARGET "${target}" PROPERTY IMPORTED)
  _cuda_debug_get_property(global TARGET "${target}" PROPERTY IMPORTED_GLOBAL)
  _cuda_debug_get_property(directory TARGET "${target}" PROPERTY BINARY_DIR)
  if(imported AND NOT global AND NOT directory STREQUAL CMAKE_BINARY_DIR)
    string(MD5 hash "${directory}")
    set(${out} "${target}@${hash}" PARENT_SCOPE)
  endif()
endfunction()

# At the same moment: notes what the names in <links> mean in the current directory.
function(_cuda_debug_keep_scope links)
  # An expression may put a name together.
  string(REGEX MATCHALL "[$]<1:[^$>]*>[^;$>]+" pieces "${links}")
  string(REGEX REPLACE "[$]<1:|>" "" pieces "${pieces}")
  string(APPEND links ";${pieces}")
  string(REGEX MATCHALL "[A-Za-z0-9_]([-A-Za-z0-9_.+]|::)*" names "${links}")
  list(REMOVE_DUPLICATES names)
  foreach(name IN LISTS names)
    if(TARGET "${name}")
      _cuda_debug_scoped_node(node "${name}")
      _cuda_debug_put("nodes.scope ${CMAKE_CURRENT_BINARY_DIR} ${name}" "${node}")
    endif()
  endforeach()
endfunction()

# The node that <name> means in <directory>; nothing for a library that is no target.
function(_cuda_debug_find_node out directory name)
  _cuda_debug_get(node "nodes.scope ${directory} ${name}")
  if(node STREQUAL "" AND TARGET "${name}")
    _cuda_debug_unalias(node "${name}")
  elseif(node STREQUAL "" AND name MATCHES "::")
    # Linked from another directory, where the name meant something.
    _cuda_debug_get(nodes "nodes.named ${name}")
    _cuda_debug_last(node "${nodes}")
  elseif(node MATCHES "^(.*)@" AND TARGET "${CMAKE_MATCH_1}")
    # It may have been made global since.
    set(target "${CMAKE_MATCH_1}")
    _cuda_debug_get(type "nodes.copy ${node} TYPE")
    if(type STREQUAL "")
      set(node "${target}")
    endif()
  endif()
  set(${out} "${node}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_node_property out node property)
  if(node MATCHES "@")
    _cuda_debug_get(value "nodes.copy ${node} ${property}")
  else()
    _cuda_debug_get_property(value TARGET "${node}" PROPERTY ${property})
  endif()
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# Puts the text of each property that <value> reads from a target in the place of its expression.
# Those that match <left> stay, and so do those that the generate step may give another value.
function(_cuda_debug_follow_properties out target value left)
  set(name "[-A-Za-z0-9_.+:]+")
  string(REGEX MATCHALL "[$]<TARGET_PROPERTY:(${name},)?${name}>" references "${value}")
  foreach(reference IN LISTS references)
    string(REGEX MATCH ":((${name}),)?(${name})>" found "${reference}")
    set(owner "${CMAKE_MATCH_2}")
    set(property "${CMAKE_MATCH_3}")
    if(owner STREQUAL "")
      set(owner "${target}")
    endif()
    if(TARGET "${owner}" AND NOT property MATCHES "${left}")
      _cuda_debug_get_property(text TARGET "${owner}" PROPERTY ${property})
      string(FIND "${value}" "$<GENEX_EVAL:${reference}>" evaluated)
      if(NOT "${text}" MATCHES "^$|>" OR property MATCHES "SOURCES|LINK_LIBRARIES")
        string(REPLACE "$<GENEX_EVAL:${reference}>" "${reference}" value "${value}")
        string(REPLACE "${reference}" "$<1:${text}>" value "${value}")
      elseif(evaluated GREATER -1 AND NOT text STREQUAL "")
        # Its expressions mean the same here as there. It may read further properties, but not itself.
        _cuda_debug_follow_properties(text "${target}" "${text}" "${left}|^${property}$")
        _cuda_debug_encode_list(text "${text}")
        _cuda_debug_escape_angles(text "${text}")
        _cuda_debug_decode(text "${text}")
        string(REPLACE "$<GENEX_EVAL:${reference}>" "$<1:${text}>" value "${value}")
      endif()
    endif()
  endforeach()
  set(${out} "${value}" PARENT_SCOPE)
endfunction()
