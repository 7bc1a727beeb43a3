# The context is all that a decision may depend on. It is a record (base/store.cmake) that extends the
# toolchain's (toolchain/record.cmake) with:
#   CudaDebug_*                               the settings listed below
#   configs, debug_configs, survey_configs    see policy/configurations.cmake
#   watched_macros, watched_flags, watched_text   see policy/survey.cmake
#   platform_view, config_mappings            what parse/evaluate.cmake may rely on
#   managed_property                          see apply/coverage.cmake

_cuda_debug_use(base/data base/messages base/properties base/store toolchain/record)
_cuda_debug_use(policy/configurations policy/survey apply/coverage apply/variables)

function(_cuda_debug_context out directory)
  set(
    settings
    CudaDebug_ARCHITECTURES
    CudaDebug_COMPILER_CACHE
    CudaDebug_LAUNCHER
    CudaDebug_MATCH_DEFINITIONS
    CudaDebug_MATCH_NUMERICS
    CudaDebug_MAX_REGISTERS
    CudaDebug_NATIVE_ONLY
    CudaDebug_THREADS
  )
  if(NOT DEFINED CudaDebug_MATCH_DEFINITIONS)
    _cuda_debug_data(CudaDebug_MATCH_DEFINITIONS macros features)
  endif()
  foreach(name IN LISTS settings ITEMS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
    _cuda_debug_variable(${name} "${directory}" ${name})
  endforeach()
  _cuda_debug_get_property(several GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  _cuda_debug_get_property(debug_names GLOBAL PROPERTY DEBUG_CONFIGURATIONS)
  if(several)
    _cuda_debug_sort_configurations("${CMAKE_CONFIGURATION_TYPES}" "${debug_names}")
  else()
    _cuda_debug_sort_configurations("${CMAKE_BUILD_TYPE}" "${debug_names}")
  endif()

  set(platform_view "")
  foreach(variable IN ITEMS SYSTEM_NAME C_COMPILER_ID CXX_COMPILER_ID CUDA_COMPILER_ID)
    _cuda_debug_variable(id "${directory}" CMAKE_${variable})
    if(NOT id STREQUAL "")
      string(REPLACE SYSTEM_NAME PLATFORM_ID variable ${variable})
      string(APPEND platform_view "|${variable}=${id}")
    endif()
  endforeach()
  _cuda_debug_toolchain(toolchain)
  _cuda_debug_pack(basis "${toolchain}" ${settings} configs debug_configs survey_configs platform_view)
  _cuda_debug_once(context _cuda_debug_complete_context ${basis} "${MSVC}")
  set(${out} "${context}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_complete_context out basis cxx_is_msvc)
  _cuda_debug_check_settings(${basis})
  _cuda_debug_unpack(${basis} cuda_id cuda_msvc CudaDebug_MATCH_DEFINITIONS CudaDebug_ARCHITECTURES)
  if(NOT cuda_id)
    set(cuda_msvc "${cxx_is_msvc}")
  endif()
  _cuda_debug_choose_watched("${CudaDebug_MATCH_DEFINITIONS}" "${cuda_msvc}" "${CudaDebug_ARCHITECTURES}")
  _cuda_debug_managed_property(managed_property)
  _cuda_debug_pack(context ${basis} cuda_msvc watched_macros watched_flags watched_text managed_property)
  set(${out} "${context}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_check_settings context)
  _cuda_debug_unpack(${context} CudaDebug_MAX_REGISTERS CudaDebug_THREADS)
  if(CudaDebug_MAX_REGISTERS AND NOT CudaDebug_MAX_REGISTERS MATCHES "^[1-9][0-9]*$")
    _cuda_debug_stop(
      bad-setting
      "CudaDebug_MAX_REGISTERS is \"${CudaDebug_MAX_REGISTERS}\", which is not a number."
      "Give a register count, as in -DCudaDebug_MAX_REGISTERS=64, or leave it empty."
    )
  endif()
  string(TOUPPER "${CudaDebug_THREADS}" threads)
  if(threads AND NOT threads MATCHES "^(AUTO|ON|[0-9]+)$")
    _cuda_debug_stop(bad-setting "CudaDebug_THREADS is \"${CudaDebug_THREADS}\"." "Give AUTO, OFF or a number of threads.")
  endif()
endfunction()
