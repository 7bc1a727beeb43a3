# Mends one property of a target, a source file or a directory.

_cuda_debug_use(base/properties base/store base/text parse/shell_words policy/mend_list)
_cuda_debug_use(policy/mend_option apply/graph/nodes)

# _cuda_debug_mend_property(<out> <context> <style> <property> <is mended> <scope>...), with the scope
# as set_property() takes it and its paths masked. Gives the facts.
function(
  _cuda_debug_mend_property
  out
  context
  style
  property
  is_mended
)
  set(${out} "" PARENT_SCOPE)
  _cuda_debug_get_property(value ${ARGN} PROPERTY ${property})
  if("${value}" STREQUAL "")
    return()
  endif()
  if(value MATCHES "TARGET_PROPERTY:")
    set(owner "")
    if(ARGV5 STREQUAL "TARGET")
      set(owner "${ARGV6}")
    endif()
    _cuda_debug_follow_own_properties(value "${owner}" "${value}")
  endif()
  if(style STREQUAL "flags")
    _cuda_debug_mend_text(${context} "${value}")
  else()
    _cuda_debug_mend_list(${context} ${style} "${value}")
  endif()
  if(is_mended AND NOT mended_value STREQUAL value)
    _cuda_debug_set_property(${property} "${mended_value}" ${ARGN})
  endif()
  set(${out} "${facts}" PARENT_SCOPE)
endfunction()

# Only for properties that the project made up. CMake adds to its own, as it generates.
function(_cuda_debug_follow_own_properties out target value)
  _cuda_debug_once(known _cuda_debug_list_cmake_properties "" "")
  _cuda_debug_follow_properties(value "${target}" "${value}" "^(${known})$")
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_list_cmake_properties out)
  execute_process(COMMAND "${CMAKE_COMMAND}" --help-property-list OUTPUT_VARIABLE names)
  string(REGEX MATCHALL "[A-Z_]*(COMPILE|INCLUDE|LINK|SOURCE|IMPORTED)[A-Z_]*" names "${names}")
  list(JOIN names "|" names)
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

# A target's COMPILE_FLAGS knows no conditions, so flags that need a mend become options.
function(_cuda_debug_mend_compile_flags out context target is_mended)
  _cuda_debug_get_property(value TARGET "${target}" PROPERTY COMPILE_FLAGS)
  _cuda_debug_encode(text "${value}")
  _cuda_debug_shell_arguments(arguments "${text}" NATIVE)
  _cuda_debug_join_shell(options UNIX ${arguments})
  # The blank keeps CMake from merging this item with an equal one of the project's.
  _cuda_debug_decode(options "SHELL: ${options}")
  _cuda_debug_mend_list(${context} options "${options}")
  _cuda_debug_is_expanded(expanded "${text}")
  if(expanded)
    # As options they would reach no shell.
    list(FILTER facts EXCLUDE REGEX "^CUDA [^ ]+ (note|stop|warn) ")
    _cuda_debug_unpack(${context} configs)
    foreach(config IN LISTS configs)
      _cuda_debug_command(command ${context} flags "${config}")
      _cuda_debug_judge_unreadable(warning ${command} "${text}")
      list(APPEND facts ${warning})
    endforeach()
  elseif(is_mended AND NOT mended_value STREQUAL options)
    set_property(TARGET "${target}" PROPERTY COMPILE_FLAGS)
    target_compile_options("${target}" BEFORE PRIVATE "${mended_value}")
  endif()
  set(${out} "${facts}" PARENT_SCOPE)
endfunction()
