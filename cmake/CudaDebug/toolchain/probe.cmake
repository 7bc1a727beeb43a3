# Asks programs about themselves and the machine.

# _cuda_debug_ask(<out> <expected regex> <program> <argument>...)
# What a program prints, or nothing if that is not what was expected.
function(_cuda_debug_ask out expected program)
  execute_process(COMMAND "${program}" ${ARGN} OUTPUT_VARIABLE text ERROR_VARIABLE text TIMEOUT 60)
  if(NOT text MATCHES "${expected}")
    set(text "")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# The same, and a good answer is kept in the build tree until the program changes.
function(_cuda_debug_probe out expected program)
  file(TIMESTAMP "${program}" modified UTC)
  string(MD5 key "${program};${modified};${ARGN}")
  set(answer_file "${CMAKE_BINARY_DIR}/CMakeFiles/CudaDebug/probes/${key}.txt")
  set(answer "")
  if(EXISTS "${answer_file}")
    file(READ "${answer_file}" answer)
  endif()
  if(NOT answer MATCHES "${expected}")
    _cuda_debug_ask(answer "${expected}" "${program}" ${ARGN})
    if(NOT answer STREQUAL "" AND NOT CMAKE_SCRIPT_MODE_FILE)
      file(WRITE "${answer_file}" "${answer}")
    endif()
  endif()
  set(${out} "${answer}" PARENT_SCOPE)
endfunction()
