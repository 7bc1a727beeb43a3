# A toolkit that lacks CUDA::nvToolsExt. NVTX 3 has the old library's functions, in headers of the
# same names and with nothing to link.

_cuda_debug_use(base/files base/hooks base/messages project/scope)
_cuda_debug_hook(_cuda_debug_supply_nvtx links)

function(_cuda_debug_supply_nvtx target links)
  if(NOT links MATCHES "(^|;|LINK_ONLY:)CUDA::nvToolsExt(;|>|$)" OR TARGET CUDA::nvToolsExt)
    return()
  endif()
  _cuda_debug_read_scope("${CMAKE_CURRENT_BINARY_DIR}")
  _cuda_debug_find_file(header nvtx3/nvToolsExt.h ${CUDAToolkit_INCLUDE_DIRS})
  if(is_managed AND header MATCHES "^(.*)/nvtx3/")
    add_library(CUDA::nvToolsExt INTERFACE IMPORTED)
    target_include_directories(
      CUDA::nvToolsExt
      INTERFACE "${CMAKE_MATCH_1}/nvtx3" "${CMAKE_MATCH_1}"
    )
    if(EXISTS "${CMAKE_MATCH_1}/nvToolsExt.h")
      # The old header is there without its library, and would be found before a system folder.
      set_property(TARGET CUDA::nvToolsExt PROPERTY SYSTEM OFF)
    endif()
    target_link_libraries(CUDA::nvToolsExt INTERFACE ${CMAKE_DL_LIBS})
    _cuda_debug_note("made CUDA::nvToolsExt from the headers of NVTX 3, as this toolkit lacks that library")
  endif()
endfunction()
