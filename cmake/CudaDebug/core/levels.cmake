# Which device information each CUDA file gets in Debug: FULL, LINES or NONE. CudaDebug_FOCUS decides,
# or else cuda_debug_device_info(), or else it is FULL.

_cuda_debug_use(base/encoding base/messages base/properties base/store base/text options/focus)
_cuda_debug_use(project/groups project/sources)

# <name> is a target, or a file's full path as the current directory knows it.
function(_cuda_debug_override_level name level)
  _cuda_debug_mask(name "${name}")
  _cuda_debug_put("levels.override ${name}" ${level})
  _cuda_debug_put(levels.reason overrides)
  if(IS_ABSOLUTE "${name}")
    _cuda_debug_mask(directory "${CMAKE_CURRENT_BINARY_DIR}")
    _cuda_debug_add(levels.named_files "${directory}" "${name}")
  endif()
endfunction()

# For the entries of each managed directory.
function(_cuda_debug_add_focus listed)
  _cuda_debug_mask(listed "${listed}")
  _cuda_debug_get(known levels.focus)
  list(REMOVE_DUPLICATES listed)
  list(REMOVE_ITEM listed "" ${known})
  foreach(entry IN LISTS listed)
    _cuda_debug_unalias(pattern "${entry}")
    if(NOT TARGET "${entry}" AND NOT entry STREQUAL "NONE")
      _cuda_debug_glob_to_regex(pattern "${CMAKE_SOURCE_DIR}" "${entry}")
    endif()
    _cuda_debug_add(levels.focus "${entry}")
    _cuda_debug_add(levels.patterns "${pattern}")
    _cuda_debug_put(levels.reason focus)
  endforeach()
endfunction()

# Sets `focus`, its entries, and level_reason: focus, overrides, or nothing if every file is FULL.
function(_cuda_debug_describe_levels)
  _cuda_debug_get(focus levels.focus)
  _cuda_debug_get(level_reason levels.reason)
  return(PROPAGATE focus level_reason)
endfunction()

# Sets target_level, and source_levels: one for each of <sources>, which are masked.
function(_cuda_debug_choose_levels target sources)
  _cuda_debug_get(patterns levels.patterns)
  _cuda_debug_get(target_level "levels.override ${target}")
  if(target IN_LIST patterns OR "${patterns}${target_level}" STREQUAL "")
    _cuda_debug_put("levels.matched ${target}" TRUE)
    set(target_level FULL)
  elseif(NOT patterns STREQUAL "")
    set(target_level LINES)
  endif()
  set(source_levels "")
  foreach(source IN LISTS sources)
    _cuda_debug_get(level "levels.override ${source}")
    if(NOT level OR NOT patterns STREQUAL "")
      set(level "${target_level}")
    endif()
    _cuda_debug_comparable_path(path "${CMAKE_SOURCE_DIR}" "${source}")
    set(globs "${patterns}")
    list(FILTER globs INCLUDE REGEX "^[(]")
    foreach(pattern IN LISTS globs)
      if(path MATCHES "${pattern}")
        _cuda_debug_put("levels.matched ${pattern}" TRUE)
        set(level FULL)
      endif()
    endforeach()
    list(APPEND source_levels ${level})
  endforeach()
  return(PROPAGATE target_level source_levels)
endfunction()

# After every CUDA target has had its levels: each name that the user gave must have meant something.
function(_cuda_debug_check_level_names)
  _cuda_debug_get(entries levels.focus)
  _cuda_debug_get(patterns levels.patterns)
  foreach(entry pattern IN ZIP_LISTS entries patterns)
    _cuda_debug_get(matched "levels.matched ${pattern}")
    if(NOT matched AND NOT entry STREQUAL "NONE")
      _cuda_debug_refuse_focus("${entry}")
    endif()
  endforeach()
  _cuda_debug_get(named levels.named_files)
  while(named)
    list(POP_FRONT named directory file)
    _cuda_debug_get_property(generated SOURCE "${file}" DIRECTORY "${directory}" PROPERTY GENERATED)
    _cuda_debug_unmask(file "${file}")
    if(NOT EXISTS "${file}" AND NOT generated)
      _cuda_debug_error(
        bad-argument
        "cuda_debug_device_info names ${file}, which does not exist."
        "Give the file's path, absolute or relative to the CMakeLists.txt that makes the call."
      )
    endif()
  endwhile()
endfunction()

function(_cuda_debug_refuse_focus entry)
  _cuda_debug_targets_with(targets has_cuda)
  set(paths "")
  foreach(target IN LISTS targets)
    _cuda_debug_cuda_sources(sources "${target}")
    foreach(source IN LISTS sources)
      _cuda_debug_comparable_path(path "${CMAKE_SOURCE_DIR}" "${source}")
      list(APPEND paths "${path}")
    endforeach()
  endforeach()
  _cuda_debug_name_some(targets "${targets}")
  _cuda_debug_name_some(paths "${paths}")
  _cuda_debug_error(
    focus-matches-nothing
    "CudaDebug_FOCUS has \"${entry}\", which matches no CUDA source and no target that has one."
    "Name a target (${targets}) or a file (${paths}), or clear it with -DCudaDebug_FOCUS=."
  )
endfunction()
