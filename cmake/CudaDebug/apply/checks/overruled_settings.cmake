# A project's set() hides what the user passed with -D. Adding to the user's list is fine.

_cuda_debug_use(base/messages base/text)

function(_cuda_debug_check_project_overruled_settings context directories)
  list(GET directories 0 directory)
  _cuda_debug_unmask(directory "${directory}")
  get_cmake_property(names CACHE_VARIABLES)
  list(FILTER names INCLUDE REGEX "^CudaDebug_")
  list(FILTER names EXCLUDE REGEX "^CudaDebug_(BUILD_|[A-Z_]*DIR$)")
  foreach(name IN LISTS names)
    get_directory_property(in_effect DIRECTORY "${directory}" DEFINITION ${name})
    set(lost "$CACHE{${name}}")
    list(REMOVE_ITEM lost AUTO ${in_effect})
    if(NOT lost STREQUAL "")
      _cuda_debug_warn(
        setting-overruled
        "You passed ${name}=$CACHE{${name}}, but the project sets it to ${in_effect}, and that wins."
        "Guard the project's set(${name}) with if(NOT DEFINED ${name})."
      )
    endif()
  endforeach()
endfunction()
