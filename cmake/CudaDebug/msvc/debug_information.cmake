# CMake's /Zi has every compiler of a target write one .pdb. Its /FS makes that safe in parallel, but
# no compiler cache can store it. With a cache, the information goes into the objects (/Z7).

# For the current directory. Names what it sets in changed_variables.
function(_cuda_debug_embed_debug_information)
  if(
    CMAKE_MSVC_DEBUG_INFORMATION_FORMAT MATCHES "Embedded"
    AND CMAKE_MSVC_DEBUG_INFORMATION_FORMAT_DEFAULT
  )
    set_property(GLOBAL PROPERTY _cuda_debug_embeds_debug_information TRUE)
    return()
  endif()
  _cuda_debug_should_embed(embed)
  if(NOT embed)
    return()
  endif()
  set_property(GLOBAL PROPERTY _cuda_debug_embeds_debug_information TRUE)
  _cuda_debug_summarize(speed "debug information in the objects (/Z7), where a cache can store it")

  _cuda_debug_list_flag_variables(variables ${configs})
  foreach(variable IN LISTS variables)
    if(${variable} MATCHES "[-/]Zi")
      string(
        REGEX REPLACE
        "(^|[ \",=])([-/]Z)i([ \",]|$)"
        "\\1\\27\\3"
        ${variable}
        "${${variable}}"
      )
      list(APPEND changed_variables ${variable})
    endif()
  endforeach()
  # Under CMP0141 NEW the format is this property's; under OLD it is in the strings alone.
  _cuda_debug_in_configurations(wanted RelWithDebInfo ${debug_configs})
  set_property(
    TARGET ${managed_targets}
    PROPERTY MSVC_DEBUG_INFORMATION_FORMAT "$<${wanted}:Embedded>"
  )
  foreach(config IN LISTS debug_configs)
    string(TOUPPER "CMAKE_CUDA_FLAGS_${config}" variable)
    if(NOT CMAKE_MSVC_DEBUG_INFORMATION_FORMAT_DEFAULT AND NOT "${${variable}}" MATCHES "[-/]Z7")
      string(APPEND ${variable} " -Xcompiler=-Z7")
      list(APPEND changed_variables ${variable})
    endif()
  endforeach()
  return(PROPAGATE changed_variables ${changed_variables})
endfunction()

# True with a cache, unless a target of the directory chose a format or needs its compiler's .pdb.
function(_cuda_debug_should_embed out)
  set(${out} FALSE PARENT_SCOPE)
  if(excluded_targets OR NOT CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    return()
  endif()
  set(
    launchers
    "${CMAKE_C_COMPILER_LAUNCHER};${CMAKE_CXX_COMPILER_LAUNCHER};${CMAKE_CUDA_COMPILER_LAUNCHER}"
  )
  if(CudaDebug_COMPILER_CACHE)
    _cuda_debug_find_compiler_cache(launcher)
  endif()
  if(NOT launcher AND NOT launchers MATCHES "cache")
    return()
  endif()
  foreach(target IN LISTS managed_targets)
    foreach(name IN ITEMS MSVC_DEBUG_INFORMATION_FORMAT COMPILE_PDB_NAME COMPILE_PDB_NAME_DEBUG)
      get_property(value TARGET "${target}" PROPERTY ${name})
      if(value)
        return()
      endif()
    endforeach()
    get_property(options TARGET "${target}" PROPERTY COMPILE_OPTIONS)
    if(options MATCHES "[-/]Z[iI]")
      return()
    endif()
  endforeach()
  set(${out} TRUE PARENT_SCOPE)
endfunction()

# nvcc.exe turns -g into a /Zi after all other host flags, which would undo /Z7.
function(_cuda_debug_msvc_host_debug_options out)
  get_property(embeds GLOBAL PROPERTY _cuda_debug_embeds_debug_information)
  if(embeds)
    set(${out} -Xcompiler=-Od PARENT_SCOPE)
  else()
    set(${out} -g -Xcompiler=-Od PARENT_SCOPE)
  endif()
endfunction()
