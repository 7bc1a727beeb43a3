# CMAKE_<LANG>_FLAGS and CMAKE_<LANG>_FLAGS_<CONFIG>, which belong to a directory.

_cuda_debug_use(base/messages base/properties base/store base/text parse/leaves)
_cuda_debug_use(parse/shell_words policy/configurations policy/facts policy/mend_option)
_cuda_debug_use(policy/mend_shell policy/survey apply/findings apply/properties)
_cuda_debug_use(apply/variables)

# CMake is about to test the compiler with CMAKE_CUDA_FLAGS: what cannot work stops here instead.
function(_cuda_debug_mend_initial_flags context)
  _cuda_debug_command(command ${context} flags "(none)")
  _cuda_debug_encode(text "${CMAKE_CUDA_FLAGS}")
  _cuda_debug_mend_shell(${command} "${text}" NATIVE)
  _cuda_debug_report_facts("(none)" "${facts}" "")
  if(NOT mended_text STREQUAL text)
    _cuda_debug_decode(flags "${mended_text}")
    _cuda_debug_assign(CMAKE_CUDA_FLAGS "${flags}")
    _cuda_debug_select_facts(replaced "${facts}" CUDA "" replaced-architecture)
    list(TRANSFORM replaced PREPEND "CUDA - replaced-architecture ")
    _cuda_debug_add(directory_flags.initial_facts ${replaced})
  endif()
endfunction()

# At the end of the current directory.
function(_cuda_debug_mend_directory_flags context)
  _cuda_debug_unpack(${context} configs)
  _cuda_debug_get(all_facts directory_flags.initial_facts)
  _cuda_debug_encode(shared "${CMAKE_CUDA_FLAGS}")
  set(shared_versions "")
  set(own_versions "")
  foreach(config IN LISTS configs)
    _cuda_debug_command(command ${context} flags "${config}")
    _cuda_debug_mend_shell(${command} "${shared}" NATIVE)
    list(APPEND shared_versions "=${mended_text}")
    list(APPEND all_facts ${facts})
    set(changed "${old_words}")
    string(TOUPPER "CMAKE_CUDA_FLAGS_${config}" variable)
    _cuda_debug_encode(own "${${variable}}")
    _cuda_debug_mend_shell(${command} "${own}" NATIVE)
    list(APPEND own_versions "=${mended_text}")
    list(APPEND all_facts ${facts})
    list(APPEND changed ${old_words})
    _cuda_debug_put("directory_flags.changed ${CMAKE_CURRENT_BINARY_DIR} ${config}" "${changed}")
  endforeach()
  _cuda_debug_put("directory_flags.facts ${CMAKE_CURRENT_BINARY_DIR}" "ANY - mended flags;${all_facts}")

  # Where the configurations disagree on the shared flags, each takes its own copy.
  set(distinct "${shared_versions}")
  list(REMOVE_DUPLICATES distinct)
  set(shared "=")
  if(NOT distinct MATCHES ";")
    set(shared "${distinct}")
  endif()
  _cuda_debug_assign_flags(CMAKE_CUDA_FLAGS "${shared}")
  foreach(config its_shared own IN ZIP_LISTS configs shared_versions own_versions)
    if(distinct MATCHES ";")
      string(SUBSTRING "${own}" 1 -1 own)
      set(own "${its_shared} ${own}")
    endif()
    string(TOUPPER "CMAKE_CUDA_FLAGS_${config}" variable)
    _cuda_debug_assign_flags("${variable}" "${own}")
  endforeach()

  # nvcc accepts a second -ccbin in silence only if both are spelled alike.
  _cuda_debug_select_facts(hosts "${all_facts}" CUDA "" host-compiler)
  if(hosts)
    list(GET hosts -1 host)
    _cuda_debug_assign_flags(CMAKE_CUDA_HOST_COMPILER "=${host}")
  endif()
endfunction()

