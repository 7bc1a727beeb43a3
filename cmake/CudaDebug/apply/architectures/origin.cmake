# Who chose the architectures: the user, the project or nobody. CMake keeps all three in one cache
# entry, so what tells them apart is noted when it can still be seen.

_cuda_debug_use(base/files base/messages base/properties base/store base/text)
_cuda_debug_use(toolchain/probe policy/architectures/parse)

function(_cuda_debug_remember_users_architectures)
  _cuda_debug_get_property(type CACHE CMAKE_CUDA_ARCHITECTURES PROPERTY TYPE)
  _cuda_debug_get_property(help CACHE CMAKE_CUDA_ARCHITECTURES PROPERTY HELPSTRING)
  set(value "$CACHE{CMAKE_CUDA_ARCHITECTURES}")
  set(is_users FALSE)
  if(NOT DEFINED CACHE{CMAKE_CUDA_ARCHITECTURES} OR value STREQUAL "$ENV{CUDAARCHS}")
    set(value "$ENV{CUDAARCHS}")
    set(is_users TRUE)
  elseif(type STREQUAL "UNINITIALIZED")
    set(is_users TRUE)
  elseif(DEFINED CACHE{_CUDA_DEBUG_LAST_ARCHITECTURES})
    string(COMPARE NOTEQUAL "${value}" "${_CUDA_DEBUG_LAST_ARCHITECTURES}" is_users)
  elseif(NOT help STREQUAL "CUDA architectures" AND NOT CMAKE_CUDA_COMPILER_LOADED)
    set(is_users TRUE)
  endif()
  if(is_users)
    set(_CUDA_DEBUG_USERS_ARCHITECTURES "${value}" CACHE INTERNAL "")
  endif()
endfunction()

# Lets the next configure see that the user changed the entry.
function(_cuda_debug_remember_cached_architectures)
  if(DEFINED CACHE{CMAKE_CUDA_ARCHITECTURES})
    set(_CUDA_DEBUG_LAST_ARCHITECTURES "$CACHE{CMAKE_CUDA_ARCHITECTURES}" CACHE INTERNAL "")
  endif()
endfunction()

# Notes the default that CMake caches where nobody chose.
function(_cuda_debug_remember_default_architecture)
  _cuda_debug_get_property(help CACHE CMAKE_CUDA_ARCHITECTURES PROPERTY HELPSTRING)
  if(
    NOT DEFINED CACHE{_CUDA_DEBUG_DEFAULT_ARCHITECTURE}
    AND "${help}" STREQUAL "CUDA architectures"
  )
    set(_CUDA_DEBUG_DEFAULT_ARCHITECTURE "$CACHE{CMAKE_CUDA_ARCHITECTURES}" CACHE INTERNAL "")
  endif()
endfunction()

# For a list that the module wrote in the place of someone else's.
function(_cuda_debug_set_architecture_origin architectures origin)
  _cuda_debug_put("origin.of ${architectures}" ${origin})
endfunction()

# setting, user, project or nobody, for a value of CMAKE_CUDA_ARCHITECTURES or CUDA_ARCHITECTURES.
function(_cuda_debug_architecture_origin out listed)
  _cuda_debug_get(origin "origin.of ${listed}")
  if(origin)
    # Noted above.
  elseif(listed MATCHES "^[ ;]*$")
    set(origin nobody)
  elseif(listed STREQUAL "${_CUDA_DEBUG_USERS_ARCHITECTURES}")
    set(origin user)
  elseif(listed STREQUAL "${_CUDA_DEBUG_DEFAULT_ARCHITECTURE}")
    set(origin nobody)
  else()
    set(origin project)
  endif()
  set(${out} "${origin}" PARENT_SCOPE)
endfunction()

