# file(GENERATE) evaluates its content once for each language, and fails if the results differ. So a
# target property that it writes must stay the same in all of them.

_cuda_debug_use(base/files base/properties base/store options/facts project/listfiles)
_cuda_debug_use(project/variables)

# Looks in the project's listfiles for the properties that are written. False if none can be.
function(_cuda_debug_find_written_properties out)
  set(${out} FALSE PARENT_SCOPE)
  _cuda_debug_listfiles_calling(places file)
  while(NOT places STREQUAL "")
    list(POP_FRONT places directory file)
    _cuda_debug_find_calls(calls "${file}" file)
    list(FILTER calls INCLUDE REGEX "[(][ \t\r\n]*GENERATE[ \t\r\n]")
    list(FILTER calls EXCLUDE REGEX "(OUTPUT|CONDITION)[ \t\r\n]+[^ \t\r\n]*COMPILE_LANGUAGE")
    foreach(call IN LISTS calls)
      set(${out} TRUE PARENT_SCOPE)
      _cuda_debug_note_written_properties("${directory}" "${file}" "${call}")
    endforeach()
  endwhile()
endfunction()

function(_cuda_debug_note_written_properties directory file call)
  # The content may stand in a variable, or in an INPUT file that configure_file() made.
  _cuda_debug_once(text _cuda_debug_read_listfile "${file}" "")
  _cuda_debug_path_after(name "INPUT[ \t\r\n]" "${directory};${file}" "${call}")
  _cuda_debug_own_variable(folder "${directory}" CMAKE_CURRENT_SOURCE_DIR)
  _cuda_debug_find_file(input "${name}" "${folder}")
  if(input)
    file(READ "${input}" template)
    string(APPEND text "${template}")
  endif()
  set(reference "TARGET_PROPERTY:(([^,> \n]+),)?(INTERFACE_)?(COMPILE_(OPTIONS|DEFINITIONS)|[$]{)")
  string(REGEX MATCHALL "${reference}" references "${text}")
  foreach(found IN LISTS references)
    string(REGEX MATCH "${reference}" found "${found}")
    string(REPLACE "\${" "COMPILE_OPTIONS;COMPILE_DEFINITIONS" properties "${CMAKE_MATCH_4}")
    _cuda_debug_unalias(target "${CMAKE_MATCH_2}")
    if(NOT TARGET "${target}" OR call MATCHES "[ \t\n]TARGET[ \t\r\n]")
      set(target "*")
    endif()
    _cuda_debug_add("written_to_files.properties ${target}" ${properties})
  endforeach()
endfunction()

# Those of COMPILE_OPTIONS and COMPILE_DEFINITIONS that are written for <target>.
function(_cuda_debug_written_properties out target)
  _cuda_debug_get(of_all "written_to_files.properties *")
  _cuda_debug_get(properties "written_to_files.properties ${target}")
  list(APPEND properties ${of_all})
  set(${out} "${properties}" PARENT_SCOPE)
endfunction()

# A target with several languages keeps the options that they share. This turns the notes of those
# fixes into warnings.
function(_cuda_debug_withdraw_shared_fixes out facts properties)
  list(JOIN properties "|" properties)
  foreach(fact IN LISTS facts)
    if(fact MATCHES "^(CUDA [^ ]+) shared-fix (${properties}) (.*)$")
      list(REMOVE_ITEM facts "${CMAKE_MATCH_1} note ${CMAKE_MATCH_3}")
      _cuda_debug_found(
        warning
        options-written-to-file
        "file(GENERATE) writes ${CMAKE_MATCH_2}, which must then be the same in every language, so this fix is left undone: ${CMAKE_MATCH_3}."
        "Add CONDITION $<COMPILE_LANGUAGE:CXX> to the file(GENERATE)."
      )
      list(APPEND facts "${CMAKE_MATCH_1} ${found}")
    endif()
  endforeach()
  set(${out} "${facts}" PARENT_SCOPE)
endfunction()
