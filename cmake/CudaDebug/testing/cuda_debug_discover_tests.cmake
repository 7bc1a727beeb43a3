#[[
cuda_debug_discover_tests(<gtest target> [SANITIZERS <tool>...])

Makes each test of a GoogleTest program a test as cuda_debug_add_test does. The program is asked for
its tests when CTest starts, so building it runs nothing.
#]]

_cuda_debug_use(base/files base/messages base/properties base/text project/scope testing/settings)

function(cuda_debug_discover_tests target)
  set(usage "cuda_debug_discover_tests(<gtest target> [SANITIZERS <tool>...])")
  cmake_parse_arguments(_cuda_debug.arg "" "" "SANITIZERS" ${ARGN})
  _cuda_debug_refuse_arguments("${usage}" "${_cuda_debug.arg_UNPARSED_ARGUMENTS}" "${_cuda_debug.arg_KEYWORDS_MISSING_VALUES}")
  _cuda_debug_require_target(target "${target}" "${usage}")
  _cuda_debug_check_sanitizers(${_cuda_debug.arg_SANITIZERS})
  _cuda_debug_request_test_settings(settings)

  _cuda_debug_own_file(script scripts/discover_tests.cmake)
  set(stem "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/CudaDebug/${target}_tests")
  _cuda_debug_cmake_string(script "${script}")
  _cuda_debug_cmake_string(settings "${settings}")
  _cuda_debug_cmake_string(quoted_stem "${stem}")
  _cuda_debug_cmake_string(cmake "${CMAKE_COMMAND}")
  file(GENERATE OUTPUT "${stem}-$<LOWER_CASE:$<CONFIG>>.txt" CONTENT "$<TARGET_FILE:${target}>")
  _cuda_debug_get_property(several GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  set(config "\"${CMAKE_BUILD_TYPE}\"")
  if(several)
    set(config "\"\${CTEST_CONFIGURATION_TYPE}\"")
  endif()
  file(
    WRITE "${stem}.cmake"
    "include(${script})\n"
    "_cuda_debug_discover(${target} ${quoted_stem} ${config} ${cmake} ${settings} ${_cuda_debug.arg_SANITIZERS})\n"
  )
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${stem}.cmake")
endfunction()
