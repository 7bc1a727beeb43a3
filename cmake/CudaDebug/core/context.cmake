# The context is what a decision may depend on: settings, configurations and the toolchain. An entry
# point loads it once into its own scope, and the functions that it calls read it from there.

# Sets the CudaDebug_* settings of <directory>, the cuda_* variables of the toolchain, and:
#   configs          the configurations that this build tree builds
#   debug_configs    those of them that count as Debug
#   survey_configs   configs, Debug and Release: where drift is looked for
#   context_key      equal for directories whose contexts are equal
function(_cuda_debug_load_context directory)
  set(
    names
    CudaDebug_ARCHITECTURES
    CudaDebug_COMPILER_CACHE
    CudaDebug_MATCH_DEFINITIONS
    CudaDebug_MAX_REGISTERS
    CudaDebug_NATIVE_ONLY
    CudaDebug_THREADS
    CMAKE_BUILD_TYPE
    CMAKE_CONFIGURATION_TYPES
  )
  set(context_key "")
  foreach(name IN LISTS names)
    get_directory_property(value DIRECTORY "${directory}" DEFINITION ${name})
    if(NOT "${value}" STREQUAL "")
      set(${name} "${value}")
    endif()
    string(APPEND context_key "${${name}}|")
  endforeach()
  if(NOT DEFINED CudaDebug_MATCH_DEFINITIONS)
    _cuda_debug_data(CudaDebug_MATCH_DEFINITIONS macros features)
  endif()
  _cuda_debug_check_settings()
  _cuda_debug_list_configurations()

  get_property(toolchain_names GLOBAL PROPERTY _cuda_debug_toolchain_names)
  set(cuda_id "")
  set(cuda_version "")
  set(cuda_supported "")
  set(cuda_switches "")
  set(cuda_msvc "${MSVC}")
  foreach(name IN LISTS toolchain_names)
    get_property(${name} GLOBAL PROPERTY _cuda_debug_${name})
  endforeach()
  string(MD5 context_key "${context_key}${cuda_id}")
  return(
    PROPAGATE
      ${names}
      ${toolchain_names}
      cuda_id
      cuda_version
      cuda_supported
      cuda_switches
      cuda_msvc
      configs
      debug_configs
      survey_configs
      context_key
  )
endfunction()
