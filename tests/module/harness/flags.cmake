# What the option rules make of CMAKE_CUDA_FLAGS.

# expect_flags(<config> <flags> <fixed flags>)
function(expect_flags config flags expected)
  _cuda_debug_command(command ${context} flags ${config})
  _cuda_debug_encode(text "${flags}")
  _cuda_debug_fix_shell(${command} "${text}" NATIVE)
  _cuda_debug_decode(fixed "${fixed_text}")
  # The Windows shell takes a backslash as it is, so the module does not double it there.
  if(CMAKE_HOST_WIN32 AND NOT expected STREQUAL flags)
    string(REPLACE "\\\\," "\\," expected "${expected}")
  endif()
  expect_equal("${fixed}" "${expected}" "for ${flags} in ${config}")
  return(PROPAGATE facts)
endfunction()

function(expect_kept config flags)
  expect_flags(${config} "${flags}" "${flags}")
  expect_text("${facts}" LACKS " (note|error|warning) ")
endfunction()