# Parses what applies to a target that lists <listed>. Sets `origin`, and what
# _cuda_debug_parse_architectures sets.
function(_cuda_debug_resolve_architectures context listed)
  _cuda_debug_unpack(${context} CudaDebug_ARCHITECTURES)
  _cuda_debug_architecture_origin(origin "${listed}")
  set(source "the project's CMAKE_CUDA_ARCHITECTURES or CUDA_ARCHITECTURES")
  if(NOT CudaDebug_ARCHITECTURES STREQUAL "")
    set(origin setting)
    set(listed "${CudaDebug_ARCHITECTURES}")
    set(source "CudaDebug_ARCHITECTURES")
  elseif(origin STREQUAL "user")
    set(source "your CMAKE_CUDA_ARCHITECTURES or CUDAARCHS")
  endif()
  _cuda_debug_parse_architectures(${context} "${listed}" "${source}")

  if(architecture_problem MATCHES "^native-without-gpu" AND origin STREQUAL "project")
    _cuda_debug_read_report("${architecture_problem}")
    _cuda_debug_warn("${id}" "${what} The compiler's default is used." "${fix}")
    set(architecture_problem "")
    set(architectures "")
    set(origin nobody)
  endif()
  if(architecture_problem)
    # The caller knows whether it matters.
  elseif(architectures STREQUAL "")
    _cuda_debug_default_architecture(architectures ${context})
  elseif(origin MATCHES "user|project" AND NOT architectures STREQUAL listed)
    string(REPLACE ";" " " before "${listed}")
    string(REPLACE ";" " " after "${architectures}")
    _cuda_debug_encode(note "read the architectures \"${before}\" as ${after}")
    list(PREPEND architecture_notes "${note}")
  endif()
  return(PROPAGATE origin architectures architecture_problem architecture_notes)
endfunction()

function(_cuda_debug_default_architecture out context)
  set(default "${_CUDA_DEBUG_DEFAULT_ARCHITECTURE}")
  if(default STREQUAL "")
    _cuda_debug_unpack(${context} cuda_compiler cuda_dry_run cuda_host)
    string(REPLACE "@host@" "${cuda_host}" arguments "${cuda_dry_run}")
    _cuda_debug_own_file(source probes/empty.cu)
    set(pattern "(compute|sm)_([0-9]+)")
    _cuda_debug_probe(answer "${pattern}" "${cuda_compiler}" ${arguments} -c "${source}")
    set(default OFF)
    if(answer MATCHES "${pattern}")
      set(default "${CMAKE_MATCH_2}")
    endif()
  endif()
  set(${out} "${default}" PARENT_SCOPE)
endfunction()

# Says how <listed>, a target's list or the variable's, became <architectures>.
function(
  _cuda_debug_report_architectures
  listed
  origin
  architectures
  notes
  is_targets
)
  foreach(note IN LISTS notes)
    if(note MATCHES "^left out (.*)$")
      _cuda_debug_collect(left_out "${CMAKE_MATCH_1}")
    else()
      _cuda_debug_collect(notes "${note}")
    endif()
  endforeach()
  _cuda_debug_architecture_origin(listed_origin "${listed}")
  if(
    NOT origin STREQUAL "setting"
    OR listed STREQUAL architectures
    OR listed_origin STREQUAL "setting"
  )
    return()
  elseif(listed_origin STREQUAL "nobody" AND is_targets AND NOT listed STREQUAL "")
    # It only looks like the default: targets begin with the setting's list.
    set(listed_origin project)
  endif()
  if(NOT listed_origin STREQUAL "nobody")
    _cuda_debug_add(origin.replaced ${listed})
    string(REPLACE ";" " " listed "${listed}")
    _cuda_debug_note("CudaDebug_ARCHITECTURES replaces the ${listed_origin}'s list, ${listed}, but not a macro or header made from it")
  endif()
endfunction()

# The entries of all lists that CudaDebug_ARCHITECTURES replaced, as they were written.
function(_cuda_debug_replaced_architectures out)
  _cuda_debug_get(entries origin.replaced)
  set(${out} "${entries}" PARENT_SCOPE)
endfunction()
