# What the two test functions share.

_cuda_debug_use(base/messages base/store base/text toolchain/detected project/programs)

function(_cuda_debug_check_sanitizers)
  foreach(tool IN LISTS ARGN)
    if(NOT tool MATCHES "^(memcheck|racecheck|initcheck|synccheck)$")
      _cuda_debug_error(
        bad-argument
        "\"${tool}\" is not a tool of compute-sanitizer."
        "Give SANITIZERS some of memcheck, racecheck, initcheck and synccheck."
      )
    endif()
  endforeach()
endfunction()

# The file that tells a running test about the build. It is written last, when all is known.
function(_cuda_debug_request_test_settings out)
  set(file "${CMAKE_BINARY_DIR}/CMakeFiles/CudaDebug/test_settings.cmake")
  _cuda_debug_put(settings.file "${file}")
  set(${out} "${file}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_write_test_settings)
  _cuda_debug_get(file settings.file)
  if(file)
    _cuda_debug_toolchain(toolchain)
    _cuda_debug_unpack("${toolchain}" cuda_bin)
    _cuda_debug_list_runtime_directories(directories)
    _cuda_debug_cmake_string(bin "${cuda_bin}")
    _cuda_debug_cmake_string(directories "${directories}")
    file(WRITE "${file}" "set(toolkit_bin ${bin})\nset(runtime_directories ${directories})\n")
  endif()
endfunction()
