# When the module runs: as CUDA is enabled (enable_cuda.cmake), at the end of each directory that
# defines a target (leave_directory.cmake), and at the end of the project (finish_project.cmake).

_cuda_debug_use(base/findings base/store project/scope core/architectures/origin)
_cuda_debug_use(core/detection/build_folder features/imported_targets driver/enable_cuda)
_cuda_debug_use(driver/finish_project driver/leave_directory)

function(_cuda_debug_start)
  _cuda_debug_write_findings()
  _cuda_debug_define_imported_targets()
  # CMake reads this variable for each new target, which is how we learn of its directory in time.
  define_property(TARGET PROPERTY _CUDA_DEBUG_NEW INITIALIZE_FROM_VARIABLE _ON_CUDA_DEBUG_NEW)
  variable_watch(_ON_CUDA_DEBUG_NEW _cuda_debug_visit_at_directory_end)
  cmake_language(DEFER DIRECTORY "${CMAKE_BINARY_DIR}" CALL _cuda_debug_visit_at_directory_end)
  _cuda_debug_forget_failed_detection()
  _cuda_debug_remember_users_architectures()
  _cuda_debug_watch_cuda_language()
endfunction()

# For each include of the module.
function(_cuda_debug_enter_directory)
  _cuda_debug_cover_current_directory()
  _cuda_debug_visit_at_directory_end()
  _cuda_debug_adopt_enabled_cuda()
endfunction()

function(_cuda_debug_visit_at_directory_end)
  get_directory_property(waits _CUDA_DEBUG_WAITS)
  if(waits)
    return()
  endif()
  # CMake makes targets of its own when it generates, in directories that can no longer defer.
  _cuda_debug_get(is_finished schedule.is_finished)
  if(NOT is_finished)
    set_property(DIRECTORY PROPERTY _CUDA_DEBUG_WAITS 1)
    _cuda_debug_remember_current_directory()
    cmake_language(DEFER CALL _cuda_debug_run_last)
  endif()
endfunction()

# Lets the project's own deferred calls go first. The count ends a contest with another module that
# also wants to be last.
function(_cuda_debug_run_last)
  cmake_language(DEFER GET_CALL_IDS pending)
  get_directory_property(waits _CUDA_DEBUG_WAITS)
  if(pending AND waits LESS 20)
    math(EXPR waits "${waits} + 1")
    set_property(DIRECTORY PROPERTY _CUDA_DEBUG_WAITS ${waits})
    cmake_language(DEFER CALL _cuda_debug_run_last)
    return()
  endif()
  # Only a call made by the directory itself sees the project's policies. A deferred call's
  # arguments are read when it is made.
  cmake_language(DEFER CALL cmake_policy GET CMP0105 _CUDA_DEBUG_LINK_POLICY)
  cmake_language(DEFER CALL _cuda_debug_leave_directory "${_CUDA_DEBUG_LINK_POLICY}")
  cmake_language(DEFER CALL unset _CUDA_DEBUG_LINK_POLICY)
  if(CMAKE_CURRENT_BINARY_DIR STREQUAL CMAKE_BINARY_DIR)
    _cuda_debug_put(schedule.is_finished TRUE)
    cmake_language(DEFER CALL _cuda_debug_finish_project)
  endif()
endfunction()
