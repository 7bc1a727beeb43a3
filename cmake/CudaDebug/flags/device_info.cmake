# Gives a target's CUDA sources the flags of each configuration.

function(_cuda_debug_apply_device_info target)
  _cuda_debug_choose_levels("${target}")
  get_property(known GLOBAL PROPERTY _cuda_debug_${context_key}_${common_level}_options SET)
  if(NOT known)
    _cuda_debug_make_target_options(${common_level})
  endif()
  get_property(options GLOBAL PROPERTY _cuda_debug_${context_key}_${common_level}_options)
  set_property(TARGET "${target}" APPEND PROPERTY COMPILE_OPTIONS ${options})

  if(common_level STREQUAL "PER_SOURCE" AND debug_configs)
    _cuda_debug_in_configurations(in_debug ${debug_configs})
    set(condition "$<AND:${in_debug},$<STREQUAL:$<TARGET_PROPERTY:NAME>,${target}>>")
    foreach(source level IN ZIP_LISTS cuda_sources source_levels)
      _cuda_debug_device_options(options ${level})
      set_property(
        SOURCE "${source}"
        DIRECTORY "${directory}"
        APPEND
        PROPERTY COMPILE_OPTIONS "$<${condition}:${options}>"
      )
    endforeach()
  endif()
endfunction()

function(_cuda_debug_make_target_options level)
  set(expressions "")
  foreach(config IN LISTS configs)
    _cuda_debug_configuration_kind(kind "${config}")
    if(kind STREQUAL "debug")
      _cuda_debug_host_debug_options(options)
      if(NOT level STREQUAL "PER_SOURCE")
        _cuda_debug_device_options(device ${level})
        list(APPEND options ${device})
      endif()
    elseif(kind STREQUAL "lines")
      _cuda_debug_line_info_options(options)
    else()
      continue()
    endif()
    list(JOIN options " " options)
    _cuda_debug_for_cuda_in(condition "${config}")
    list(APPEND expressions "$<${condition}:SHELL:${options}>")
  endforeach()
  set_property(GLOBAL PROPERTY _cuda_debug_${context_key}_${level}_options "${expressions}")
endfunction()

# Sets source_levels, one for each of cuda_sources, and common_level: FULL, LINES, NONE or PER_SOURCE.
function(_cuda_debug_choose_levels target)
  get_property(overridden GLOBAL PROPERTY _cuda_debug_device_info_used)
  set(common_level FULL)
  set(source_levels "")
  if(focus STREQUAL "" AND NOT overridden)
    return(PROPAGATE common_level source_levels)
  endif()

  get_property(target_level TARGET "${target}" PROPERTY _CUDA_DEBUG_DEVICE_INFO)
  if(NOT focus STREQUAL "")
    _cuda_debug_focus_on_target(target_level "${target}")
  elseif(NOT target_level)
    set(target_level FULL)
  endif()
  foreach(source IN LISTS cuda_sources)
    get_property(level GLOBAL PROPERTY "_cuda_debug_device_info ${source}")
    if(NOT focus STREQUAL "")
      _cuda_debug_focus_on_source(level "${source}" ${target_level})
    elseif(NOT level)
      set(level ${target_level})
    endif()
    list(APPEND source_levels ${level})
  endforeach()

  set(common_level ${source_levels})
  list(REMOVE_DUPLICATES common_level)
  get_property(unity TARGET "${target}" PROPERTY UNITY_BUILD)
  # With a focus, flags stand on each file even where all agree: a command then stays the same,
  # word for word, when the focus moves. But a file with options of its own leaves a unity build.
  if(NOT common_level)
    set(common_level ${target_level})
  elseif(common_level MATCHES ";" OR (NOT focus STREQUAL "" AND NOT unity))
    set(common_level PER_SOURCE)
  endif()
  return(PROPAGATE common_level source_levels)
endfunction()

function(_cuda_debug_check_device_info_matched)
  _cuda_debug_check_focus_matched()
  get_property(sources GLOBAL PROPERTY _cuda_debug_device_info_sources)
  foreach(source IN LISTS sources)
    string(REGEX MATCH "^([^|]*)[|](.*)$" source "${source}")
    get_source_file_property(generated "${CMAKE_MATCH_2}" DIRECTORY "${CMAKE_MATCH_1}" GENERATED)
    if(NOT EXISTS "${CMAKE_MATCH_2}" AND NOT generated)
      _cuda_debug_stop(
        bad-argument
        "cuda_debug_device_info names ${CMAKE_MATCH_2}, which does not exist."
        "Give the file's path, absolute or relative to the CMakeLists.txt that makes the call."
      )
    endif()
  endforeach()
endfunction()
