# Checks of the CudaDebug_* settings themselves.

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
