# The README's transcript is what the tool prints: cmake -Dtool=<program> -P <this file>

cmake_minimum_required(VERSION 3.25)
set(repository "${CMAKE_CURRENT_LIST_DIR}/..")
file(READ "${repository}/README.md" readme)
if(NOT readme MATCHES "```console\n[$] cuda-debug ([^\n]*)\n(([^`]|`[^`])*)```")
  message(FATAL_ERROR "The README has no transcript")
endif()
set(shown "${CMAKE_MATCH_2}")
separate_arguments(arguments UNIX_COMMAND "${CMAKE_MATCH_1}")
execute_process(
  COMMAND "${tool}" ${arguments}
  OUTPUT_VARIABLE printed
  WORKING_DIRECTORY "${repository}"
)

# The README folds long lines.
foreach(variable IN ITEMS shown printed)
  string(REGEX REPLACE "[ \r\n]+" " " ${variable} "${${variable}}")
endforeach()
if(NOT shown STREQUAL printed)
  message(FATAL_ERROR "The README shows:\n${shown}\nThe tool prints:\n${printed}")
endif()
