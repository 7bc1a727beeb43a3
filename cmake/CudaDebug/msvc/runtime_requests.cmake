# What each target asks of the runtime in `config`.

# Sets `variable` (the runtime that <target> has from CMAKE_MSVC_RUNTIME_LIBRARY), `requests` (those
# written for it by hand) and `fixed` (its runtime, if it is not ours to change).
function(_cuda_debug_read_runtime_requests target)
  set(variable "")
  set(fixed "")
  get_property(directory TARGET "${target}" PROPERTY SOURCE_DIR)
  _cuda_debug_runtimes_of_flag_strings(in_strings "${directory}" "${config}")
  _cuda_debug_runtime_of_property(in_property "${target}" "${config}")
  get_property(is_managed TARGET "${target}" PROPERTY _CUDA_DEBUG_LANGUAGES SET)
  if(NOT is_managed)
    set(requests "")
    _cuda_debug_read_fixed_runtime(fixed "${target}")
    return(PROPAGATE variable requests fixed)
  endif()

  # Under CMP0091 OLD, /MD in the strings is CMake's own default.
  _cuda_debug_runtimes_of_options(requests "${target}")
  list(FILTER in_strings INCLUDE REGEX "^MT")
  list(APPEND requests ${in_strings})
  get_property(written TARGET "${target}" PROPERTY MSVC_RUNTIME_LIBRARY)
  get_directory_property(chosen DIRECTORY "${directory}" DEFINITION CMAKE_MSVC_RUNTIME_LIBRARY)
  string(REGEX MATCH "^.." linkage "${in_property}.")
  if(in_property STREQUAL "?" OR NOT "${written}" STREQUAL "${chosen}")
    list(APPEND requests ${in_property})
  elseif(NOT requests OR requests MATCHES "${linkage}")
    set(variable ${in_property})
  endif()
  return(PROPAGATE variable requests fixed)
endfunction()

function(_cuda_debug_runtimes_of_options out target)
  get_property(facts TARGET "${target}" PROPERTY _CUDA_DEBUG_MSVC_FACTS)
  get_property(languages TARGET "${target}" PROPERTY _CUDA_DEBUG_LANGUAGES)
  set(runtimes "")
  foreach(language IN LISTS languages)
    _cuda_debug_select_facts(flags ${language} "${config}" host)
    list(APPEND runtimes ${flags})
  endforeach()
  list(FILTER runtimes INCLUDE REGEX "^[-/]M[DT]d?$")
  list(TRANSFORM runtimes REPLACE "^[-/]" "")
  set(${out} "${runtimes}" PARENT_SCOPE)
endfunction()

# Empty for plain C, whose objects the linker does not compare, and where options hide the answer.
function(_cuda_debug_read_fixed_runtime out target)
  get_property(sources TARGET "${target}" PROPERTY SOURCES)
  get_property(options TARGET "${target}" PROPERTY COMPILE_OPTIONS)
  get_directory_property(
    heeded
    DIRECTORY "${directory}"
    DEFINITION CMAKE_MSVC_RUNTIME_LIBRARY_DEFAULT
  )
  if(NOT sources MATCHES "[.](cc|cpp|cxx|cu)(;|>|$)" OR options MATCHES "[-/]M[DT]")
    set(runtime "")
  elseif(heeded AND in_property)
    string(REPLACE "?" "" runtime "${in_property}")
  elseif(in_strings)
    list(GET in_strings -1 runtime)
  else()
    _cuda_debug_default_runtime(runtime "${config}")
  endif()
  set(${out} "${runtime}" PARENT_SCOPE)
endfunction()
