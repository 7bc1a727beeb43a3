#[[
cuda_debug_add_test(NAME <name> COMMAND <command>... [SANITIZERS <tool>...])

Adds a test that needs a GPU. Without one it is skipped, or fails if the environment has
CUDA_DEBUG_REQUIRE_GPU=1. Each compute-sanitizer tool adds <name>.<tool>, which fails on a finding.
#]]

_cuda_debug_use(base/messages base/text testing/gpu_test testing/settings)

function(cuda_debug_add_test)
  set(usage "cuda_debug_add_test(NAME <name> COMMAND <command>... [SANITIZERS <tool>...])")
  cmake_parse_arguments(PARSE_ARGV 0 _cuda_debug.arg "" "NAME" "COMMAND;SANITIZERS")
  _cuda_debug_refuse_arguments("${usage}" "${_cuda_debug.arg_UNPARSED_ARGUMENTS}" "${_cuda_debug.arg_KEYWORDS_MISSING_VALUES}")
  if(NOT DEFINED _cuda_debug.arg_NAME OR NOT DEFINED _cuda_debug.arg_COMMAND)
    _cuda_debug_error(bad-argument "NAME and COMMAND are both needed." "Write ${usage}.")
  endif()
  _cuda_debug_check_sanitizers(${_cuda_debug.arg_SANITIZERS})
  _cuda_debug_request_test_settings(settings)

  # Quoted code keeps an empty argument, or one with a semicolon, as it was given.
  set(command "")
  foreach(argument IN LISTS _cuda_debug.arg_COMMAND)
    if(command STREQUAL "")
      # As add_test() does, and also for a target that is defined later.
      if(argument MATCHES "^[A-Za-z0-9_][-A-Za-z0-9_.+:]*$")
        set(is_target "$<TARGET_EXISTS:${argument}>")
        set(file "$<TARGET_FILE:$<TARGET_NAME_IF_EXISTS:${argument}>>")
        set(argument "$<${is_target}:${file}>$<$<NOT:${is_target}>:${argument}>")
      endif()
    endif()
    _cuda_debug_cmake_string(argument ":${argument}")
    string(APPEND command " ${argument}")
  endforeach()

  foreach(tool IN ITEMS "" ${_cuda_debug.arg_SANITIZERS})
    _cuda_debug_describe_gpu_test("${_cuda_debug.arg_NAME}" "${tool}" "${CMAKE_COMMAND}" "${settings}")
    cmake_language(
      EVAL CODE "add_test(NAME \"\${test_name}\" COMMAND \${test_launcher} ${command})"
    )
    set_tests_properties("${test_name}" PROPERTIES ${test_properties})
  endforeach()
endfunction()
