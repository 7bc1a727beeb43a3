# Which directories and targets the module may change: the "managed" ones.

_cuda_debug_use(base/encoding base/messages base/properties base/store project/variables)

function(_cuda_debug_cover_current_directory)
  define_property(DIRECTORY PROPERTY _CUDA_DEBUG_INCLUDED INHERITED)
  set_property(DIRECTORY PROPERTY _CUDA_DEBUG_INCLUDED TRUE)
endfunction()

# CMake lists subdirectories by their source folders, and so hides one that is added twice.
function(_cuda_debug_remember_current_directory)
  _cuda_debug_add(scope.remembered "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()

# Every directory of the finished project. It is masked, as is every list of directories.
function(_cuda_debug_list_directories out)
  _cuda_debug_get(directories scope.all)
  if(directories STREQUAL "")
    _cuda_debug_walk_directories("${CMAKE_BINARY_DIR}")
    _cuda_debug_get(walked scope.all)
    _cuda_debug_get(remembered scope.remembered)
    _cuda_debug_mask(directories "${walked};${remembered}")
    list(REMOVE_DUPLICATES directories)
    _cuda_debug_put(scope.all "${directories}")
  endif()
  set(${out} "${directories}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_walk_directories directory)
  get_directory_property(binary DIRECTORY "${directory}" BINARY_DIR)
  get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
  _cuda_debug_add(scope.all "${binary}")
  if(NOT children STREQUAL "")
    get_directory_property(source DIRECTORY "${directory}" SOURCE_DIR)
    _cuda_debug_mask(children "${source};${children}")
    list(REMOVE_DUPLICATES children)
    list(POP_FRONT children)
    foreach(child IN LISTS children)
      _cuda_debug_unmask(child "${child}")
      _cuda_debug_walk_directories("${child}")
    endforeach()
  endif()
endfunction()

# The source folders of <directory> and of those above it, masked.
function(_cuda_debug_folders_above out directory)
  set(folders "")
  _cuda_debug_get_property(folder DIRECTORY "${directory}" PROPERTY SOURCE_DIR)
  _cuda_debug_mask(folder "${folder}")
  while(folder AND NOT folder IN_LIST folders)
    list(APPEND folders "${folder}")
    _cuda_debug_get_property(directory DIRECTORY "${directory}" PROPERTY PARENT_DIRECTORY)
    _cuda_debug_mask(folder "${directory}")
  endwhile()
  set(${out} "${folders}" PARENT_SCOPE)
endfunction()

# Sets is_managed: the module was included in <directory> or above it, and neither CudaDebug_ENABLE
# nor CudaDebug_EXCLUDE takes it out. Sets `exclusions`, the entries of that setting; focus_entries;
# and its targets, as managed_targets and excluded_targets.
function(_cuda_debug_read_scope directory)
  _cuda_debug_unmask(directory "${directory}")
  get_directory_property(is_managed DIRECTORY "${directory}" _CUDA_DEBUG_INCLUDED)
  get_directory_property(managed_targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
  get_directory_property(enabled DIRECTORY "${directory}" DEFINITION CudaDebug_ENABLE)
  get_directory_property(listed DIRECTORY "${directory}" DEFINITION CudaDebug_EXCLUDE)
  set(exclusions "")
  set(excluded_targets "")
  if(NOT "${enabled}${CudaDebug_ENABLE}${listed}${CudaDebug_EXCLUDE}" STREQUAL "")
    _cuda_debug_variable(enabled "${directory}" CudaDebug_ENABLE)
    if(NOT enabled AND NOT enabled STREQUAL "")
      set(is_managed FALSE)
    endif()
    _cuda_debug_folders_above(folders "${directory}")
    list(GET folders 0 source)
    _cuda_debug_mask(listed "${listed};${CudaDebug_EXCLUDE}")
    foreach(entry IN ITEMS ${listed})
      _cuda_debug_unalias(entry "${entry}")
      list(APPEND exclusions "${entry}")
      if(entry IN_LIST managed_targets)
        list(REMOVE_ITEM managed_targets "${entry}")
        list(APPEND excluded_targets "${entry}")
      endif()
      # A relative entry is relative to the directory that wrote it, which is this one or one above.
      foreach(base IN LISTS folders)
        cmake_path(ABSOLUTE_PATH entry BASE_DIRECTORY "${base}" NORMALIZE OUTPUT_VARIABLE excluded)
        string(REGEX REPLACE "/$" "" excluded "${excluded}")
        cmake_path(IS_PREFIX excluded "${source}" NORMALIZE inside)
        if(inside)
          set(is_managed FALSE)
        endif()
      endforeach()
    endforeach()
  endif()
  get_directory_property(focus_entries DIRECTORY "${directory}" DEFINITION CudaDebug_FOCUS)
  return(
    PROPAGATE is_managed focus_entries exclusions managed_targets excluded_targets
  )
endfunction()

# For a public function's argument: the target's own name, which differs for an alias.
function(_cuda_debug_require_target out target usage)
  if(NOT TARGET "${target}")
    _cuda_debug_error(bad-argument "\"${target}\" is not a target." "Create the target first, then write ${usage}.")
  endif()
  _cuda_debug_unalias(target "${target}")
  set(${out} "${target}" PARENT_SCOPE)
endfunction()

# Rewritten options take effect only in targets that have this property. Its name is the build
# tree's own, so that what export() carries into another build gives what the project wrote.
function(_cuda_debug_managed_property out)
  string(MD5 tree "${CMAKE_BINARY_DIR}")
  string(SUBSTRING "${tree}" 0 8 tree)
  string(TOUPPER "_CUDA_DEBUG_${tree}" property)
  set(${out} "${property}" PARENT_SCOPE)
endfunction()

# Lets rewritten COMPILE_OPTIONS or COMPILE_DEFINITIONS of <targets> take effect in <languages>.
function(_cuda_debug_manage_languages targets property languages)
  _cuda_debug_managed_property(managed)
  list(TRANSFORM languages PREPEND "=")
  set_property(TARGET ${targets} PROPERTY ${managed}_${property} "${languages}")
endfunction()
