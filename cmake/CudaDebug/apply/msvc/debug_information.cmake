# CMake's /Zi has every compiler of a target write one .pdb. Its /FS makes that safe in parallel, but
# no compiler cache can store it. With a cache, the information goes into the objects (/Z7).

_cuda_debug_use(base/messages base/properties base/store toolchain/caches policy/configurations)
_cuda_debug_use(apply/coverage apply/msvc/runtime_flags apply/variables)

function(_cuda_debug_embeds_debug_information out)
  _cuda_debug_get(is_embedded debug_information.is_embedded)
  set(${out} "${is_embedded}" PARENT_SCOPE)
endfunction()

# At the end of the current directory.
function(_cuda_debug_embed_debug_information context)
  if(
    CMAKE_MSVC_DEBUG_INFORMATION_FORMAT MATCHES "Embedded"
    AND CMAKE_MSVC_DEBUG_INFORMATION_FORMAT_DEFAULT
  )
    _cuda_debug_put(debug_information.is_embedded TRUE)
    return()
  endif()
  _cuda_debug_sort_targets("${CMAKE_CURRENT_BINARY_DIR}")
  _cuda_debug_should_embed(embed ${context} "${managed_targets}")
  if(NOT embed OR excluded_targets)
    return()
  endif()
  _cuda_debug_put(debug_information.is_embedded TRUE)
  _cuda_debug_summarize(speed "debug information in the objects (/Z7), where a cache can store it")

  # Under CMP0141 NEW the format is this property's; under OLD it is in the strings alone.
  _cuda_debug_unpack(${context} configs debug_configs)
  _cuda_debug_in_configurations(wanted RelWithDebInfo ${debug_configs})
  set_property(
    TARGET ${managed_targets}
    PROPERTY MSVC_DEBUG_INFORMATION_FORMAT "$<${wanted}:Embedded>"
  )
  _cuda_debug_list_flag_variables(variables "${configs}")
  _cuda_debug_list_flag_variables(of_debug "${debug_configs}")
  foreach(variable IN LISTS variables)
    string(REGEX REPLACE "(^|[ \",=])([-/]Z)i([ \",]|$)" "\\1\\27\\3" flags "${${variable}}")
    if(variable MATCHES "CUDA_FLAGS_" AND variable IN_LIST of_debug)
      if(NOT CMAKE_MSVC_DEBUG_INFORMATION_FORMAT_DEFAULT AND NOT flags MATCHES "[-/]Z7")
        string(APPEND flags " -Xcompiler=-Z7")
      endif()
    endif()
    _cuda_debug_assign("${variable}" "${flags}")
  endforeach()
endfunction()

# True with a cache, unless one of <targets> chose a format or needs its compiler's .pdb.
function(_cuda_debug_should_embed out context targets)
  set(${out} FALSE PARENT_SCOPE)
  _cuda_debug_unpack(${context} CudaDebug_COMPILER_CACHE)
  _cuda_debug_find_compiler_cache(cache "${CudaDebug_COMPILER_CACHE}")
  set(
    launchers
    "${CMAKE_C_COMPILER_LAUNCHER};${CMAKE_CXX_COMPILER_LAUNCHER};${CMAKE_CUDA_COMPILER_LAUNCHER}"
  )
  if(NOT CMAKE_GENERATOR MATCHES "Ninja|Makefiles" OR (NOT cache AND NOT launchers MATCHES "cache"))
    return()
  endif()
  foreach(target IN LISTS targets)
    foreach(name IN ITEMS MSVC_DEBUG_INFORMATION_FORMAT COMPILE_PDB_NAME COMPILE_PDB_NAME_DEBUG)
      _cuda_debug_get_property(value TARGET "${target}" PROPERTY ${name})
      if(value)
        return()
      endif()
    endforeach()
    _cuda_debug_get_property(options TARGET "${target}" PROPERTY COMPILE_OPTIONS)
    if("${options}" MATCHES "[-/]Z[iI]")
      return()
    endif()
  endforeach()
  set(${out} TRUE PARENT_SCOPE)
endfunction()
