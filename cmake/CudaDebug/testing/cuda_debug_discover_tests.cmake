#[[
cuda_debug_discover_tests(<gtest target> [SANITIZERS <tool>...])

Makes each test of a GoogleTest program a test as cuda_debug_add_test does. The program is asked for
its tests when CTest starts, so building it runs nothing.
#]]
function(cuda_debug_discover_tests target)
  set(usage "cuda_debug_discover_tests(<gtest target> [SANITIZERS <tool>...])")
  cmake_parse_arguments(arg "" "" "SANITIZERS" ${ARGN})
  _cuda_debug_refuse_unknown_arguments("${usage}")
  _cuda_debug_require_target(target "${target}" "${usage}")
  _cuda_debug_check_sanitizers(${arg_SANITIZERS})
  _cuda_debug_request_test_settings(settings)

  cmake_path(
    SET script
    NORMALIZE
    "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../scripts/discover_tests.cmake"
  )
  set(stem "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/CudaDebug/${target}_tests")
  foreach(variable IN ITEMS script settings stem CMAKE_COMMAND)
    _cuda_debug_cmake_string(quoted_${variable} "${${variable}}")
  endforeach()
  file(GENERATE OUTPUT "${stem}-$<LOWER_CASE:$<CONFIG>>.txt" CONTENT "$<TARGET_FILE:${target}>")
  get_property(several GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  set(config "\"${CMAKE_BUILD_TYPE}\"")
  if(several)
    set(config "\"\${CTEST_CONFIGURATION_TYPE}\"")
  endif()
  file(
    WRITE "${stem}.cmake"
    "include(${quoted_script})\n"
    "_cuda_debug_discover(${target} ${quoted_stem} ${config} ${quoted_CMAKE_COMMAND} ${quoted_settings} ${arg_SANITIZERS})\n"
  )
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${stem}.cmake")
endfunction()
