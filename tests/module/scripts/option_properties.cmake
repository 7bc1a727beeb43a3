# Seeded command lines. Each option is "<as written>|<what Debug makes of it>": nothing that a rule
# does not name is lost, split or reordered, and fixing twice changes nothing.
set(
  options
  "-Wall|="
  "-DPLAIN=1|="
  "-D SPACED|="
  "-I 'my dir'|="
  "-include pre.h|="
  "-DQ='\"a -O3 b\"'|="
  "-DB=x[0]|="
  "-DP=100%|="
  "-DV='v<a>'|="
  "-Xlinker -O1|="
  "-Xptxas -v|="
  "-Xcompiler '-fPIC -pthread'|="
  "-Xcudafe --diag_suppress=177|="
  "-gencode arch=compute_75,code=sm_75|="
  "--expt-relaxed-constexpr|="
  "-Werror all-warnings|="
  "-O3|"
  "--optimize 2|"
  "-lineinfo|"
  "-Xptxas -O3|"
  "-Xcompiler=-Ofast|"
  "-Xcompiler '-Wextra -O2 -Wshadow'|-Xcompiler '-Wextra -Wshadow'"
  "--ptxas-options -w,-O2|--ptxas-options -w"
)

function(arguments_of out text)
  _cuda_debug_encode(text "${text}")
  _cuda_debug_shell_arguments(arguments "${text}" UNIX)
  set(${out} "${arguments}" PARENT_SCOPE)
endfunction()

# The arguments that CMake would make of a list for a CUDA file in Debug, in a target that is or is
# not managed.
function(arguments_of_list out value is_managed)
  string(
    REGEX REPLACE
    "[$]<(IN_LIST:=[$]<COMPILE_LANGUAGE>,|BOOL:)[$]<TARGET_PROPERTY:[A-Z_]*>>"
    ${is_managed}
    value
    "${value}"
  )
  _cuda_debug_encode(text "${value}")
  _cuda_debug_view(view ${context} CUDA Debug)
  _cuda_debug_evaluate(text "${view}" "${text}")
  string(REPLACE "%3B" ";" items "${text}")
  set(all "")
  foreach(words IN LISTS items)
    if(words MATCHES "^SHELL:(.*)$")
      _cuda_debug_shell_arguments(words "${CMAKE_MATCH_1}" UNIX)
    endif()
    list(APPEND all ${words})
  endforeach()
  set(${out} "${all}" PARENT_SCOPE)
endfunction()

_cuda_debug_command(in_debug ${context} flags Debug)
_cuda_debug_command(in_release ${context} flags Release)
foreach(round RANGE 1 100)
  set(line "")
  set(debug_line "")
  pick(length 1 3 6 9)
  foreach(position RANGE 1 ${length})
    pick(option ${options})
    string(REGEX REPLACE "^(.*)[|]=$" "\\1|\\1" option "${option}")
    string(REGEX MATCH "^(.*)[|](.*)$" option "${option}")
    string(APPEND line " ${CMAKE_MATCH_1}")
    string(APPEND debug_line " ${CMAKE_MATCH_2}")
  endforeach()
  arguments_of(written "${line}")
  arguments_of(expected "${debug_line}")

  # Our splitting agrees with CMake's.
  separate_arguments(reference UNIX_COMMAND "${line}")
  _cuda_debug_decode(decoded "${written}")
  expect_equal("${decoded}" "${reference}")

  _cuda_debug_encode(text "${line}")
  _cuda_debug_fix_shell(${in_release} "${text}" UNIX)
  expect_equal("${fixed_text}" "${text}")
  _cuda_debug_fix_shell(${in_debug} "${text}" UNIX)
  set(once "${fixed_text}")
  _cuda_debug_shell_arguments(actual "${once}" UNIX)
  expect_equal("${actual}" "${expected}" "${line}")
  _cuda_debug_fix_shell(${in_debug} "${once}" UNIX)
  expect_equal("${fixed_text}" "${once}")

  # The same options as a list, bare or inside an expression.
  pick(guard "WORDS" "$<$<COMPILE_LANGUAGE:CUDA>:WORDS>" "$<IF:$<CONFIG:Release>,-DOTHER,$<1:WORDS>>")
  string(REPLACE ">" "$<ANGLE-R>" escaped "${reference}")
  string(REPLACE "WORDS" "${escaped}" value "${guard}")
  _cuda_debug_fix_list(${context} options "${value}")
  arguments_of_list(actual "${fixed_value}" 1)
  expect_equal("${actual}" "${expected}" "${value}")
  arguments_of_list(actual "${fixed_value}" 0)
  expect_equal("${actual}" "${written}" "${value}")
endforeach()
