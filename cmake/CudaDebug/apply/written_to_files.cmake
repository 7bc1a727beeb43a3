# file(GENERATE) evaluates its content once for each language, and fails if the results differ. So a
# target property that it writes must stay the same in all of them.

_cuda_debug_use(base/files base/properties base/store base/text policy/facts apply/coverage)
_cuda_debug_use(apply/listfiles)

# Looks in the listfiles of <directories> for the properties that are written. False if none can be.
function(_cuda_debug_find_written_properties out directories)
  set(${out} FALSE PARENT_SCOPE)
  foreach(directory IN LISTS directories)
    _cuda_debug_unmask(directory "${directory}")
    _cuda_debug_list_listfiles(files "${directory}")
    foreach(file IN LISTS files)
      _cuda_debug_find_calls(calls "${file}" "file|FILE")
      list(FILTER calls INCLUDE REGEX "[(][ \t\r\n]*GENERATE[ \t\r\n]")
      list(FILTER calls EXCLUDE REGEX "(OUTPUT|CONDITION)[ \t\r\n]+[^ \t\r\n]*COMPILE_LANGUAGE")
      foreach(call IN LISTS calls)
        set(${out} TRUE PARENT_SCOPE)
        _cuda_debug_note_written_properties("${directory}" "${file}" "${call}")
      endforeach()
    endforeach()
  endforeach()
endfunction()

function(_cuda_debug_note_written_properties directory file call)
  # The content may stand in a variable, or in an INPUT file that configure_file() made.
  _cuda_debug_once(text _cuda_debug_read_listfile "${file}" "")
  if(call MATCHES "INPUT[ \t\r\n]+(\"([^\"]+)\"|([^ \t\r\n]+))")
    _cuda_debug_expand_path(name "${directory}" "${file}" "${CMAKE_MATCH_2}${CMAKE_MATCH_3}")
    _cuda_debug_get_property(folder DIRECTORY "${directory}" PROPERTY SOURCE_DIR)
    _cuda_debug_find_file(input "${name}" "${folder}")
    if(input)
      file(READ "${input}" template)
      string(APPEND text "${template}")
    endif()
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
# mends into warnings.
function(_cuda_debug_withdraw_shared_mends out facts properties)
  list(JOIN properties "|" properties)
  foreach(fact IN LISTS facts)
    if(fact MATCHES "^(CUDA [^ ]+) shared-mend (${properties}) (.*)$")
      set(command "${CMAKE_MATCH_1}")
      list(REMOVE_ITEM facts "${command} note ${CMAKE_MATCH_3}")
      _cuda_debug_problem(
        problem
        warn
        options-written-to-file
        "file(GENERATE) writes ${CMAKE_MATCH_2}, which must then be the same in every language, so this mend is left undone: ${CMAKE_MATCH_3}."
        "Add CONDITION $<COMPILE_LANGUAGE:CXX> to the file(GENERATE)."
      )
      list(APPEND facts "${command} ${problem}")
    endif()
  endforeach()
  set(${out} "${facts}" PARENT_SCOPE)
endfunction()
