# The context is all that a decision about an option may depend on. It is a record that extends the
# toolchain's (toolchain/detected.cmake) with:
#   CudaDebug_*                                   the settings that are named below
#   configs, debug_configs, survey_configs        see options/configurations.cmake
#   watched_macros, watched_flags, watched_text   see options/watched.cmake
#   platform_view, config_mappings                what options/evaluate.cmake may rely on
#   managed_property                              see project/scope.cmake

_cuda_debug_use(base/data base/hooks base/messages base/properties base/store toolchain/detected)
_cuda_debug_use(options/configurations options/watched project/scope project/variables)
_cuda_debug_reads(settings CudaDebug_ARCHITECTURES CudaDebug_COMPILER_CACHE CudaDebug_LAUNCHER)
_cuda_debug_reads(settings CudaDebug_MATCH_DEFINITIONS CudaDebug_MATCH_NUMERICS CudaDebug_THREADS)
_cuda_debug_reads(settings CudaDebug_MAX_REGISTERS CudaDebug_NATIVE_ONLY)
_cuda_debug_reads(variables CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES CMAKE_SYSTEM_NAME MSVC)
_cuda_debug_reads(variables CMAKE_C_COMPILER_ID CMAKE_CXX_COMPILER_ID CMAKE_CUDA_COMPILER_ID)

function(_cuda_debug_context out directory)
  _cuda_debug_registered(settings settings)
  if(NOT DEFINED CudaDebug_MATCH_DEFINITIONS)
    _cuda_debug_data(CudaDebug_MATCH_DEFINITIONS macros features)
  endif()
  foreach(name IN LISTS settings)
    _cuda_debug_variable(${name} "${directory}" ${name})
  endforeach()
  _cuda_debug_check_settings("${CudaDebug_MAX_REGISTERS}" "${CudaDebug_THREADS}")
  _cuda_debug_get_property(several GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  _cuda_debug_get_property(debug_names GLOBAL PROPERTY DEBUG_CONFIGURATIONS)
  _cuda_debug_variable(configs "${directory}" CMAKE_BUILD_TYPE)
  if(several)
    _cuda_debug_variable(configs "${directory}" CMAKE_CONFIGURATION_TYPES)
  endif()
  _cuda_debug_sort_configurations("${configs}" "${debug_names}")

  set(platform_view "")
  foreach(variable IN ITEMS SYSTEM_NAME C_COMPILER_ID CXX_COMPILER_ID CUDA_COMPILER_ID)
    _cuda_debug_variable(id "${directory}" CMAKE_${variable})
    if(NOT id STREQUAL "")
      string(REPLACE SYSTEM_NAME PLATFORM_ID variable ${variable})
      string(APPEND platform_view "|${variable}=${id}")
    endif()
  endforeach()
  _cuda_debug_toolchain(toolchain)
  _cuda_debug_unpack("${toolchain}" cuda_msvc)
  if(toolchain STREQUAL "")
    set(cuda_msvc "${MSVC}")
  endif()
  _cuda_debug_choose_watched("${CudaDebug_MATCH_DEFINITIONS}" "${cuda_msvc}" "${CudaDebug_ARCHITECTURES}")
  _cuda_debug_managed_property(managed_property)
  _cuda_debug_pack(context "${toolchain}" ${settings} configs debug_configs survey_configs platform_view)
  _cuda_debug_pack(context ${context} cuda_msvc watched_macros watched_flags watched_text managed_property)
  set(${out} "${context}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_check_settings registers threads)
  string(TOUPPER "${threads}" upper)
  if(registers AND NOT registers MATCHES "^[1-9][0-9]*$")
    _cuda_debug_error(
      bad-setting
      "CudaDebug_MAX_REGISTERS is \"${registers}\", which is not a number."
      "Give a register count, as in -DCudaDebug_MAX_REGISTERS=64, or leave it empty."
    )
  elseif(threads AND NOT upper MATCHES "^(AUTO|ON|[0-9]+)$")
    _cuda_debug_error(bad-setting "CudaDebug_THREADS is \"${threads}\"." "Give AUTO, OFF or a number of threads.")
  endif()
endfunction()