# <text> is encoded, and begins with "=".
function(_cuda_debug_assign_flags variable text)
  string(SUBSTRING "${text}" 1 -1 text)
  _cuda_debug_decode(text "${text}")
  if(NOT text STREQUAL "${${variable}}")
    _cuda_debug_assign("${variable}" "${text}")
  endif()
endfunction()

# The facts that every target of a finished directory shares. Mends its definitions on the way.
function(_cuda_debug_directory_facts out context directory)
  _cuda_debug_unpack(${context} configs survey_configs watched_text)
  _cuda_debug_get(all_facts "directory_flags.facts ${directory}")
  _cuda_debug_first(is_mended "${all_facts}")
  list(POP_FRONT all_facts)
  foreach(language IN ITEMS C CXX CUDA)
    get_directory_property(shared DIRECTORY "${directory}" DEFINITION CMAKE_${language}_FLAGS)
    foreach(config IN LISTS survey_configs)
      string(TOUPPER "CMAKE_${language}_FLAGS_${config}" variable)
      get_directory_property(own DIRECTORY "${directory}" DEFINITION "${variable}")
      if("${shared} ${own}" MATCHES "${watched_text}")
        _cuda_debug_encode(text "${shared} ${own}")
        _cuda_debug_shell_arguments(words "${text}" NATIVE)
        _cuda_debug_survey_words(facts ${context} ${language} "${config}" "${words}")
        list(APPEND all_facts ${facts})
      endif()
      if(NOT is_mended AND language STREQUAL "CUDA" AND config IN_LIST configs)
        _cuda_debug_check_finished_directory(${context} "${directory}" "${config}" "${shared} ${own}")
      endif()
    endforeach()
  endforeach()
  _cuda_debug_mask(scope "DIRECTORY;${directory}")
  _cuda_debug_mend_property(facts ${context} definitions COMPILE_DEFINITIONS TRUE ${scope})
  list(APPEND all_facts ${facts})
  set(${out} "${all_facts}" PARENT_SCOPE)
endfunction()

# A directory that ended before the module was included keeps its flags.
function(_cuda_debug_check_finished_directory context directory config flags)
  _cuda_debug_command(command ${context} flags "${config}")
  _cuda_debug_encode(text "${flags}")
  _cuda_debug_mend_shell(${command} "${text}" NATIVE)
  list(REMOVE_ITEM old_words -G)
  get_directory_property(
    cuda_enabled
    DIRECTORY "${directory}"
    DEFINITION CMAKE_CUDA_COMPILER_LOADED
  )
  if(old_words AND cuda_enabled)
    list(JOIN old_words " " text)
    _cuda_debug_decode(text "${text}")
    _cuda_debug_get_property(folder DIRECTORY "${directory}" PROPERTY SOURCE_DIR)
    _cuda_debug_warn(
      included-late
      "The module was included after ${folder} had ended, too late to mend ${text} in its CUDA flags."
      "Move include(CudaDebugConfig) above project()."
    )
  endif()
endfunction()

# An excluded target shares its directory's flags with managed ones, and gets back what they lost.
function(_cuda_debug_give_back_directory_flags context directory target)
  _cuda_debug_unpack(${context} configs)
  _cuda_debug_get_property(type TARGET "${target}" PROPERTY TYPE)
  foreach(config IN LISTS configs)
    _cuda_debug_get(changed "directory_flags.changed ${directory} ${config}")
    if(changed AND NOT type MATCHES "^(UTILITY|INTERFACE_LIBRARY)$")
      _cuda_debug_in_configurations(in_config "${config}")
      _cuda_debug_join_shell(text UNIX ${changed})
      _cuda_debug_escape_angles(text "${text}")
      _cuda_debug_decode(text "${text}")
      target_compile_options(
        "${target}"
        BEFORE
        PRIVATE "$<$<AND:$<COMPILE_LANGUAGE:CUDA>,${in_config}>:SHELL:${text}>"
      )
    endif()
  endforeach()
endfunction()
