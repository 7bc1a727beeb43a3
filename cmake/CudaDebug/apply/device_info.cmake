# Gives CUDA sources the flags of each configuration's column.

_cuda_debug_use(base/messages base/properties base/store policy/facts apply/sources)
_cuda_debug_use(base/text policy/configurations policy/table)
_cuda_debug_use(apply/additions apply/groups apply/levels apply/msvc/debug_information)

function(_cuda_debug_give_device_info group targets)
  _cuda_debug_unpack(${group} context languages written)
  _cuda_debug_unpack(${context} configs debug_configs)
  foreach(config IN LISTS configs)
    _cuda_debug_column(column ${context} "${config}")
    if(column STREQUAL "lines")
      _cuda_debug_table_flags(flags ${context} relWithDebInfo)
      _cuda_debug_give_cuda(${group} "${targets}" COMPILE_OPTIONS "${config}" "${flags}")
    endif()
  endforeach()

  _cuda_debug_quieten_back_ends(${group} "${targets}")

  _cuda_debug_describe_levels()
  if(level_reason)
    _cuda_debug_unpack(${group} facts)
    _cuda_debug_select_facts(reports "${facts}" CUDA "" warn-if-narrowed)
    foreach(report IN LISTS reports)
      _cuda_debug_collect(warnings "${report}" ${targets})
    endforeach()
    foreach(target IN LISTS targets)
      _cuda_debug_give_levels(${group} "${target}" ${level_reason})
    endforeach()
  else()
    _cuda_debug_debug_flags(flags ${context} FULL)
    _cuda_debug_give_cuda(${group} "${targets}" COMPILE_OPTIONS "${debug_configs}" "${flags}")
  endif()
  if(
    debug_configs
    AND "UNREAD" IN_LIST languages
    AND (level_reason OR "COMPILE_OPTIONS" IN_LIST written)
  )
    _cuda_debug_warn(
      unreadable-expression
      "Some sources are named by an expression whose value is known only later. Debug's flags go file by file here, so those files may lack -G."
      "Name the CUDA sources plainly, or inside a condition such as $<$<CONFIG:Debug>:file.cu>."
      ${targets}
    )
  endif()
endfunction()

# Unoptimised code keeps its recursion and its stack, and ptxas warns of those.
function(_cuda_debug_quieten_back_ends group targets)
  _cuda_debug_unpack(${group} context facts)
  _cuda_debug_unpack(${context} debug_configs)
  foreach(config IN LISTS debug_configs)
    _cuda_debug_select_facts(meanings "${facts}" CUDA "${config}" has)
    if("fatal-warnings" IN_LIST meanings)
      _cuda_debug_table_flags(flags ${context} quiet)
      _cuda_debug_give_cuda(${group} "${targets}" COMPILE_OPTIONS "${config}" "${flags}")
      _cuda_debug_note("${config} turns off the warnings of ptxas, which -G causes and -Werror makes fatal" ${targets})
    endif()
  endforeach()
endfunction()

# CudaDebug_MAX_REGISTERS takes the project's caps from a whole target, and serves only files with -G.
function(_cuda_debug_give_back_caps group target source)
  _cuda_debug_unpack(${group} context facts)
  _cuda_debug_unpack(${context} debug_configs)
  _cuda_debug_caps_of_source(own "${target}" "${source}")
  _cuda_debug_table_flags(cap ${context} registerCap)
  foreach(config IN LISTS debug_configs)
    _cuda_debug_select_facts(caps "${facts};${own}" CUDA "${config}" own-cap)
    foreach(entry IN LISTS caps)
      string(REGEX MATCH "^(.*) ([0-9]*)$" entry "${entry}")
      string(REPLACE "%@" "${cap}${CMAKE_MATCH_2}" option "${CMAKE_MATCH_1}")
      _cuda_debug_decode(option "${option}")
      _cuda_debug_give_sources("${target}" "${source}" COMPILE_OPTIONS "${config}" "${option}")
    endforeach()
  endforeach()
endfunction()

# The flags of a <level>, unless that is empty, and then the host half's. ccache and sccache take the
# word after -G for its value, as GCC would, so that word must never be CMake's -MD.
function(_cuda_debug_debug_flags out context level)
  _cuda_debug_embeds_debug_information(embedded)
  _cuda_debug_host_flags(flags ${context} "${embedded}")
  if(level)
    _cuda_debug_device_flags(device ${context} ${level})
    list(PREPEND flags ${device})
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_give_levels group target level_reason)
  _cuda_debug_unpack(${group} context languages)
  _cuda_debug_unpack(${context} debug_configs CudaDebug_MAX_REGISTERS)
  _cuda_debug_describe_target("${target}")
  _cuda_debug_choose_levels("${target}" "${cuda_sources}")
  foreach(source level IN ZIP_LISTS cuda_sources source_levels)
    if(CudaDebug_MAX_REGISTERS AND NOT level STREQUAL "FULL")
      _cuda_debug_give_back_caps(${group} "${target}" "${source}")
    endif()
  endforeach()
  set(common_level "${source_levels}")
  if(common_level STREQUAL "" OR "UNREAD" IN_LIST languages)
    list(APPEND common_level ${target_level})
  endif()
  list(REMOVE_DUPLICATES common_level)
  # With a focus, flags stand on each file even where all agree: a command then stays the same,
  # word for word, when the focus moves. But a file with options of its own leaves a unity build.
  _cuda_debug_get_property(unity TARGET "${target}" PROPERTY UNITY_BUILD)
  if(
    common_level MATCHES ";"
    OR (level_reason STREQUAL "focus" AND NOT unity AND NOT "UNREAD" IN_LIST languages)
  )
    set(common_level "")
  endif()
  _cuda_debug_debug_flags(flags ${context} "${common_level}")
  _cuda_debug_give_cuda(${group} "${target}" COMPILE_OPTIONS "${debug_configs}" "${flags}")
  if(NOT common_level)
    list(GET flags 0 after_g)
    foreach(source level IN ZIP_LISTS cuda_sources source_levels)
      _cuda_debug_device_flags(flags ${context} ${level})
      if(flags STREQUAL "-G")
        list(APPEND flags ${after_g})
      endif()
      _cuda_debug_give_sources("${target}" "${source}" COMPILE_OPTIONS "${debug_configs}" "${flags}")
    endforeach()
  endif()
endfunction()
