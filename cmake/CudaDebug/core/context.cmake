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

function(_cuda_debug_check_settings)
  if(CudaDebug_MAX_REGISTERS AND NOT CudaDebug_MAX_REGISTERS MATCHES "^[1-9][0-9]*$")
    _cuda_debug_stop(
      bad-setting
      "CudaDebug_MAX_REGISTERS is \"${CudaDebug_MAX_REGISTERS}\", which is not a number."
      "Give a register count, as in -DCudaDebug_MAX_REGISTERS=64, or leave it empty."
    )
  endif()
  string(TOUPPER "${CudaDebug_THREADS}" threads)
  if(threads AND NOT threads MATCHES "^(AUTO|ON|[0-9]+)$")
    _cuda_debug_stop(
      bad-setting
      "CudaDebug_THREADS is \"${CudaDebug_THREADS}\"."
      "Give AUTO, OFF or a number of threads."
    )
  endif()
endfunction()

# A project's set() hides what the user passed with -D. Adding to the user's list is fine.
function(_cuda_debug_warn_of_overruled_settings directory)
  get_cmake_property(names CACHE_VARIABLES)
  list(FILTER names INCLUDE REGEX "^CudaDebug_")
  foreach(name IN LISTS names)
    get_directory_property(in_effect DIRECTORY "${directory}" DEFINITION ${name})
    set(lost "$CACHE{${name}}")
    list(REMOVE_ITEM lost AUTO ${in_effect})
    if(NOT lost STREQUAL "" AND NOT name MATCHES "^CudaDebug_(BUILD_|[A-Z_]*DIR$)")
      _cuda_debug_warn(
        setting-overruled
        "You passed ${name}=$CACHE{${name}}, but the project sets it to ${in_effect}, and that wins."
        "Guard the project's set(${name}) with if(NOT DEFINED ${name})."
      )
    endif()
  endforeach()
endfunction()

function(_cuda_debug_list_configurations)
  get_property(several GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  set(configs "${CMAKE_BUILD_TYPE}")
  if(several)
    set(configs "${CMAKE_CONFIGURATION_TYPES}")
  endif()
  if(configs STREQUAL "")
    set(configs NoConfig)
  endif()

  get_property(debug_names GLOBAL PROPERTY DEBUG_CONFIGURATIONS)
  string(TOUPPER "Debug;${debug_names}" debug_names)
  set(debug_configs "")
  set(others Debug Release)
  foreach(config IN LISTS configs)
    string(TOUPPER "${config}" upper)
    if(upper IN_LIST debug_names)
      list(APPEND debug_configs "${config}")
    endif()
    if(upper STREQUAL "DEBUG")
      list(REMOVE_ITEM others Debug)
    elseif(upper STREQUAL "RELEASE")
      list(REMOVE_ITEM others Release)
    endif()
  endforeach()
  set(survey_configs ${configs} ${others})
  return(PROPAGATE configs debug_configs survey_configs)
endfunction()

# debug, lines (RelWithDebInfo) or other: the column of the table that a configuration gets.
function(_cuda_debug_configuration_kind out config)
  string(TOUPPER "${config}" upper)
  if(config IN_LIST debug_configs)
    set(${out} debug PARENT_SCOPE)
  elseif(upper STREQUAL "RELWITHDEBINFO")
    set(${out} lines PARENT_SCOPE)
  else()
    set(${out} other PARENT_SCOPE)
  endif()
endfunction()

# A generator expression that is true in the given configurations.
function(_cuda_debug_in_configurations out)
  list(JOIN ARGN "," names)
  if(names STREQUAL "NoConfig")
    set(names "")
  endif()
  set(${out} "$<CONFIG:${names}>" PARENT_SCOPE)
endfunction()

# The same, for the CUDA sources of a target.
function(_cuda_debug_for_cuda_in out)
  _cuda_debug_in_configurations(condition ${ARGN})
  set(${out} "$<AND:$<COMPILE_LANGUAGE:CUDA>,${condition}>" PARENT_SCOPE)
endfunction()
