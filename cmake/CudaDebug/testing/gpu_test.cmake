# What a test that needs a GPU looks like. CTest reads this file too, so it uses no other.

# Sets test_name, test_properties and test_launcher. Each argument after the launcher begins with
# a colon, which keeps CMake from reading it as an option of its own.
function(_cuda_debug_describe_gpu_test name tool cmake settings)
  set(test_name "${name}")
  set(labels gpu)
  if(NOT tool STREQUAL "")
    string(APPEND test_name ".${tool}")
    set(labels "gpu\\;sanitizer\\;${tool}")
  endif()
  set(test_properties LABELS "${labels}" RESOURCE_LOCK cuda_debug_gpu)
  list(APPEND test_properties SKIP_REGULAR_EXPRESSION "CudaDebug: test skipped|SKIPPED +. 1 test")
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH top)
  set(test_launcher "${cmake}" "-Dsettings=${settings}" "-Dsanitizer=${tool}")
  list(APPEND test_launcher -P "${top}/scripts/run_gpu_test.cmake" --)
  return(PROPAGATE test_name test_properties test_launcher)
endfunction()
