# The Python modules of this build, and the interpreter that loads each.

_cuda_debug_use(base/files base/properties apply/groups apply/variables)

# A library counts if it is named as Python wants, or links what only such a library needs.
function(_cuda_debug_list_python_modules out)
  _cuda_debug_groups(groups "^")
  _cuda_debug_targets_in(targets "${groups}")
  set(modules "")
  foreach(target IN LISTS targets)
    _cuda_debug_get_property(type TARGET "${target}" PROPERTY TYPE)
    if(type MATCHES "^(MODULE|SHARED)_LIBRARY$")
      _cuda_debug_get_property(suffix TARGET "${target}" PROPERTY SUFFIX)
      _cuda_debug_get_property(links TARGET "${target}" PROPERTY LINK_LIBRARIES)
      if(
        suffix MATCHES "cpython-|[.]abi3[.]"
        OR
          ";${links};"
            MATCHES
            "Python[23]?::(SABI)?Module|pybind11::module|;nanobind[-;]|torch_python"
        OR
          (type STREQUAL "MODULE_LIBRARY" AND ";${links};" MATCHES "(;|/lib)torch(_cpu|_cuda)?[;.]")
      )
        list(APPEND modules "${target}")
      endif()
    endif()
  endforeach()
  set(${out} "${modules}" PARENT_SCOPE)
endfunction()

# The one that the module's directory found, or else the first on PATH.
function(_cuda_debug_find_python out target)
  _cuda_debug_get_property(directory TARGET "${target}" PROPERTY BINARY_DIR)
  _cuda_debug_find_on_path(python python3)
  foreach(variable IN ITEMS PYTHON_EXECUTABLE Python3_EXECUTABLE Python_EXECUTABLE)
    _cuda_debug_variable(found "${directory}" ${variable})
    if(EXISTS "${found}")
      set(python "${found}")
    endif()
  endforeach()
  if(NOT python)
    set(${out} /usr/bin/python3 PARENT_SCOPE)
    return()
  endif()
  # cuda-gdb cannot start a script, such as pyenv's shim.
  file(READ "${python}" start LIMIT 2 HEX)
  if(start STREQUAL "2321")
    execute_process(
      COMMAND "${python}" -c "import sys; print(sys.executable, end='')"
      OUTPUT_VARIABLE real
      ERROR_QUIET
    )
    if(EXISTS "${real}")
      set(python "${real}")
    endif()
  endif()
  set(${out} "${python}" PARENT_SCOPE)
endfunction()
