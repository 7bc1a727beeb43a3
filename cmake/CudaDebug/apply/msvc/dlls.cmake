# Windows has no run path, so CTest and the debuggers get the folders of the DLLs on PATH.

_cuda_debug_use(base/files base/properties base/store base/text policy/configurations)
_cuda_debug_use(apply/programs)

# <folders> has "=<folder>" for each of <configs>. One that all share joins the list that the GPU
# tests and the VS Code entries read too.
function(_cuda_debug_add_dll_folders configs folders)
  set(distinct "${folders}")
  list(REMOVE_DUPLICATES distinct)
  foreach(config folder IN ZIP_LISTS configs folders)
    string(SUBSTRING "${folder}" 1 -1 folder)
    if(distinct MATCHES ";")
      _cuda_debug_add("dlls.folders ${config}" ${folder})
    elseif(folder)
      _cuda_debug_add_runtime_directories("${folder}")
    endif()
  endforeach()
endfunction()

function(_cuda_debug_show_programs_their_dlls context directories)
  _cuda_debug_unpack(${context} configs)
  _cuda_debug_list_runtime_directories(shared)
  set(script "")
  set(debugger_path "")
  foreach(config IN LISTS configs)
    _cuda_debug_get(folders "dlls.folders ${config}")
    list(APPEND folders ${shared})
    list(REMOVE_DUPLICATES folders)
    string(TOUPPER "${config}" upper)
    _cuda_debug_cmake_string(name "_cuda_debug_dll_folders_${upper}")
    _cuda_debug_cmake_string(quoted "${folders}")
    string(APPEND script "set(${name} ${quoted})\n")
    _cuda_debug_in_configurations(condition "${config}")
    string(APPEND debugger_path "$<${condition}:${folders}>")
  endforeach()

  # CTest reads this file before it starts any test, discovered ones too.
  set(file "${CMAKE_BINARY_DIR}/CMakeFiles/CudaDebug/dll_folders.cmake")
  _cuda_debug_cmake_string(quoted "${shared}")
  _cuda_debug_own_file(reader scripts/find_dlls.cmake)
  _cuda_debug_cmake_string(reader "${reader}")
  file(WRITE "${file}" "${script}set(_cuda_debug_dll_folders_ ${quoted})\ninclude(${reader})\n")
  foreach(directory IN LISTS directories)
    _cuda_debug_unmask(directory "${directory}")
    _cuda_debug_get_property(others DIRECTORY "${directory}" PROPERTY TEST_INCLUDE_FILES)
    set_property(DIRECTORY "${directory}" PROPERTY TEST_INCLUDE_FILES "${file}" ${others})
  endforeach()

  _cuda_debug_list_programs(programs)
  foreach(program IN LISTS programs)
    _cuda_debug_get_property(own TARGET "${program}" PROPERTY VS_DEBUGGER_ENVIRONMENT)
    if(NOT own)
      set_property(
        TARGET "${program}"
        PROPERTY VS_DEBUGGER_ENVIRONMENT "PATH=${debugger_path};%PATH%"
      )
    endif()
  endforeach()
endfunction()
