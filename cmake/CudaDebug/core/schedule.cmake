# When the module runs: as CUDA is enabled (toolchain/hooks.cmake), at the end of each directory
# that defines a target, and at the end of the project.

function(_cuda_debug_start)
  define_property(DIRECTORY PROPERTY _CUDA_DEBUG_COVERED INHERITED)
  # CMake reads this variable for each new target, which is how we learn of its directory in time.
  define_property(
    TARGET
    PROPERTY _CUDA_DEBUG_CREATED
    INITIALIZE_FROM_VARIABLE _ON_CUDA_DEBUG_CREATED
  )
  variable_watch(_ON_CUDA_DEBUG_CREATED _cuda_debug_visit_at_directory_end)
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _cuda_debug_visit_at_directory_end)
  _cuda_debug_forget_failed_detection()
  _cuda_debug_remember_users_architectures()
  _cuda_debug_watch_cuda_language()
endfunction()

function(_cuda_debug_visit_at_directory_end)
  get_property(scheduled DIRECTORY PROPERTY _CUDA_DEBUG_SCHEDULED)
  get_property(finished GLOBAL PROPERTY _cuda_debug_finished)
  if(NOT scheduled AND NOT finished)
    set_property(DIRECTORY PROPERTY _CUDA_DEBUG_SCHEDULED TRUE)
    cmake_language(DEFER CALL _cuda_debug_run_last)
  endif()
endfunction()

# Lets the project's own deferred calls go first. The count ends a contest with another module that
# also wants to be last.
function(_cuda_debug_run_last)
  cmake_language(DEFER GET_CALL_IDS pending)
  set_property(DIRECTORY APPEND PROPERTY _CUDA_DEBUG_WAITS x)
  get_property(waits DIRECTORY PROPERTY _CUDA_DEBUG_WAITS)
  list(LENGTH waits waits)
  if(pending AND waits LESS 20)
    cmake_language(DEFER CALL _cuda_debug_run_last)
    return()
  endif()
  # Only a call made by the directory itself sees the project's policies.
  cmake_language(DEFER CALL cmake_policy GET CMP0105 _cuda_debug_device_link_policy)
  cmake_language(DEFER CALL _cuda_debug_leave_directory)
  if(CMAKE_CURRENT_BINARY_DIR STREQUAL CMAKE_BINARY_DIR)
    cmake_language(DEFER CALL _cuda_debug_finish_project)
  endif()
endfunction()
