# CUDA code that is linked where CMake does not know CUDA, or was told to do no device link.

_cuda_debug_use(base/messages base/properties base/store base/text toolchain/toolkit policy/facts)
_cuda_debug_use(apply/coverage apply/findings apply/graph/fold apply/separable)

function(_cuda_debug_check_project_links_outside_cuda context managed_directories)
  _cuda_debug_unpack(${context} cuda_id)
  _cuda_debug_list_directories(directories)
  foreach(directory IN LISTS directories)
    _cuda_debug_unmask(directory "${directory}")
    get_directory_property(
      cuda_enabled
      DIRECTORY "${directory}"
      DEFINITION CMAKE_CUDA_COMPILER_LOADED
    )
    get_directory_property(targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
      _cuda_debug_get_property(type TARGET "${target}" PROPERTY TYPE)
      if(NOT cuda_id OR NOT type MATCHES "^(EXECUTABLE|SHARED_LIBRARY|MODULE_LIBRARY)$")
        continue()
      endif()
      _cuda_debug_get_property(resolves TARGET "${target}" PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS)
      if(NOT cuda_enabled)
        _cuda_debug_supply_runtime(${context} "${target}")
        _cuda_debug_complete_archives("${target}")
      elseif(type STREQUAL "EXECUTABLE" AND NOT resolves AND NOT "${resolves}" STREQUAL "")
        _cuda_debug_complete_archives("${target}")
      endif()
    endforeach()
  endforeach()
endfunction()

# <consumer> will not device-link, so the managed archives that it links must be complete.
function(_cuda_debug_complete_archives consumer)
  _cuda_debug_get_property(sources TARGET "${consumer}" PROPERTY SOURCES)
  if(sources MATCHES "[.]o(bj)?(;|$)")
    # That may be the project's own device link.
    return()
  endif()
  set(
    problem
    "has separable compilation, and ${consumer} links it without a device link: __cudaRegisterLinkedBinary"
  )
  set(
    fix
    "Call enable_language(CUDA) in the top CMakeLists.txt, and leave CUDA_RESOLVE_DEVICE_SYMBOLS of ${consumer} unset."
  )
  _cuda_debug_get_property(type TARGET "${consumer}" PROPERTY TYPE)
  _cuda_debug_separable_objects(libraries "${consumer}")
  foreach(library IN LISTS libraries)
    _cuda_debug_make_report(report no-device-link "${library} ${problem} would be undefined." "${fix}")
    if(type STREQUAL "EXECUTABLE")
      _cuda_debug_raise("${report}" "${consumer}")
    else()
      _cuda_debug_collect(warnings "${report}")
    endif()
  endforeach()

  _cuda_debug_linked_device_code(facts "${consumer}")
  _cuda_debug_select_facts(archives "${facts}" LINK "" unresolved)
  if(archives MATCHES ";")
    # One that another links is device-linked with that.
    set(below "")
    foreach(archive IN LISTS archives)
      _cuda_debug_own_links(links "${archive}")
      list(APPEND below ${links})
    endforeach()
    _cuda_debug_walk_links("${below}" "^$")
    if(NOT has_cycle)
      list(REMOVE_ITEM archives "" ${reached})
    endif()
  endif()
  foreach(archive IN LISTS archives)
    _cuda_debug_get_property(resolves TARGET "${archive}" PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS)
    if("${resolves}" STREQUAL "")
      set_property(TARGET "${archive}" PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS ON)
      _cuda_debug_note("device-linked ${archive} by itself, as ${consumer} does not [no-device-link]")
    elseif(NOT resolves)
      _cuda_debug_warn(no-device-link "${archive} ${problem} will be undefined if its code is used." "${fix}")
    endif()
  endforeach()
endfunction()

# CMake adds the CUDA runtime, and knows how to link CUDA, only where CUDA is enabled.
function(_cuda_debug_supply_runtime context consumer)
  _cuda_debug_linked_device_code(facts "${consumer}")
  _cuda_debug_select_facts(archives "${facts}" LINK "" code)
  if(archives STREQUAL "")
    return()
  endif()
  list(GET archives 0 archive)
  _cuda_debug_get_property(sources TARGET "${consumer}" PROPERTY SOURCES)
  _cuda_debug_get_property(linker TARGET "${consumer}" PROPERTY LINKER_LANGUAGE)
  list(FILTER sources EXCLUDE REGEX "[.][ch]$")
  if(NOT linker AND sources STREQUAL "")
    _cuda_debug_get_property(folder TARGET "${consumer}" PROPERTY SOURCE_DIR)
    _cuda_debug_warn(
      cuda-not-enabled-here
      "${consumer} has only C sources and links ${archive}. CUDA is not enabled in ${folder}, so CMake may link it without the C++ library, which CUDA code often needs."
      "Call enable_language(CUDA) in the top CMakeLists.txt, or add CUDA to its project()."
    )
  endif()
  _cuda_debug_get_property(links TARGET "${consumer}" PROPERTY LINK_LIBRARIES)
  _cuda_debug_get_property(runtime TARGET "${consumer}" PROPERTY CUDA_RUNTIME_LIBRARY)
  if(NOT runtime)
    _cuda_debug_get_property(runtime TARGET "${archive}" PROPERTY CUDA_RUNTIME_LIBRARY)
  endif()
  if("${links};${facts}" MATCHES "cudart" OR runtime MATCHES "^[Nn]")
    return()
  elseif(NOT runtime)
    set(runtime Static)
  endif()

  # These tell CMake what the runtime is, and it then links that last, as it does where CUDA is
  # enabled. Nothing of the archive changes, so its export needs nothing of ours.
  _cuda_debug_find_runtime(${context})
  if(NOT WIN32)
    list(APPEND static_runtime rt pthread dl)
  endif()
  set(CMAKE_CUDA_RUNTIME_LIBRARY_DEFAULT NONE CACHE INTERNAL "")
  set(CMAKE_CUDA_RUNTIME_LIBRARY_LINK_OPTIONS_STATIC "${static_runtime}" CACHE INTERNAL "")
  set(CMAKE_CUDA_RUNTIME_LIBRARY_LINK_OPTIONS_SHARED "${shared_runtime}" CACHE INTERNAL "")
  set_property(TARGET "${consumer}" PROPERTY CUDA_RUNTIME_LIBRARY "${runtime}")
  _cuda_debug_note("linked the CUDA runtime with ${archive}, as CUDA is not enabled for ${consumer} [cuda-not-enabled-here]")
endfunction()
