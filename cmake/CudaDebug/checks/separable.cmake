# Relocatable device code that nothing would device-link, and CUDA code linked where CMake does not
# know CUDA.

# CMake device-links only what has the property; -rdc=true by hand is not enough.
function(_cuda_debug_make_relocatable_code_separable)
  if(NOT facts MATCHES "CUDA [^ ]+ relocatable ([^;]*)")
    return()
  endif()
  set(flag "${CMAKE_MATCH_1}")
  foreach(target IN LISTS targets)
    get_property(separable TARGET "${target}" PROPERTY CUDA_SEPARABLE_COMPILATION)
    get_property(decided TARGET "${target}" PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS SET)
    get_property(type TARGET "${target}" PROPERTY TYPE)
    if(NOT separable AND NOT decided AND NOT type STREQUAL "OBJECT_LIBRARY")
      set_property(TARGET "${target}" PROPERTY CUDA_SEPARABLE_COMPILATION ON)
      _cuda_debug_note("turned on CUDA_SEPARABLE_COMPILATION, as ${flag} needs a device link" "${target}")
    endif()
  endforeach()
  set_property(GLOBAL PROPERTY _cuda_debug_has_device_link TRUE)
endfunction()

function(_cuda_debug_remember_separable_objects library)
  get_property(separable TARGET "${library}" PROPERTY CUDA_SEPARABLE_COMPILATION)
  if(separable)
    set_property(GLOBAL APPEND PROPERTY _cuda_debug_separable_objects "${library}")
  endif()
endfunction()

# CMake does not see that a target which takes in separable objects needs a device link.
function(_cuda_debug_device_link_separable_objects)
  get_property(libraries GLOBAL PROPERTY _cuda_debug_separable_objects)
  if(NOT libraries)
    return()
  endif()
  foreach(target IN LISTS targets)
    get_property(type TARGET "${target}" PROPERTY TYPE)
    get_property(separable TARGET "${target}" PROPERTY CUDA_SEPARABLE_COMPILATION)
    get_property(decided TARGET "${target}" PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS SET)
    get_property(sources TARGET "${target}" PROPERTY SOURCES)
    # An object file among the sources may be the project's own device link.
    if(separable OR decided OR type STREQUAL "OBJECT_LIBRARY" OR sources MATCHES "[.]o(bj)?(;|$)")
      continue()
    endif()
    _cuda_debug_read_links(taken "${target}" LINK_LIBRARIES)
    string(REGEX MATCHALL "TARGET_OBJECTS:[^>]+" listed "${sources}")
    list(APPEND taken ${listed})
    list(TRANSFORM taken REPLACE "TARGET_OBJECTS:| .*" "")
    foreach(library IN LISTS taken)
      if(NOT library IN_LIST libraries)
        continue()
      elseif(type STREQUAL "STATIC_LIBRARY" AND "CUDA" IN_LIST languages)
        # The property would change the code of its own files too.
        continue()
      elseif(type STREQUAL "STATIC_LIBRARY")
        # This makes its users do the device link.
        set(property CUDA_SEPARABLE_COMPILATION)
      else()
        set(property CUDA_RESOLVE_DEVICE_SYMBOLS)
      endif()
      set_property(TARGET "${target}" PROPERTY ${property} ON)
      _cuda_debug_note("turned on ${property} for the separable code of ${library}" "${target}")
    endforeach()
  endforeach()
endfunction()

