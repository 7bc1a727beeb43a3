# The CUDA:: targets of find_package(CUDAToolkit), and the toolkit's libraries where a link names them.

_cuda_debug_use(base/messages base/properties base/store base/text apply/coverage)

# The facts that the imported <target> passes on:
#   ANY - unlisted-headers <folder>   CCCL's folder, which CUDA 13 moved and this CMake does not know
#   LINK - cuda-runtime <kind>        STATIC or SHARED
function(_cuda_debug_read_toolkit_target out target)
  set(facts "")
  if(target STREQUAL "CUDA::cudart")
    set(facts "LINK - cuda-runtime SHARED")
  elseif(target STREQUAL "CUDA::cudart_static")
    set(facts "LINK - cuda-runtime STATIC")
  endif()
  _cuda_debug_get_property(folders TARGET "${target}" PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
  foreach(folder IN LISTS folders)
    if(EXISTS "${folder}/cccl/thrust" AND NOT folders MATCHES "/cccl(;|$)")
      _cuda_debug_encode(folder "${folder}/cccl")
      list(APPEND facts "ANY - unlisted-headers ${folder}")
    endif()
  endforeach()
  set(${out} "${facts}" PARENT_SCOPE)
endfunction()

# At the end of a directory, with all that its targets link.
function(_cuda_debug_notice_toolkit_links links)
  _cuda_debug_names_driver(names_driver "${links}")
  if(names_driver)
    _cuda_debug_put(toolkit_targets.driver_is_named TRUE)
  endif()
  if(links MATCHES "(^|;|LINK_ONLY:)CUDA::nvToolsExt(;|>|$)" AND NOT TARGET CUDA::nvToolsExt)
    _cuda_debug_supply_nvtx()
  endif()
endfunction()

# True if <links> has a library of the driver by its bare name.
function(_cuda_debug_names_driver out links)
  set(${out} FALSE PARENT_SCOPE)
  if(links MATCHES "(^|;|LINK_ONLY:|>:)(-l)?(cuda|nvidia-ml)(;|>|$)")
    if(CMAKE_MATCH_2 OR NOT TARGET "${CMAKE_MATCH_3}")
      set(${out} TRUE PARENT_SCOPE)
    endif()
  endif()
endfunction()

function(_cuda_debug_driver_is_named out)
  _cuda_debug_get(is_named toolkit_targets.driver_is_named)
  set(${out} "${is_named}" PARENT_SCOPE)
endfunction()

# NVTX 3 has the old library's functions, in headers of the same names and with nothing to link.
function(_cuda_debug_supply_nvtx)
  _cuda_debug_manages_directory(managed "${CMAKE_CURRENT_BINARY_DIR}")
  foreach(folder IN LISTS CUDAToolkit_INCLUDE_DIRS)
    if(managed AND EXISTS "${folder}/nvtx3/nvToolsExt.h")
      add_library(CUDA::nvToolsExt INTERFACE IMPORTED)
      target_include_directories(CUDA::nvToolsExt INTERFACE "${folder}/nvtx3" "${folder}")
      if(EXISTS "${folder}/nvToolsExt.h")
        # The old header is there without its library, and would be found before a system folder.
        set_property(TARGET CUDA::nvToolsExt PROPERTY SYSTEM OFF)
      endif()
      target_link_libraries(CUDA::nvToolsExt INTERFACE ${CMAKE_DL_LIBS})
      _cuda_debug_note("made CUDA::nvToolsExt from the headers of NVTX 3, as this toolkit lacks that library")
      break()
    endif()
  endforeach()
endfunction()
