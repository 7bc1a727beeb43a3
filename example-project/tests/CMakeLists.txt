find_package(GTest)
if(NOT GTest_FOUND)
  add_test(
    NAME minidark.tests
    COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: GoogleTest was not found"
  )
  set_tests_properties(minidark.tests PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped")
  return()
endif()
include(GoogleTest)

add_library(minidark_test_support STATIC support.cpp)
target_link_libraries(minidark_test_support PUBLIC minidark_core GTest::gtest_main)
target_compile_definitions(
  minidark_test_support
  PRIVATE "MINIDARK_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\""
)

add_executable(minidark_tests input_test.cpp inference_test.cpp)
target_link_libraries(minidark_tests PRIVATE minidark_test_support)
if(CudaDebug_HAS_OPENCV AND TARGET opencv_dnn)
  target_link_libraries(minidark_tests PRIVATE opencv_dnn)
  target_compile_definitions(minidark_tests PRIVATE MINIDARK_OPENCV_DNN)
endif()
gtest_discover_tests(
  minidark_tests
  TEST_PREFIX minidark.
  DISCOVERY_MODE PRE_TEST
  DISCOVERY_TIMEOUT 60
)

if(CudaDebug_HAS_GPU)
  add_executable(minidark_gpu_tests gpu_test.cpp)
  target_link_libraries(minidark_gpu_tests PRIVATE minidark_test_support)
  cuda_debug_discover_tests(minidark_gpu_tests SANITIZERS memcheck racecheck initcheck)

  # Apart, because the sanitizers would take minutes over these networks and meet no new kernel.
  add_executable(minidark_gpu_networks_test gpu_networks_test.cpp)
  target_link_libraries(minidark_gpu_networks_test PRIVATE minidark_test_support)
  cuda_debug_add_test(NAME minidark.gpu-networks COMMAND minidark_gpu_networks_test)
endif()

add_test(
  NAME minidark.command-line
  COMMAND
    "${CMAKE_COMMAND}" "-DMINIDARK=$<TARGET_FILE:minidark>" "-DCONFIG=$<CONFIG>"
    "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/command line/$<CONFIG>" -P
    "${CMAKE_CURRENT_SOURCE_DIR}/command_line.cmake"
)

add_subdirectory(features)