# _cuda_debug_check_links_outside_cuda(<directory>...)
function(_cuda_debug_check_links_outside_cuda)
  foreach(directory IN LISTS ARGN)
    get_directory_property(
      cuda_enabled
      DIRECTORY "${directory}"
      DEFINITION CMAKE_CUDA_COMPILER_LOADED
    )
    get_property(targets DIRECTORY "${directory}" PROPERTY BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
      get_property(resolves TARGET "${target}" PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS)
      if(cuda_enabled AND (resolves OR "${resolves}" STREQUAL ""))
        continue()
      endif()
      get_property(type TARGET "${target}" PROPERTY TYPE)
      if(
        type STREQUAL "EXECUTABLE"
        OR (NOT cuda_enabled AND type MATCHES "^(SHARED|MODULE)_LIBRARY$")
      )
        _cuda_debug_complete_archives("${target}")
      endif()
    endforeach()
  endforeach()
endfunction()

# <consumer> will not device-link, so the managed archives that it links must be complete.
function(_cuda_debug_complete_archives consumer)
  _cuda_debug_linked_archives(archives "${consumer}")
  set(unresolved "")
  set(resolved_by_another "")
  foreach(archive IN LISTS archives)
    get_property(has_cuda TARGET "${archive}" PROPERTY _CUDA_DEBUG_SOURCES SET)
    get_property(separable TARGET "${archive}" PROPERTY CUDA_SEPARABLE_COMPILATION)
    if(has_cuda AND NOT cuda_enabled)
      _cuda_debug_supply_runtime("${archive}" "${consumer}")
    endif()
    if(has_cuda AND separable)
      list(APPEND unresolved "${archive}")
      _cuda_debug_linked_archives(below "${archive}")
      list(APPEND resolved_by_another ${below})
    endif()
  endforeach()
  list(REMOVE_ITEM unresolved "" ${resolved_by_another})

  foreach(archive IN LISTS unresolved)
    get_property(type TARGET "${archive}" PROPERTY TYPE)
    get_property(resolves TARGET "${archive}" PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS)
    if(type STREQUAL "STATIC_LIBRARY" AND "${resolves}" STREQUAL "")
      set_property(TARGET "${archive}" PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS ON)
      _cuda_debug_note("device-linked ${archive} by itself, as ${consumer} does not")
    elseif(NOT resolves OR type STREQUAL "OBJECT_LIBRARY")
      _cuda_debug_stop(
        no-device-link
        "${archive} has separable compilation, and ${consumer} links it without a device link: __cudaRegisterLinkedBinary would be undefined."
        "Call enable_language(CUDA) in the top CMakeLists.txt, and leave CUDA_RESOLVE_DEVICE_SYMBOLS of ${consumer} unset."
      )
    endif()
  endforeach()
endfunction()

# CMake adds the CUDA runtime, and knows how to link CUDA, only where CUDA is enabled.
function(_cuda_debug_supply_runtime archive consumer)
  get_property(sources TARGET "${consumer}" PROPERTY SOURCES)
  get_property(linker TARGET "${consumer}" PROPERTY LINKER_LANGUAGE)
  if(NOT linker AND sources MATCHES "^([^;]*[.][ch](;|$))+$")
    _cuda_debug_stop(
      cuda-not-enabled-here
      "${consumer} has only C sources and links ${archive}, so CMake would link it as CUDA, which is not enabled in ${directory}."
      "Call enable_language(CUDA) in the top CMakeLists.txt, or add CUDA to its project()."
    )
  endif()
  get_property(own_links TARGET "${consumer}" PROPERTY LINK_LIBRARIES)
  get_property(links TARGET "${archive}" PROPERTY INTERFACE_LINK_LIBRARIES)
  get_property(runtime TARGET "${archive}" PROPERTY CUDA_RUNTIME_LIBRARY)
  if("${own_links};${links}" MATCHES "cudart" OR runtime MATCHES "^[Nn]")
    return()
  endif()
  _cuda_debug_fill_runtime_target()
  set_property(
    TARGET "${archive}"
    APPEND
    PROPERTY INTERFACE_LINK_LIBRARIES "$<BUILD_INTERFACE:$<LINK_ONLY:CudaDebug::cudart>>"
  )
  _cuda_debug_note("linked the CUDA runtime with ${archive}, as CUDA is not enabled for ${consumer}")
endfunction()
