# What the two test functions share. CTest reads this file too, when it discovers tests.

# Sets test_name, test_properties and test_launcher. Each argument after the launcher begins with
# a colon, which keeps CMake from reading it as an option of its own.
function(_cuda_debug_describe_gpu_test name tool settings)
  set(test_name "${name}")
  set(labels gpu)
  if(NOT tool STREQUAL "")
    string(APPEND test_name ".${tool}")
    set(labels "gpu\\;sanitizer\\;${tool}")
  endif()
  set(
    test_properties
    LABELS
    "${labels}"
    RESOURCE_LOCK
    cuda_debug_gpu
    SKIP_REGULAR_EXPRESSION
    "CudaDebug: test skipped|SKIPPED +. 1 test"
  )
  cmake_path(
    SET script
    NORMALIZE
    "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../scripts/run_gpu_test.cmake"
  )
  set(
    test_launcher
    "${CMAKE_COMMAND}"
    "-Dsettings=${settings}"
    "-Dsanitizer=${tool}"
    -P
    "${script}"
    --
  )
  return(PROPAGATE test_name test_properties test_launcher)
endfunction()

function(_cuda_debug_check_sanitizers)
  foreach(tool IN LISTS ARGN)
    if(NOT tool MATCHES "^(memcheck|racecheck|initcheck|synccheck)$")
      _cuda_debug_stop(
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
  set_property(GLOBAL PROPERTY _cuda_debug_test_settings "${file}")
  set(${out} "${file}" PARENT_SCOPE)
endfunction()

function(_cuda_debug_finish_test_settings)
  get_property(file GLOBAL PROPERTY _cuda_debug_test_settings)
  if(file)
    get_property(cuda_bin GLOBAL PROPERTY _cuda_debug_cuda_bin)
    _cuda_debug_list_runtime_directories(directories)
    _cuda_debug_cmake_string(bin "${cuda_bin}")
    _cuda_debug_cmake_string(directories "${directories}")
    file(WRITE "${file}" "set(toolkit_bin ${bin})\nset(runtime_directories ${directories})\n")
  endif()
endfunction()
