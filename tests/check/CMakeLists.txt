# None of these needs a GPU. tests/gpu has the ones that do.
find_package(CUDAToolkit REQUIRED)
find_package(GTest REQUIRED)
include(GoogleTest)
set(CMAKE_CXX_STANDARD 14)
set(CMAKE_CXX_EXTENSIONS OFF)

add_executable(check_tests check_test.cpp)
target_link_libraries(check_tests PRIVATE CudaDebug::check GTest::gtest_main CUDA::cudart_static)
cuda_debug_features(check_tests PRIVATE GPU CUDNN)
gtest_discover_tests(check_tests TEST_PREFIX check. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

# That this links shows that the header needs no library which the caller does not use.
add_executable(check_alone alone.cpp)
target_link_libraries(check_alone PRIVATE CudaDebug::check)
target_include_directories(check_alone SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
target_compile_options(check_alone PRIVATE "$<IF:$<BOOL:${MSVC}>,/EHs-c-,-fno-exceptions>")
add_test(NAME check.without-libraries-or-exceptions COMMAND check_alone)
set_tests_properties(
  check.without-libraries-or-exceptions
  PROPERTIES
    PASS_REGULAR_EXPRESSION
      "alone.cpp:[0-9]+: CUBLAS_STATUS_ALLOC_FAILED failed with CUBLAS_STATUS_ALLOC_FAILED \\(3\\)"
    SKIP_RETURN_CODE 77
    FAIL_REGULAR_EXPRESSION "went on"
)
