# A project's set() hides what the user passed with -D. Adding to the user's list is fine.

_cuda_debug_use(base/hooks base/messages project/variables)
_cuda_debug_hook(_cuda_debug_check_overruled_compilers before_detection)
_cuda_debug_hook(_cuda_debug_check_overruled_settings project)

function(_cuda_debug_check_overruled_compilers compiler toolkit)
  foreach(variable IN ITEMS CMAKE_CUDA_COMPILER CMAKE_CUDA_HOST_COMPILER)
    set(passed "$CACHE{${variable}}")
    if(passed AND NOT passed STREQUAL "${${variable}}")
      set(fix "Guard the project's set(${variable}) with if(NOT DEFINED ${variable}).")
      if(variable MATCHES "HOST")
        string(APPEND fix " The environment variable CUDAHOSTCXX beats both.")
      endif()
      _cuda_debug_warn(compiler-overruled "You passed ${variable}=${passed}, but the project sets it to ${${variable}}, and that wins." "${fix}")
    endif()
  endforeach()
endfunction()

function(_cuda_debug_check_overruled_settings context directories)
  list(GET directories 0 directory)
  get_cmake_property(names CACHE_VARIABLES)
  list(FILTER names INCLUDE REGEX "^CudaDebug_")
  list(FILTER names EXCLUDE REGEX "^CudaDebug_(BUILD_|[A-Z_]*DIR$)")
  foreach(name IN LISTS names)
    _cuda_debug_own_variable(in_effect "${directory}" ${name})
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
